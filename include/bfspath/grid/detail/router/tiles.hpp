#pragma once

// A map cut into tiles of 8x8 cells, each a word with a byte a row, and moves on all of a tile's
// cells at once.

#include <array>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/cell.hpp"

namespace bfspath::detail {

using tile_bits = std::uint64_t;

inline constexpr tile_bits left_column = 0x0101'0101'0101'0101;
inline constexpr tile_bits right_column = left_column << 7U;

constexpr tile_bits bit_in_tile(cell at) {
  return tile_bits{1} << static_cast<unsigned>((at.row & 7) * 8 + (at.col & 7));
}

/// The cells of the tile that are next to any of `cells`.
constexpr tile_bits beside(tile_bits cells) {
  return cells << 8U | cells >> 8U | (cells & ~right_column) << 1U | (cells & ~left_column) >> 1U;
}

/// Numbers the tiles, with a border of them all round.
class tile_layout {
 public:
  tile_layout(int rows, int cols)
      : stride_(static_cast<std::uint32_t>(cols + 7) / 8 + 1),
        size_((static_cast<std::size_t>(rows + 7) / 8 + 2) * stride_) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::uint32_t stride() const { return stride_; }
  /// `at` may be one step outside the map, but not past a corner.
  [[nodiscard]] std::uint32_t tile_of(cell at) const {
    return static_cast<std::uint32_t>((at.row >> 3) + 1) * stride_ +
           static_cast<std::uint32_t>(at.col >> 3);
  }

 private:
  std::uint32_t stride_;
  std::size_t size_;
};

/// Along one axis of a tile, the cells that a step in each direction enters on its way to the goal.
struct approach {
  tile_bits rising;
  tile_bits falling;
};

/// For tiles before, level with and past the goal's.
using approaches = std::array<approach, 3>;

constexpr approaches approaches_to_row(int row) {
  const auto shift = static_cast<unsigned>(row & 7) * 8;
  const tile_bits all = ~tile_bits{0};
  return {{{all, 0}, {all >> (56 - shift), all << shift}, {0, all}}};
}

constexpr approaches approaches_to_col(int col) {
  const auto shift = static_cast<unsigned>(col & 7);
  const tile_bits up_to = (0xFFU >> (7 - shift)) * left_column;
  const tile_bits from = ((0xFFU << shift) & 0xFFU) * left_column;
  return {{{~left_column, 0}, {up_to & ~left_column, from & ~right_column}, {0, ~right_column}}};
}

/// All that `cells` reach within `open` by steps towards the goal.
constexpr tile_bits flood(tile_bits cells, tile_bits open, approach vertical, approach horizontal) {
  const auto step = [down = open & vertical.rising, up = open & vertical.falling,
                     right = open & horizontal.rising,
                     left = open & horizontal.falling](tile_bits from) {
    return from | (from << 8U & down) | (from >> 8U & up) | (from << 1U & right) |
           (from >> 1U & left);
  };
  for (;;) {
    const tile_bits most = step(step(step(cells)));
    cells = step(most);
    if (cells == most) return cells;
  }
}

}  // namespace bfspath::detail
