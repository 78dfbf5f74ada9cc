#pragma once

// Maps on which a single cell stands for a robot or a unit that is larger than one.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/grid/map.hpp"

namespace bfspath {
namespace detail {

/// `reach[n]` is how many columns a disc round a wall covers, from the wall's column on, in the row
/// `n` rows away. The last entry is 0.
template <class Grid>
std::vector<int> reach_of_disc(double radius, const Grid& map) {
  // A radius that is the rounded root of a whole number takes in the cells at that distance.
  const double most = radius * radius * (1 + 1e-15);
  std::vector<int> reach;
  const auto covers = [most](double down, double across) {
    return down * down + across * across <= most;
  };
  for (int down = 0, width = map.cols(); down < map.rows(); ++down) {
    while (width > 0 && !covers(down, width - 1)) --width;
    if (width == 0) break;
    reach.push_back(width);
  }
  reach.push_back(0);
  return reach;
}

/// Passes down (`step` 1) or up (-1) the rows, knowing for each column how far back its last wall
/// lay, and makes walls of what those cover.
template <class Grid>
void inflate_one_way(const Grid& source, const std::vector<int>& reach, int step,
                     grid_map& inflated) {
  const std::size_t out_of_reach = reach.size() - 1;
  std::vector<std::size_t> rows_back(static_cast<std::size_t>(source.cols()), out_of_reach);
  for (int row = step > 0 ? 0 : source.rows() - 1; row >= 0 && row < source.rows(); row += step) {
    for (int col = 0, covered = 0; col < source.cols(); ++col, --covered) {
      std::size_t& back = rows_back[static_cast<std::size_t>(col)];
      back = source.is_open({row, col}) ? (std::min)(back + 1, out_of_reach) : 0;
      covered = (std::max)(covered, reach[back]);
      if (covered > 0) inflated.set_wall({row, col}, true);
    }
    for (int col = source.cols() - 1, covered = 0; col >= 0; --col, --covered) {
      covered = (std::max)(covered, reach[rows_back[static_cast<std::size_t>(col)]]);
      if (covered > 0) inflated.set_wall({row, col}, true);
    }
  }
}

}  // namespace detail

/// A map in which each cell within `radius` of a wall, between their centres, is a wall. Outside
/// the map is no wall. It takes time in proportion to the map, whatever the radius.
template <detail::grid Grid>
[[nodiscard]] grid_map inflate_walls(const Grid& map, double radius) {
  if (detail::is_nan(radius) || detail::is_negative(radius)) {
    detail::reject_argument("bfspath: a radius is 0 or more");
    return {};
  }
  const grid_map source = detail::wall_reader<grid_map>::copy(map);
  constexpr double across_any_map = 2.0 * max_grid_cells;
  radius = detail::is_infinite(radius) ? across_any_map : (std::min)(radius, across_any_map);
  const std::vector<int> reach = detail::reach_of_disc(radius, source);
  grid_map inflated = source;
  for (const int step : {1, -1}) detail::inflate_one_way(source, reach, step, inflated);
  return inflated;
}

/// A map that is open where the top left cell of a square unit can stand, with all of the unit on
/// open cells. It takes time in proportion to the map, whatever the side.
template <detail::grid Grid>
[[nodiscard]] grid_map fit_unit(const Grid& map, int side) {
  if (side < 1) {
    detail::reject_argument("bfspath: a unit's side is 1 or more");
    return {};
  }
  grid_map fitted = detail::wall_reader<grid_map>::copy(map);
  std::vector<int> open_below(static_cast<std::size_t>(fitted.cols()));
  for (int row = fitted.rows() - 1; row >= 0; --row) {
    for (int col = fitted.cols() - 1, tall_enough = 0; col >= 0; --col) {
      int& height = open_below[static_cast<std::size_t>(col)];
      height = fitted.is_open({row, col}) ? height + 1 : 0;
      tall_enough = height >= side ? tall_enough + 1 : 0;
      fitted.set_wall({row, col}, tall_enough < side);
    }
  }
  return fitted;
}

}  // namespace bfspath
