#pragma once

// All code that copies a grid's walls or costs reads them here, by the indices of a `grid_shape`.

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/grid/detail/padded/shape.hpp"
#include "bfspath/grid/detail/padded/way_back.hpp"

namespace bfspath::detail {

/// Whether a `grid_map` can hold this cost.
template <class Number>
constexpr bool is_cell_cost(Number cost) {
  if constexpr (std::floating_point<Number>) {
    return is_finite(cost) && cost >= 1 && cost <= 255 && cost == static_cast<int>(cost);
  } else {
    return cost >= Number{1} && static_cast<std::uintmax_t>(cost) <= 255;
  }
}

/// The costs of a view that was given none.
struct unit_cost {
  constexpr int operator()(cell /*at*/) const { return 1; }
};

template <class Grid>
inline constexpr bool has_own_costs = false;

template <class Grid>
concept has_floating_costs = requires(const Grid& grid, cell at) {
  { grid.cost(at) } -> std::floating_point;
};

/// How a search reads a grid's walls and costs. `grid_map` has faster ways.
template <class Grid>
struct grid_reader {
  /// A user's function may be slow, so a search copies at most `cells_ahead` cells in advance for
  /// each cell reached. It continues without the kernel rather than copy more than `most_cells`.
  static constexpr std::size_t cells_ahead = 2;
  static constexpr std::size_t most_cells = 16;

  /// A function that tells whether the cell a step from `at`, which is inside, is open.
  static auto surroundings(const Grid& grid, cell at) {
    return
        [&grid, at](int down, int right) { return grid.is_open({at.row + down, at.col + right}); };
  }

  /// The same for the cost of an open cell.
  static auto costs_round(const Grid& grid, cell at) {
    return [&grid, at](int down, int right) { return grid.cost({at.row + down, at.col + right}); };
  }

  /// Reads the `count` indices from `first`.
  static void read(const Grid& grid, const grid_shape& shape, std::size_t first, way_back* walls,
                   std::size_t count) {
    std::fill_n(walls, count, way_back::wall);
    shape.for_each_cell(first, count, [&](std::size_t offset, cell at) {
      walls[offset] = grid.is_open(at) ? way_back::unseen : way_back::wall;
    });
  }

  static constexpr bool has_costs(const Grid& /*grid*/) { return has_own_costs<Grid>; }

  /// Reads the costs of the open cells at those indices. A cost that is out of range is read as 0.
  static void read_costs(const Grid& grid, const grid_shape& shape, std::size_t first,
                         const way_back* walls, std::uint8_t* costs, std::size_t count) {
    std::fill_n(costs, count, 1);
    if constexpr (has_own_costs<Grid>) {
      shape.for_each_cell(first, count, [&](std::size_t offset, cell at) {
        if (walls[offset] == way_back::wall) return;
        const auto cost = grid.cost(at);
        costs[offset] = static_cast<std::uint8_t>(is_cell_cost(cost) ? cost : 0);
      });
    }
  }
};

/// A bit for each open cell in the block of 64 indices from `first`, a multiple of 64.
template <class Grid>
std::uint64_t open_bits(const Grid& grid, const grid_shape& shape, std::size_t first) {
  std::array<way_back, 64> walls;
  grid_reader<Grid>::read(grid, shape, first, walls.data(), 64);
  // The product gathers one bit of each of eight bytes in its top byte, the first byte's lowest.
  constexpr std::uint64_t gather =
      std::endian::native == std::endian::little ? 0x0102'0408'1020'4080 : 0x8040'2010'0804'0201;
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < walls.size(); at += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &walls[at], sizeof eight);
    bits |= (eight / bits_of(way_back::wall) * gather >> 56U) << at;
  }
  return ~bits;
}

/// The same for `count` indices, from 1 to 64, that may straddle two blocks. Higher bits are 0.
template <class Grid>
std::uint64_t open_bits(const Grid& grid, const grid_shape& shape, std::size_t first,
                        std::size_t count) {
  const std::size_t skipped = first % 64;
  std::uint64_t bits = detail::open_bits(grid, shape, first - skipped) >> skipped;
  if (skipped + count > 64)
    bits |= detail::open_bits(grid, shape, first - skipped + 64) << (64 - skipped);
  return bits & ~std::uint64_t{0} >> (64 - count);
}

}  // namespace bfspath::detail
