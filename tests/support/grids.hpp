#pragma once

#include <bfspath/grid/map.hpp>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "support/graphs.hpp"

namespace support {

using bfspath::cell;
using bfspath::diagonal;
using bfspath::grid_map;

/// `#` is a wall, and `/` parts the rows.
inline grid_map draw(std::string_view rows) {
  const std::size_t pitch = std::min(rows.find('/'), rows.size()) + 1;
  grid_map grid((rows.size() + 1) / pitch, pitch - 1);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    grid.set_wall({at / pitch, at % pitch}, rows[at] == '#');
  }
  return grid;
}

inline cell any_cell(const grid_map& grid, std::mt19937& dice) {
  const int row = roll(dice, grid.rows());
  return {row, roll(dice, grid.cols())};
}

/// The rules of movement, written without the library's neighbours function.
struct reference_moves {
  const grid_map* grid;
  diagonal rule = diagonal::never;

  std::vector<cell> operator()(cell from) const {
    std::vector<cell> reached;
    for (const cell step :
         {cell{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}) {
      const cell to(from.row + step.row, from.col + step.col);
      const int open_sides = static_cast<int>(grid->is_open({from.row, to.col})) +
                             static_cast<int>(grid->is_open({to.row, from.col}));
      const bool allowed = step.row == 0 || step.col == 0 || rule == diagonal::always ||
                           (rule == diagonal::one_corner && open_sides >= 1) ||
                           (rule == diagonal::no_corner && open_sides == 2);
      if (allowed && grid->is_open(from) && grid->is_open(to)) reached.push_back(to);
    }
    return reached;
  }
};

/// A four-way path over open cells. Quick enough for paths of thousands of cells.
inline bool is_walk(const std::vector<cell>& path, cell from, cell to, const grid_map& grid) {
  if (path.empty() || path.front() != from || path.back() != to) return false;
  const auto is_leap = [](cell a, cell b) {
    return std::abs(a.row - b.row) + std::abs(a.col - b.col) != 1;
  };
  return std::ranges::adjacent_find(path, is_leap) == path.end() &&
         std::ranges::all_of(path, [&](cell at) { return grid.is_open(at); });
}

}  // namespace support
