#pragma once

#include <algorithm>
#include <cstddef>

#include "bfspath/grid/detail/shape.hpp"
#include "bfspath/grid/detail/way_back.hpp"

namespace bfspath::detail {

/// How a search reads a grid's walls. `grid_map` has faster ways.
template <class Grid>
struct wall_reader {
  /// A user's function may be slow. So for each cell that it has reached, a search copies only so
  /// many ahead of need, and goes on without the kernel rather than copy more than `most_cells`.
  static constexpr std::size_t cells_ahead = 2;
  static constexpr std::size_t most_cells = 16;

  /// A function that tells whether the cell a step from `at`, which is inside, is open.
  static auto surroundings(const Grid& grid, cell at) {
    return
        [&grid, at](int down, int right) { return grid.is_open({at.row + down, at.col + right}); };
  }

  /// Reads the `count` indices from `first`.
  static void read(const Grid& grid, const grid_shape& shape, std::size_t first, way_back* walls,
                   std::size_t count) {
    std::fill_n(walls, count, way_back::wall);
    shape.for_each_cell(first, count, [&](std::size_t offset, cell at) {
      walls[offset] = grid.is_open(at) ? way_back::unseen : way_back::wall;
    });
  }
};

}  // namespace bfspath::detail
