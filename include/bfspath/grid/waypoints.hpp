#pragma once

// Reduces a path of cells to a few waypoints.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/lines/line.hpp"
#include "bfspath/grid/detail/lines/path_tightener.hpp"
#include "bfspath/grid/detail/padded/shape.hpp"

namespace bfspath {
namespace detail {

/// The positions in a path of its ends and its turns.
inline std::vector<std::size_t> turning_points(const std::vector<cell>& path) {
  const auto goes_straight_on = [](cell from, cell by, cell to) {
    const auto along = [](int first, int second) {
      return static_cast<long double>(second) - first;
    };
    const long double down = along(from.row, by.row);
    const long double right = along(from.col, by.col);
    return down * along(by.col, to.col) == right * along(by.row, to.row) &&
           down * along(by.row, to.row) + right * along(by.col, to.col) >= 0;
  };
  std::vector<std::size_t> positions;
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (positions.size() >= 2 &&
        goes_straight_on(path[positions.end()[-2]], path[positions.back()], path[at]))
      positions.pop_back();
    if (positions.empty() || path[positions.back()] != path[at]) positions.push_back(at);
  }
  return positions;
}

inline std::vector<cell> cells_at(const std::vector<cell>& path,
                                  const std::vector<std::size_t>& positions) {
  std::vector<cell> cells;
  cells.reserve(positions.size());
  for (const std::size_t position : positions) cells.push_back(path[position]);
  return cells;
}

/// Replaces each diagonal step that grazes one wall by two straight steps round the wall.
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

template <class Grid>
std::vector<cell> smooth_walk(const Grid& map, const std::vector<cell>& walk, double unit_width) {
  const std::vector<cell> cells = detail::round_corners(map, walk);
  const std::vector<cell> points =
      cells_at(cells, path_tightener<Grid>(map, cells, unit_width).tighten(turning_points(cells)));
  // A path that comes back to a cell may have it twice in a row.
  return cells_at(points, turning_points(points));
}

}  // namespace detail

/// Whether the straight line between the centres of two cells touches only open cells, even at a
/// corner. Costs play no part.
template <detail::grid Grid>
[[nodiscard]] bool line_of_sight(const Grid& map, cell from, cell to) {
  return detail::trace_line(map, from, to, [](cell /*at*/, double /*share*/) {});
}

/// The ends of a path, and the cells at which it turns.
[[nodiscard]] inline std::vector<cell> path_waypoints(const std::vector<cell>& path) {
  return detail::cells_at(path, detail::turning_points(path));
}

/// Cells of the path, to be joined by straight lines at any angle. A square of `unit_width`, from 0
/// to 1, can follow each line without overlapping a wall. A line costs no more than the stretch
/// that it replaces. A step between two walls, or a jump with no line of sight, is left as it is.
template <detail::grid Grid>
[[nodiscard]] std::vector<cell> smooth_path(const Grid& map, const std::vector<cell>& path,
                                            double unit_width = 1.0) {
  if (!detail::is_finite(unit_width) || unit_width < 0 || unit_width > 1) {
    detail::reject_argument(
        "bfspath: a unit's width is from 0 to 1; smooth a wider one on the map from fit_unit");
    return {};
  }
  const auto is_jump = [&](cell from, cell to) {
    return !(map.contains(from) && map.contains(to) && detail::gap(from.row, to.row) <= 1 &&
             detail::gap(from.col, to.col) <= 1) &&
           !line_of_sight(map, from, to);
  };
  std::vector<cell> points;
  for (auto first = path.begin(); first != path.end();) {
    auto last = std::adjacent_find(first, path.end(), is_jump);
    if (last != path.end()) ++last;
    for (const cell at : detail::smooth_walk(map, {first, last}, unit_width)) points.push_back(at);
    first = last;
  }
  return points;
}

}  // namespace bfspath
