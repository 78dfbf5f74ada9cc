#pragma once

// Finds the runs of open cells in the rows of a padded grid, a word of cells at a time. A block is
// read from the grid when a search first comes to it, which also readies that block's depths.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/depth_word.hpp"

namespace bfspath::detail {

template <class Grid>
class open_runs {
  static_assert(cells_a_block == 64);

 public:
  /// `bits` is room for a bit a cell, of which those in the touched blocks of `depths` are good.
  open_runs(const Grid& grid, cell_words<depth_word>& depths, raw_array<std::uint64_t>& bits)
      : grid_(grid), depths_(depths), bits_(bits) {
    bits.reserve(depths.size() / 64);
  }

  /// The first open cell, or the first wall, from `from`. It is `end` if none comes before that.
  std::size_t next_open(std::size_t from, std::size_t end) { return next<true>(from, end); }
  std::size_t next_wall(std::size_t from, std::size_t end = SIZE_MAX) {
    return next<false>(from, end);
  }

  /// The first cell of the run in which `index` lies.
  BFSPATH_DETAIL_INLINE std::size_t run_start(std::size_t index) {
    for (--index;; index = (index & ~std::size_t{63}) - 1) {
      if (const std::uint64_t walls = ~block_at(index) << (63 - index % 64); walls != 0)
        return index + 1 - static_cast<std::size_t>(std::countl_zero(walls));
    }
  }

  BFSPATH_DETAIL_INLINE std::uint64_t block_at(std::size_t index) {
    if (!depths_.is_touched(index)) load(index / 64);
    return bits_[index / 64];
  }

 private:
  template <bool Open>
  BFSPATH_DETAIL_INLINE std::size_t next(std::size_t from, std::size_t end) {
    for (; from < end; from = (from | 63U) + 1) {
      const std::uint64_t open = block_at(from);
      if (const std::uint64_t hits = (Open ? open : ~open) >> (from % 64); hits != 0)
        return (std::min)(end, from + static_cast<std::size_t>(std::countr_zero(hits)));
    }
    return end;
  }

  BFSPATH_DETAIL_NOINLINE void load(std::size_t block) {
    depths_.touch(block * 64);
    bits_[block] = open_bits(grid_, depths_.shape(), block * 64);
  }

  const Grid& grid_;
  cell_words<depth_word>& depths_;
  raw_array<std::uint64_t>& bits_;
};

}  // namespace bfspath::detail
