#pragma once

// The distance from each cell to the nearest wall, and maps on which one cell represents a robot or
// unit that is larger than a cell.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/grid/detail/lines/line.hpp"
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

/// Sweeps down (`step` 1) or up (-1) the rows, tracking the distance to the last wall in each
/// column, and makes a wall of every cell within the radius of one.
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

/// The wall of one column that is nearest to the current row. No side exceeds 2^30, so a squared
/// distance is below 2^61.
struct column_wall {
  int col;
  int rows_away;
  int nearest_from;  // The first column of the row to which no other wall is nearer.

  [[nodiscard]] std::int64_t squared_distance(std::int64_t from_col) const {
    return (from_col - col) * (from_col - col) + std::int64_t{rows_away} * rows_away;
  }
};

/// Adds a wall to the lower envelope: the walls, all further left, that are nearest to some cell of
/// the row.
inline void add_to_envelope(std::vector<column_wall>& envelope, column_wall wall, int cols) {
  for (; !envelope.empty(); envelope.pop_back()) {
    const column_wall last = envelope.back();
    if (wall.squared_distance(last.nearest_from) < last.squared_distance(last.nearest_from))
      continue;
    const std::int64_t tie = (wall.squared_distance(0) - last.squared_distance(0)) /
                             (std::int64_t{2} * (wall.col - last.col));
    if (tie + 1 >= cols) return;
    wall.nearest_from = static_cast<int>(tie + 1);
    break;
  }
  envelope.push_back(wall);
}

}  // namespace detail

/// The Euclidean distance from each cell to the nearest wall, between their centres. Cells outside
/// the map do not count as walls. It keeps no reference to the grid.
///
/// The method is that of Meijster, Roerdink and Hesselink (2000). First each cell finds the nearest
/// wall in its column. Along a row, the squared distance to each of those is a parabola, and the
/// answer is their lower envelope.
class wall_distances {
 public:
  template <detail::grid Grid>
  explicit wall_distances(const Grid& map)
      : shape_(map.rows(), map.cols()), distances_(slot({map.rows(), 0})) {
    if (distances_.empty()) return;
    measure_columns(map);
    std::vector<detail::column_wall> envelope;
    for (int row = 0; row < shape_.rows(); ++row) measure_row(row, envelope);
  }

  /// 0 on a wall and outside the grid, where nothing can stand. Infinity if the map has no wall.
  [[nodiscard]] double operator()(cell at) const {
    // A moved-from object has a shape, but no distances.
    return shape_.contains(at) && !distances_.empty() ? distances_[slot(at)] : 0;
  }

 private:
  /// More rows than lie between any two cells.
  static constexpr double no_wall = max_grid_cells;

  [[nodiscard]] std::size_t slot(cell at) const {
    return static_cast<std::size_t>(at.row) * static_cast<std::size_t>(shape_.cols()) +
           static_cast<std::size_t>(at.col);
  }

  template <class Grid>
  void measure_columns(const Grid& map) {
    const std::size_t width = slot({1, 0});
    for (int row = 0; row < shape_.rows(); ++row) {
      for (int col = 0; col < shape_.cols(); ++col) {
        const std::size_t at = slot({row, col});
        if (map.is_open({row, col}))
          distances_[at] = row == 0 ? no_wall : distances_[at - width] + 1;
      }
    }
    for (std::size_t at = distances_.size() - width; at-- > 0;)
      distances_[at] = (std::min)(distances_[at], distances_[at + width] + 1);
  }

  void measure_row(int row, std::vector<detail::column_wall>& envelope) {
    double* const distances = &distances_[slot({row, 0})];
    const int cols = shape_.cols();
    for (int col = 0; col < cols; ++col) {
      if (distances[col] < no_wall)
        detail::add_to_envelope(envelope, {col, static_cast<int>(distances[col]), 0}, cols);
    }
    if (envelope.empty()) std::fill_n(distances, cols, detail::positive_infinity<double>());
    for (int col = cols - 1; !envelope.empty(); --col) {
      distances[col] =
          detail::square_root(static_cast<double>(envelope.back().squared_distance(col)));
      if (col == envelope.back().nearest_from) envelope.pop_back();
    }
  }

  detail::grid_shape shape_;
  std::vector<double> distances_;
};

/// A map in which each cell within `radius` of a wall, between their centres, is a wall. Cells
/// outside the map do not count as walls. The time is linear in the size of the map, whatever the
/// radius. It does not use `wall_distances`, which would take 8 bytes a cell.
template <detail::grid Grid>
[[nodiscard]] grid_map inflate_walls(const Grid& map, double radius) {
  if (detail::is_nan(radius) || detail::is_negative(radius)) {
    detail::reject_argument("bfspath: a radius is 0 or more");
    return {};
  }
  const grid_map source = detail::grid_reader<grid_map>::copy(map);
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
  grid_map fitted = detail::grid_reader<grid_map>::copy(map);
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
