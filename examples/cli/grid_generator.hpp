#pragma once

// Grids from a seed, for `bfspath generate` and the benchmarks. The standard fixes every output of
// mt19937_64 but none of a distribution's, so no distribution is used. Both corners are open.

#include <array>
#include <bfspath/grid/map.hpp>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

namespace generator {

using bfspath::cell;
using bfspath::grid_map;

template <class IsWall>
grid_map paint(int rows, int cols, IsWall is_wall) {
  grid_map grid(rows, cols);
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) grid.set_wall({row, col}, is_wall(row, col));
  }
  return grid;
}

/// There need not be a path between the corners.
inline grid_map random(int rows, int cols, std::uint64_t seed, unsigned wall_percent) {
  std::mt19937_64 dice(seed);
  grid_map grid = paint(rows, cols, [&](int, int) { return dice() % 100 < wall_percent; });
  grid.set_wall({0, 0}, false);
  grid.set_wall({rows - 1, cols - 1}, false);
  return grid;
}

/// One corridor that winds along every other row.
inline grid_map serpentine(int rows, int cols) {
  grid_map grid = paint(rows, cols, [&](int row, int col) {
    return row % 2 == 1 && col != (row % 4 == 1 ? cols - 1 : 0);
  });
  grid.set_wall({rows - 1, cols - 1}, false);
  return grid;
}

/// A perfect maze, dug depth first between the cells whose row and column are even.
inline grid_map maze(int rows, int cols, std::uint64_t seed) {
  constexpr std::array<cell, 4> steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  std::mt19937_64 dice(seed);
  grid_map grid = paint(rows, cols, [](int row, int col) { return row + col > 0; });
  std::vector<cell> trail{{0, 0}};
  while (!trail.empty()) {
    const cell at = trail.back();
    std::array<cell, 4> undug{};
    std::size_t choices = 0;
    for (const cell step : steps) {
      const cell room(at.row + 2 * step.row, at.col + 2 * step.col);
      if (grid.contains(room) && !grid.is_open(room)) undug[choices++] = room;
    }
    if (choices == 0) {
      trail.pop_back();
      continue;
    }
    const cell room = undug[dice() % choices];
    grid.set_wall({(at.row + room.row) / 2, (at.col + room.col) / 2}, false);
    grid.set_wall(room, false);
    trail.push_back(room);
  }
  // An even side leaves a last row or column of wall: dig from the last room to the corner.
  grid.set_wall({(rows - 1) / 2 * 2, cols - 1}, false);
  grid.set_wall({rows - 1, cols - 1}, false);
  return grid;
}

}  // namespace generator
