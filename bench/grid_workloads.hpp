#pragma once

#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <cstdint>
#include <fstream>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "grid_generator.hpp"
#include "inputs.hpp"

namespace bench {

using bfspath::cell;
using bfspath::grid_map;

struct grid_workload {
  grid_map grid;
  std::vector<std::pair<cell, cell>> queries;
};

inline constexpr int side = 1000;
inline constexpr cell last_corner{side - 1, side - 1};

/// The first seed that has a path between the corners.
inline grid_map random_with_path(unsigned wall_percent) {
  for (std::uint64_t seed = 1;; ++seed) {
    grid_map grid = generator::random(side, side, seed, wall_percent);
    if (solve(grid, {0, 0}, last_corner)) return grid;
  }
}

inline grid_map generated_grid(const std::string& name) {
  if (name == "open") return {side, side};
  if (name == "maze") return generator::maze(side, side, 1);
  if (name == "serpentine") return generator::serpentine(side, side);
  return random_with_path(static_cast<unsigned>(std::stoul(name.substr(name.size() - 2))));
}

inline grid_map public_map(const std::string& name) {
  std::ifstream file(data_dir() + "/maps/" + name + ".map");
  return bfspath::read_grid(file).grid;
}

inline grid_workload corner_to_corner(grid_map grid) {
  return {std::move(grid), {{{0, 0}, last_corner}}};
}

/// Many gates lead from the top row to a hall, from which long, ragged dead ends hang. The goal is
/// in a sealed room, so that every aisle has to be ruled out.
inline grid_workload dead_end_aisles() {
  return corner_to_corner(generator::paint(side, side, [](int row, int col) {
    if (col >= side / 2) return col == side / 2;
    if (row <= 2) return row == 1 && col % 10 != 0;
    return col % 8 > row / 2 % 2;
  }));
}

/// For a square grid, and a `reflect` that is its own inverse.
inline grid_workload reflected(grid_workload work, cell (*reflect)(cell)) {
  work.grid = generator::paint(
      side, side, [&](int row, int col) { return !work.grid.is_open(reflect({row, col})); });
  for (auto& ends : work.queries) ends = {reflect(ends.first), reflect(ends.second)};
  return work;
}

inline grid_workload transposed(const grid_workload& work) {
  return reflected(work, [](cell at) { return cell(at.col, at.row); });
}

inline grid_workload mirrored(const grid_workload& work) {
  return reflected(work, [](cell at) { return cell(at.row, side - 1 - at.col); });
}

/// Forty seeded pairs of connected cells.
inline grid_workload random_ends(grid_map grid) {
  std::mt19937_64 dice(1);
  const auto any_cell = [&] {
    const auto row = dice() % static_cast<unsigned>(grid.rows());
    return cell(row, dice() % static_cast<unsigned>(grid.cols()));
  };
  std::vector<std::pair<cell, cell>> queries;
  bfspath::grid_store store(grid);
  while (queries.size() < 40) {
    const std::pair ends{any_cell(), any_cell()};
    if (solve(grid, ends.first, ends.second, store)) queries.push_back(ends);
  }
  return {std::move(grid), std::move(queries)};
}

/// Calls `add(name, workload)` for the six generated grids.
void for_each_generated_grid(auto add) {
  for (const std::string name :
       {"open", "random20", "random30", "random38", "maze", "serpentine"}) {
    add(name, lazy([name] { return corner_to_corner(generated_grid(name)); }));
  }
}

/// The same for the five maps, if they are there.
void for_each_public_map(auto add) {
  if (data_dir().empty()) return;
  for (const std::string name :
       {"Boston_0_1024", "brc202d", "16room_000", "maze512-32-0", "maze512-1-0"}) {
    add(name, lazy([name] { return random_ends(public_map(name)); }));
  }
}

void for_each_grid(auto add) {
  for_each_generated_grid(add);
  for_each_public_map(add);
}

}  // namespace bench
