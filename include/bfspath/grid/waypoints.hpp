#pragma once

// A path of cells, cut down to the few that something has to steer by.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/grid/detail/shape.hpp"

namespace bfspath {

/// The ends of a path, and the cells at which it turns.
[[nodiscard]] inline std::vector<cell> path_waypoints(const std::vector<cell>& path) {
  const auto goes_straight_on = [](cell from, cell by, cell to) {
    const auto along = [](int first, int second) {
      return static_cast<long double>(second) - first;
    };
    const long double down = along(from.row, by.row);
    const long double right = along(from.col, by.col);
    return down * along(by.col, to.col) == right * along(by.row, to.row) &&
           down * along(by.row, to.row) + right * along(by.col, to.col) >= 0;
  };
  std::vector<cell> points;
  for (const cell at : path) {
    if (points.size() >= 2 && goes_straight_on(points.end()[-2], points.back(), at))
      points.pop_back();
    if (points.empty() || points.back() != at) points.push_back(at);
  }
  return points;
}

namespace detail {

/// Whether the line between two centres touches only open cells, at their corners too.
template <class Grid>
bool is_in_sight(const Grid& map, cell from, cell to) {
  if (!map.is_open(from) || !map.is_open(to)) return false;
  const std::int64_t rows = gap(from.row, to.row);
  const std::int64_t cols = gap(from.col, to.col);
  const int down = from.row < to.row ? 1 : -1;
  const int right = from.col < to.col ? 1 : -1;
  // Positive while the line meets the next column's edge before the next row's.
  for (std::int64_t lead = cols - rows; from != to;) {
    const cell across(from.row, from.col + right);
    const cell along(from.row + down, from.col);
    if (lead == 0 && !(map.is_open(across) && map.is_open(along))) return false;
    from = {lead <= 0 ? along.row : from.row, lead >= 0 ? across.col : from.col};
    lead += (lead <= 0 ? 2 * cols : 0) - (lead >= 0 ? 2 * rows : 0);
    if (!map.is_open(from)) return false;
  }
  return true;
}

/// Takes each diagonal step that grazes one wall round it.
template <class Grid>
std::vector<cell> round_corners(const Grid& map, const std::vector<cell>& path) {
  std::vector<cell> cells;
  for (const cell at : path) {
    const cell before = cells.empty() ? at : cells.back();
    if (map.contains(before) && map.contains(at) && gap(before.row, at.row) == 1 &&
        gap(before.col, at.col) == 1) {
      const cell side(before.row, at.col);
      const cell other(at.row, before.col);
      if (map.is_open(side) != map.is_open(other))
        cells.push_back(map.is_open(side) ? side : other);
    }
    cells.push_back(at);
  }
  return cells;
}

}  // namespace detail

/// Waypoints joined by straight lines, at any angle, that touch no wall, not even at a corner. A
/// step that slips between two walls cannot be mended, and stays as it is.
template <detail::grid Grid>
[[nodiscard]] std::vector<cell> smooth_path(const Grid& map, const std::vector<cell>& path) {
  const std::vector<cell> turns = path_waypoints(detail::round_corners(map, path));
  std::vector<cell> points(turns.begin(), turns.begin() + (turns.empty() ? 0 : 1));
  for (std::size_t anchor = 0; anchor + 1 < turns.size();) {
    // Leaps that double while they stay in sight, and then halve, keep a long line from being
    // drawn once for each turn along it.
    std::size_t seen = anchor + 1;
    const auto try_leap = [&](std::size_t leap) {
      const std::size_t further = (std::min)(seen + leap, turns.size() - 1);
      if (further == seen || !detail::is_in_sight(map, turns[anchor], turns[further])) return false;
      seen = further;
      return true;
    };
    std::size_t leap = 1;
    while (try_leap(leap)) leap *= 2;
    while ((leap /= 2) > 0) try_leap(leap);
    points.push_back(turns[anchor = seen]);
  }
  return points;
}

}  // namespace bfspath
