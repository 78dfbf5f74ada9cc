#pragma once

// Straight lines between two cells: the cells along one, its length and its cost.

#include <algorithm>
#include <cstdint>
#include <optional>

// <cmath> is slow to compile, and only its square root is needed.
#ifndef __GNUC__
#include <cmath>
#endif

#include "bfspath/grid/cell.hpp"
#include "bfspath/grid/detail/shape.hpp"

namespace bfspath::detail {

/// Writes `count` cells from `at` on towards `to`, and returns the next.
inline cell draw_line(cell* cells, cell at, cell to, int count) {
  const int down = int{to.row > at.row} - int{to.row < at.row};
  const int right = int{to.col > at.col} - int{to.col < at.col};
  for (cell* const end = cells + count; cells != end; ++cells, at.row += down, at.col += right) {
    cells->row = at.row;
    cells->col = at.col;
  }
  return at;
}

inline double line_length(cell from, cell to) {
  const double down = static_cast<double>(to.row) - from.row;
  const double right = static_cast<double>(to.col) - from.col;
#ifdef __GNUC__
  return __builtin_sqrt(down * down + right * right);
#else
  return std::sqrt(down * down + right * right);
#endif
}

/// What the line costs, if it pays for each cell by its length in it. Empty if it touches a cell
/// that is not open, even at a corner.
template <class Grid>
std::optional<double> line_cost(const Grid& map, cell from, cell to) {
  if (!map.is_open(from) || !map.is_open(to)) return std::nullopt;
  const int down = from.row < to.row ? 1 : -1;
  const int right = from.col < to.col ? 1 : -1;
  // The line is measured in ticks, so many that it meets every edge at a whole number of them.
  const std::int64_t half_col = std::max<std::int64_t>(gap(from.row, to.row), 1);
  const std::int64_t half_row = std::max<std::int64_t>(gap(from.col, to.col), 1);
  const std::int64_t end = 2 * half_col * half_row;
  std::int64_t next_col = from.col == to.col ? end : half_col;
  std::int64_t next_row = from.row == to.row ? end : half_row;
  std::int64_t entered = 0;
  double paid = 0;
  for (cell at = from;;) {
    const std::int64_t left = (std::min)({next_col, next_row, end});
    paid += static_cast<double>(left - entered) * static_cast<double>(map.cost(at));
    if (at == to) return paid / static_cast<double>(end) * line_length(from, to);
    if (next_col == next_row &&
        !(map.is_open({at.row, at.col + right}) && map.is_open({at.row + down, at.col})))
      return std::nullopt;
    if (next_col == left) {
      at.col += right;
      next_col += 2 * half_col;
    }
    if (next_row == left) {
      at.row += down;
      next_row += 2 * half_row;
    }
    if (!map.is_open(at)) return std::nullopt;
    entered = left;
  }
}

}  // namespace bfspath::detail
