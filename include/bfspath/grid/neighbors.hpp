#pragma once

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/grid/detail/padded/grid_reader.hpp"

namespace bfspath {

/// When a diagonal move, which costs one step, may pass between the two cells at its sides.
enum class diagonal {
  never,       ///< Four-way moves only.
  no_corner,   ///< Both side cells are open.
  one_corner,  ///< At least one is.
  always,
};

namespace detail {

template <class Cell>
class default_grid_store;

/// Tries up, right, down and left, labelled `u r d l`, and then the diagonals clockwise from up
/// and right, labelled as on a number pad: `9 3 1 7`.
template <class Grid>
struct grid_neighbors {
  using default_store = default_grid_store<cell>;

  const Grid* grid;
  diagonal rule;

  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(const cell& from, Add&& add) const {
    if (!grid->is_open(from)) return;
    for_each_step(from, [&](int down, int right, char label) BFSPATH_DETAIL_INLINE_LAMBDA {
      const cell to(from.row + down, from.col + right);
      add(to, label);
    });
  }

  /// Calls `visit(down, right, label)` for each legal step from a cell of the grid.
  template <class Visit>
  BFSPATH_DETAIL_INLINE void for_each_step(cell from, Visit visit) const {
    const auto is_open = grid_reader<Grid>::surroundings(*grid, from);
    const auto step = [&](int down, int right, char label) BFSPATH_DETAIL_INLINE_LAMBDA {
      const bool open = is_open(down, right);
      if (open) visit(down, right, label);
      return open;
    };
    const bool up = step(-1, 0, 'u');
    const bool right = step(0, 1, 'r');
    const bool down = step(1, 0, 'd');
    const bool left = step(0, -1, 'l');
    if (rule == diagonal::never) return;
    if (may_pass(up, right)) step(-1, 1, '9');
    if (may_pass(down, right)) step(1, 1, '3');
    if (may_pass(down, left)) step(1, -1, '1');
    if (may_pass(up, left)) step(-1, -1, '7');
  }

  [[nodiscard]] bool may_pass(bool one_side, bool other_side) const {
    if (rule == diagonal::no_corner) return one_side && other_side;
    return rule == diagonal::always || one_side || other_side;
  }
};

}  // namespace detail
}  // namespace bfspath
