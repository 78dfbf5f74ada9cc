#pragma once

// The default store for a search on a grid's own moves. It starts as the generic default store, so
// that the time of a short search does not grow with the grid. It switches to a `grid_table` once
// the search is long enough to justify making one.
//
// map.hpp and view.hpp include this header, because any search may be given a grid's moves, and its
// choice of store must not depend on what else a program includes.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/kernel/grid_table.hpp"
#include "bfspath/grid/detail/kernel/kernel_run.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath::detail {

/// A template, so that only its users compile it.
template <class Cell>
class switching_table {
 public:
  using state_type = Cell;
  static constexpr bool compares_fields = true;

  void clear() {
    small_.clear();
    has_moved_ = false;
  }
  void forget_before(state_id id) {
    if (has_moved_) grid_.forget_before(id);
  }

  static bool is_in_range(Cell /*state*/) { return true; }
  static bool is_same(Cell a, Cell b) { return a == b; }
  static bool is_goal(Cell fresh, Cell goal) { return fresh == goal; }

  /// Used only for the starts, which are inserted before the switch.
  insertion insert(Cell start, state_id from, std::size_t capacity) {
    return small_.insert(start, from, capacity);
  }

  [[nodiscard]] std::size_t size() const { return has_moved_ ? grid_.size() : small_.size(); }
  [[nodiscard]] Cell state(state_id id) const {
    return has_moved_ ? grid_.state(id) : small_.state(id);
  }
  [[nodiscard]] bool contains(Cell at) const {
    return has_moved_ ? grid_.contains(at) : small_.contains(at);
  }
  [[nodiscard]] std::optional<Cell> predecessor(Cell at) const {
    return has_moved_ ? grid_.predecessor(at) : small_.predecessor(at);
  }
  bool walk_back(Cell last, std::size_t depth, std::vector<Cell>& path) const {
    return has_moved_ ? grid_.walk_back(last, depth, path) : small_.walk_back(last, depth, path);
  }

  template <class Neighbors, class Goal>
  friend stop_reason expand_by_kernel(switching_table& table, Neighbors& moves, Goal& goal,
                                      cursor& next, allowance allowed) {
    if (table.may_move_) allowed.stop = table.move_when_due(*moves.grid, next, allowed.stop);
    if (table.has_moved_) return detail::expand_states(table.grid_, moves, goal, next, allowed);
    return detail::expand_without_kernel(table.small_, moves, goal, next, allowed);
  }

 private:
  /// Making a `grid_table` takes about as long as hashing `fewest_states` states, plus one for each
  /// `cells_a_state` cells of the grid.
  static constexpr std::size_t cells_a_state = 8192;
  static constexpr std::size_t fewest_states = 64;

  /// Switches tables if that is due. Returns where the batch must stop for the switch to be on
  /// time.
  template <class Grid>
  std::size_t move_when_due(const Grid& grid, const cursor& next, std::size_t stop) {
    const grid_shape shape(grid.rows(), grid.cols());
    const std::size_t due = fewest_states + shape.padded_size() / cells_a_state;
    if (next.id < due) return std::min<std::size_t>(stop, due);
    may_move_ = false;
    grid_table moved(shape);
    for (state_id id = 0; id < size(); ++id) {
      // A start outside the grid prevents the switch.
      if (moved.insert(state(id), small_.parent(id), SIZE_MAX).outcome != insert_outcome::added)
        return stop;
    }
    grid_ = std::move(moved);
    has_moved_ = true;
    return stop;
  }

  hash_table<Cell> small_;
  grid_table grid_;
  bool may_move_ = true;
  bool has_moved_ = false;
};

template <class Cell>
class default_grid_store
    : public built_in_store<default_grid_store<Cell>, Cell, switching_table<Cell>> {
 public:
  default_grid_store() : default_grid_store::built_in_store({}) {}
};

}  // namespace bfspath::detail
