#pragma once

// A path of cells, cut down to the few that something has to steer by.

#include <cstddef>
#include <vector>

#include "bfspath/grid/detail/path_tightener.hpp"
#include "bfspath/grid/detail/shape.hpp"

namespace bfspath {
namespace detail {

/// The places in a path of its ends and its turns.
inline std::vector<std::size_t> turning_places(const std::vector<cell>& path) {
  const auto goes_straight_on = [](cell from, cell by, cell to) {
    const auto along = [](int first, int second) {
      return static_cast<long double>(second) - first;
    };
    const long double down = along(from.row, by.row);
    const long double right = along(from.col, by.col);
    return down * along(by.col, to.col) == right * along(by.row, to.row) &&
           down * along(by.row, to.row) + right * along(by.col, to.col) >= 0;
  };
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (places.size() >= 2 &&
        goes_straight_on(path[places.end()[-2]], path[places.back()], path[at]))
      places.pop_back();
    if (places.empty() || path[places.back()] != path[at]) places.push_back(at);
  }
  return places;
}

inline std::vector<cell> cells_at(const std::vector<cell>& path,
                                  const std::vector<std::size_t>& places) {
  std::vector<cell> cells;
  cells.reserve(places.size());
  for (const std::size_t place : places) cells.push_back(path[place]);
  return cells;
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

/// The ends of a path, and the cells at which it turns.
[[nodiscard]] inline std::vector<cell> path_waypoints(const std::vector<cell>& path) {
  return detail::cells_at(path, detail::turning_places(path));
}

/// Cells of the path, joined by straight lines at any angle. A line touches no wall, not even at a
/// corner, and costs no more than the stretch that it replaces. A step that slips between two walls
/// cannot be mended, and stays as it is.
template <detail::grid Grid>
[[nodiscard]] std::vector<cell> smooth_path(const Grid& map, const std::vector<cell>& path) {
  if (path.empty()) return {};
  const std::vector<cell> cells = detail::round_corners(map, path);
  detail::path_tightener<Grid> tightener(map, cells);
  // A path that comes back to a cell may have it twice in a row.
  return path_waypoints(detail::cells_at(cells, tightener.tighten(detail::turning_places(cells))));
}

}  // namespace bfspath
