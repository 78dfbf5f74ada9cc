#pragma once

// The store of a search on a grid's own moves that was given none. It starts out as any other, so
// that a short search costs nothing for the size of the grid, and moves into a grid's ledger once
// it has paid for making one.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/kernel/grid_ledger.hpp"
#include "bfspath/grid/detail/kernel/grid_turn.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath::detail {

/// A template, so that only its users compile it.
template <class Cell>
class moving_ledger {
 public:
  using state_type = Cell;
  static constexpr bool compares_fields = true;

  void clear() {
    small_.clear();
    has_moved_ = false;
  }
  void forget_before(std::size_t number) {
    if (has_moved_) grid_.forget_before(number);
  }

  static bool is_in_range(Cell /*state*/) { return true; }
  static bool is_same(Cell a, Cell b) { return a == b; }
  static bool is_goal(Cell fresh, Cell goal) { return fresh == goal; }

  /// Only for the starts, which come before the move.
  admitted add(Cell start, std::size_t from, std::size_t capacity) {
    return small_.add(start, from, capacity);
  }

  [[nodiscard]] std::size_t size() const { return has_moved_ ? grid_.size() : small_.size(); }
  [[nodiscard]] Cell at(std::size_t number) const {
    return has_moved_ ? grid_.at(number) : small_.at(number);
  }
  [[nodiscard]] bool contains(Cell state) const {
    return has_moved_ ? grid_.contains(state) : small_.contains(state);
  }
  [[nodiscard]] std::optional<Cell> predecessor(Cell state) const {
    return has_moved_ ? grid_.predecessor(state) : small_.predecessor(state);
  }
  void append_trail(Cell last, std::vector<Cell>& trail) const {
    has_moved_ ? grid_.append_trail(last, trail) : small_.append_trail(last, trail);
  }
  void index_all() const { has_moved_ ? grid_.index_all() : small_.index_all(); }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t number_of(Cell state) const {
    return has_moved_ ? grid_.number_of(state) : small_.number_of(state);
  }
  [[nodiscard]] std::size_t parent_of(std::size_t number) const {
    return has_moved_ ? grid_.parent_of(number) : small_.parent_of(number);
  }

  template <class Neighbors, class Goal>
  friend stop_reason fast_turn(moving_ledger& ledger, Neighbors& moves, Goal& goal, cursor& next,
                               turn allowed) {
    if (ledger.may_move_) allowed.stop = ledger.move_when_due(*moves.grid, next, allowed.stop);
    if (ledger.has_moved_) return detail::take_turn(ledger.grid_, moves, goal, next, allowed);
    return detail::turn_without_kernel(ledger.small_, moves, goal, next, allowed);
  }

 private:
  /// Making a grid's ledger takes about as long as finding a few cells by hashing, and one more for
  /// so many cells of the grid.
  static constexpr std::size_t cells_a_state = 8192;
  static constexpr std::size_t fewest_states = 64;

  /// Returns where the turn should stop, so that the move is not late.
  template <class Grid>
  std::size_t move_when_due(const Grid& grid, const cursor& next, std::size_t stop) {
    const grid_shape shape(grid.rows(), grid.cols());
    const std::size_t due = fewest_states + shape.padded_size() / cells_a_state;
    if (next.id < due) return std::min<std::size_t>(stop, due);
    may_move_ = false;
    grid_ledger moved(shape);
    for (std::size_t number = 0; number < size(); ++number) {
      // A start outside the grid keeps the search here.
      if (moved.add(at(number), parent_of(number), SIZE_MAX).outcome != admission::fresh)
        return stop;
    }
    grid_ = std::move(moved);
    has_moved_ = true;
    return stop;
  }

  hash_ledger<Cell> small_;
  grid_ledger grid_;
  bool may_move_ = true;
  bool has_moved_ = false;
};

template <class Cell>
class moving_store : public built_in_store<moving_store<Cell>, Cell, moving_ledger<Cell>> {
 public:
  moving_store() : moving_store::built_in_store({}) {}
};

}  // namespace bfspath::detail
