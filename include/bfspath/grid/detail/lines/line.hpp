#pragma once

// Straight lines between two cells: the cells along one, its length and its cost.

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>

// <cmath> is slow to compile, and only its square root is needed.
#ifndef __GNUC__
#include <cmath>
#endif

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/grid/cell.hpp"
#include "bfspath/grid/detail/padded/shape.hpp"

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

inline double square_root(double value) {
#ifdef __GNUC__
  return __builtin_sqrt(value);
#else
  return std::sqrt(value);
#endif
}

inline double line_length(cell from, cell to) {
  const double down = static_cast<double>(to.row) - from.row;
  const double right = static_cast<double>(to.col) - from.col;
  return square_root(down * down + right * right);
}

/// Calls `visit(at, share)` for each cell along the line, with the share of its length that lies
/// there. Stops, and returns false, where it touches a cell that is not open, even at a corner.
template <class Grid, class Visit>
bool trace_line(const Grid& map, cell from, cell to, Visit visit) {
  if (!map.is_open(from) || !map.is_open(to)) return false;
  const int down = from.row < to.row ? 1 : -1;
  const int right = from.col < to.col ? 1 : -1;
  // The line is measured in ticks, chosen so that it crosses every cell edge at a whole tick.
  const std::int64_t half_col = std::max<std::int64_t>(gap(from.row, to.row), 1);
  const std::int64_t half_row = std::max<std::int64_t>(gap(from.col, to.col), 1);
  const std::int64_t end = 2 * half_col * half_row;
  std::int64_t next_col = from.col == to.col ? end : half_col;
  std::int64_t next_row = from.row == to.row ? end : half_row;
  std::int64_t entered = 0;
  const double tick = 1 / static_cast<double>(end);
  for (cell at = from;;) {
    const std::int64_t left = (std::min)({next_col, next_row, end});
    visit(at, static_cast<double>(left - entered) * tick);
    if (at == to) return true;
    if (next_col == next_row &&
        !(map.is_open({at.row, at.col + right}) && map.is_open({at.row + down, at.col})))
      return false;
    if (next_col == left) {
      at.col += right;
      next_col += 2 * half_col;
    }
    if (next_row == left) {
      at.row += down;
      next_row += 2 * half_row;
    }
    if (!map.is_open(at)) return false;
    entered = left;
  }
}

/// Whether a square of that width, at most 1, can slide between the centres of two cells and
/// overlap no wall. It overlaps the cells of their bounding box whose centres are near enough to
/// the line, which is measured by a cross product. There are at most four of them across the longer
/// axis.
template <class Grid>
bool is_clear_for(const Grid& map, cell from, cell to, double width) {
  const bool is_steep = gap(from.row, to.row) > gap(from.col, to.col);
  const std::int64_t length = is_steep ? gap(from.row, to.row) : gap(from.col, to.col);
  const std::int64_t rise = is_steep ? gap(from.col, to.col) : gap(from.row, to.row);
  const double reach = (1 + width) / 2 * static_cast<double>(length + rise);
  const auto cell_at = [&](std::int64_t down, std::int64_t right) {
    return cell(from.row < to.row ? from.row + down : from.row - down,
                from.col < to.col ? from.col + right : from.col - right);
  };
  for (std::int64_t along = 0, lowest = 0; along <= length && length > 0; ++along) {
    const auto offset = [&](std::int64_t across) {
      return static_cast<double>(across * length - along * rise);
    };
    while (offset(lowest) <= -reach) ++lowest;
    for (std::int64_t across = lowest; across <= rise && offset(across) < reach; ++across) {
      if (!map.is_open(is_steep ? cell_at(along, across) : cell_at(across, along))) return false;
    }
  }
  return true;
}

/// The sum of each cell's cost times the length of the line within it. Empty if the line is
/// blocked.
template <class Grid>
std::optional<double> line_cost(const Grid& map, cell from, cell to) {
  double mean = 0;
  const auto pay = [&](cell at, double share) {
    const auto cost = map.cost(at);
    if constexpr (std::floating_point<decltype(cost)>) {
      if (is_nan(cost) || cost <= 0) reject_argument("bfspath: a floating cost is above 0");
    }
    mean += share * static_cast<double>(cost);
  };
  if (!detail::trace_line(map, from, to, pay)) return std::nullopt;
  return mean * line_length(from, to);
}

}  // namespace bfspath::detail
