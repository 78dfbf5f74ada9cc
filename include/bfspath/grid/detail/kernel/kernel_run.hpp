#pragma once

// The hook by which the generic BFS loop runs the grid kernel, for a grid's own moves in a grid's
// table. The kernel supports only a single goal cell, so a goal predicate is tested on the new
// cells after each batch. If one matches, the batch is undone and repeated with that cell as the
// goal.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "bfspath/grid/detail/kernel/kernel_table.hpp"
#include "bfspath/search/detail/expansion.hpp"

namespace bfspath::detail {

template <class Word, class Grid>
class kernel_run {
 public:
  kernel_run(kernel_table<Word>& table, const grid_neighbors<Grid>& moves)
      : table_(&table), moves_(moves) {}

  /// How many cells from `next` on the kernel may expand, without breaking a limit.
  [[nodiscard]] std::size_t steps_allowed(const cursor& next, allowance allowed) const {
    const std::size_t size = table_->size();
    // A start may be a cell that the kernel has no rule for, such as a wall.
    if (next.depth == 0 || allowed.capacity <= size || !fits_grid()) return 0;
    return std::min<std::size_t>(allowed.stop - next.id, (allowed.capacity - size) / 8);
  }

  template <class Goal>
  stop_reason take(Goal& goal, cursor& next, std::size_t steps) {
    if constexpr (std::same_as<Goal, no_goal>) {
      return run(no_cell, next, steps);
    } else if constexpr (is_state_goal<Goal>) {
      const bool inside = table_->is_in_range(goal.state);
      return run(inside ? table_->shape().index_of(goal.state) : no_cell, next, steps);
    } else {
      const cursor before = next;
      const std::size_t first_new = table_->size();
      // Limit the work that may have to be undone to about 1/4 of the cells reached so far.
      run(no_cell, next, std::min<std::size_t>(steps, first_new / 4 + 1));
      for (state_id id = first_new; id < table_->size(); ++id) {
        if (!detail::meets(goal, *table_, table_->state(id))) continue;
        const std::uint32_t index = table_->index_at(id);
        while (table_->size() > first_new) table_->drop_newest();
        return run(index, next = before, steps);
      }
      return {};
    }
  }

 private:
  /// An index in the border, which is never reached.
  static constexpr std::uint32_t no_cell = 0;

  [[nodiscard]] bool fits_grid() const {
    return moves_.grid->rows() == table_->shape().rows() &&
           moves_.grid->cols() == table_->shape().cols();
  }

  stop_reason run(std::uint32_t goal, cursor& next, std::size_t steps) {
    kernel_table<Word>& table = *table_;
    cell_words<Word>& words = table.words_;
    table.make_room(8 * steps);
    grid_kernel<Word> kernel{grid_steps<Word>(table.shape(), moves_.rule),
                             words.data(),
                             words.covered(),
                             table.queue_.data(),
                             table.queued_,
                             table.queue_.size(),
                             &words.touch(goal)};
    const bool predictable =
        kernel.best_branching(moves_.rule != diagonal::never) == branching::predictable;
    cursor at{next.id - table.forgotten_, next.layer_end - table.forgotten_, next.depth};
    for (const std::size_t stop = at.id + steps;
         at.has_next() && at.id < stop && !kernel.has_reached_goal();) {
      if (!cover(kernel.queue[at.id])) break;
      if (moves_.rule == diagonal::never) {
        predictable ? kernel.template run<false, branching::predictable>(at, stop)
                    : kernel.template run<false, branching::avoided>(at, stop);
      } else {
        predictable ? kernel.template run<true, branching::predictable>(at, stop)
                    : kernel.template run<true, branching::avoided>(at, stop);
      }
      table.queued_ = kernel.queued;
    }
    next = {at.id + table.forgotten_, at.layer_end + table.forgotten_, at.depth};
    if (!kernel.has_reached_goal()) return {};
    while (table.queue_[table.queued_ - 1] != goal) table_->drop_newest();
    return succeeded;
  }

  /// False if the walls round `index` are missing, and not yet worth copying.
  bool cover(std::uint32_t index) {
    cell_words<Word>& words = table_->words_;
    if (words.is_covered(index)) return true;
    if (!words.template can_afford<Grid>(table_->size())) return false;
    words.cover(*moves_.grid, index, table_->size());
    return true;
  }

  kernel_table<Word>* table_;
  grid_neighbors<Grid> moves_;
};

/// A grid's moves, for the few steps that are taken without the kernel. It has one call to `add`
/// instead of eight, which leaves far less code to compile.
template <class Grid>
struct listed_moves {
  grid_neighbors<Grid> moves;

  BFSPATH_DETAIL_NOINLINE cell* list(cell from, cell* end) const {
    moves(from, [&](cell next, char /*label*/) { *end++ = next; });
    return end;
  }

  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(cell from, Add&& add) const {
    cell listed[8];
    for (cell *next = listed, *end = list(from, listed); next != end; ++next) add(*next);
  }
};

template <class Table, class Grid, class Goal>
stop_reason expand_without_kernel(Table& table, const grid_neighbors<Grid>& moves, Goal& goal,
                                  cursor& next, allowance allowed) {
  const listed_moves<Grid> listed{moves};
  return detail::expand_directly(table, listed, goal, next, allowed);
}

/// Fewer expansions than this take less time than setting up the kernel.
inline constexpr std::size_t fewest_kernel_steps = 8;
/// The kernel is tried again after this many steps without it.
inline constexpr std::size_t steps_without_kernel = 64;

template <class Neighbors>
concept own_moves = is_instance<std::remove_const_t<Neighbors>, grid_neighbors>;

template <class Table, own_moves Neighbors, class Goal>
  requires std::derived_from<Table, kernel_table<typename Table::word_type>>
stop_reason expand_by_kernel(Table& table, Neighbors& moves, Goal& goal, cursor& next,
                             allowance allowed) {
  kernel_run fast(table, moves);
  const std::size_t first = next.id;
  if (const std::size_t steps = fast.steps_allowed(next, allowed); steps >= fewest_kernel_steps) {
    const stop_reason end = fast.take(goal, next, steps);
    if (end || next.id != first) return end;
  }
  allowed.stop = std::min<std::size_t>(allowed.stop, first + steps_without_kernel);
  return detail::expand_without_kernel(table, moves, goal, next, allowed);
}

}  // namespace bfspath::detail
