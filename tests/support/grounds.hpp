#pragma once

// Maps of each kind that a router tells apart.

#include "grid_generator.hpp"
#include "support/grids.hpp"

namespace support {

inline constexpr int grounds = 6;

inline grid_map random_ground(int kind, int rows, int cols, std::mt19937& dice) {
  if (kind == 0) return generator::maze(rows, cols, dice());
  if (kind == 1) return generator::serpentine(rows, cols);
  if (kind <= 3) return generator::random(rows, cols, dice(), static_cast<unsigned>(dice() % 45));
  grid_map grid(rows, cols);
  for (int blocks = roll(dice, 30); blocks > 0; --blocks) {
    const cell corner = any_cell(grid, dice);
    const int height = 1 + roll(dice, blocks % 2 == 0 ? rows : 3);
    const int width = 1 + roll(dice, blocks % 2 == 0 ? 3 : cols);
    for (int at = 0; at < height * width; ++at) {
      grid.set_wall({corner.row + at / width, corner.col + at % width}, blocks % 7 != 0);
    }
  }
  return grid;
}

}  // namespace support
