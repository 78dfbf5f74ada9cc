#pragma once

// Builds the pattern database of one group of tiles, by BFS from the goal. For each placing of the
// group, the table holds the fewest moves of the group's own tiles that take them home. A placing
// is the cell of each tile, in four bits a tile, and is used directly as the table's index.
//
// The other tiles slide for free, so the blank can be anywhere in its region: the connected cells
// that the group leaves open. A search state is a placing and a region, and only the tiles beside
// that region can move. The table keeps the minimum over the regions.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/puzzle/detail/packed_boards.hpp"

namespace bfspath::detail {

/// Numbers the regions that each set of taken cells leaves open. A set has a bit for each cell.
template <class Frame>  // A template, so that only its users compile it.
class open_regions {
 public:
  open_regions(const Frame& frame, std::size_t tiles)
      : numbers_(std::size_t{1} << frame.cells()), cells_(numbers_.size()) {
    for (std::size_t taken = 0; taken < numbers_.size(); ++taken) {
      if (count_bits(taken) != tiles) continue;
      std::size_t open = (numbers_.size() - 1) ^ taken;
      for (std::size_t number = 0; open != 0; ++number) {
        const std::size_t region = first_region(frame, open);
        cells_[taken][number] = static_cast<std::uint16_t>(region);
        for (std::size_t at = 0; at < frame.cells(); ++at) {
          numbers_[taken] |= std::uint64_t{((region >> at) & 1U) * number} << (4 * at);
        }
        open ^= region;
        most_ = (std::max)(most_, number + 1);
      }
    }
  }

  [[nodiscard]] std::size_t most() const { return most_; }
  [[nodiscard]] std::size_t number_at(std::size_t taken, std::size_t cell) const {
    return nibble(numbers_[taken], cell);
  }
  [[nodiscard]] std::size_t cells(std::size_t taken, std::size_t number) const {
    return cells_[taken][number];
  }

 private:
  static std::size_t first_region(const Frame& frame, std::size_t open) {
    std::size_t region = std::size_t{1} << std::countr_zero(open);
    for (std::size_t done = 0; done != region;) {
      const auto at = static_cast<std::size_t>(std::countr_zero(region ^ done));
      done |= std::size_t{1} << at;
      frame.for_each_move(
          at, [&](std::size_t to, char /*label*/) { region |= open & (std::size_t{1} << to); });
    }
    return region;
  }

  std::vector<std::uint64_t> numbers_;  // Four bits a cell.
  std::vector<std::array<std::uint16_t, packed_boards::most_cells / 2>> cells_;
  std::size_t most_ = 1;
};

/// The state space of one group. A state's index has the region in its high bits, and the placing
/// in its low bits.
template <class Frame>
class group_space {
 public:
  group_space(const Frame& frame, std::size_t tiles)
      : regions_(frame, tiles), tiles_(tiles), cols_(frame.cols()) {
    for (std::size_t at = 0; at < frame.cells(); ++at) {
      if (frame.col_of(at) > 0) not_leftmost_ |= std::uint64_t{1} << at;
    }
  }

  [[nodiscard]] std::size_t placings() const { return std::size_t{1} << (4 * tiles_); }
  [[nodiscard]] std::size_t size() const { return regions_.most() * placings(); }

  [[nodiscard]] std::size_t state(std::size_t placing, std::size_t blank) const {
    return state(placing, survey(placing).taken, blank);
  }

  template <class Visit>
  BFSPATH_DETAIL_INLINE void for_each_move(std::size_t before, Visit visit) const {
    const std::size_t placing = before & (placings() - 1);
    const auto [taken, tile_in_cell] = survey(placing);
    const std::array<std::size_t, 4> steps{0 - cols_, 1, cols_, SIZE_MAX};
    for (std::uint64_t moves = movable(taken, regions_.cells(taken, before >> (4 * tiles_)));
         moves != 0; moves &= moves - 1) {
      const auto move = static_cast<std::size_t>(std::countr_zero(moves));
      const std::size_t from = move % 16;
      const std::size_t to = from + steps[move / 16];
      visit(state(placing ^ (from ^ to) << (4 * nibble(tile_in_cell, from)),
                  taken ^ std::size_t{1} << from ^ std::size_t{1} << to, from));
    }
  }

 private:
  struct occupancy {
    std::size_t taken = 0;
    std::uint64_t tile_in_cell = 0;  // Four bits a cell.
  };

  [[nodiscard]] occupancy survey(std::size_t placing) const {
    occupancy cells;
    for (std::size_t tile = 0; tile < tiles_; ++tile) {
      cells.taken |= std::size_t{1} << nibble(placing, tile);
      cells.tile_in_cell |= std::uint64_t{tile} << (4 * nibble(placing, tile));
    }
    return cells;
  }

  /// The tiles that can move up, right, down and left into `open`, in 16 bits for each direction.
  [[nodiscard]] std::uint64_t movable(std::uint64_t taken, std::uint64_t open) const {
    return (taken & open << cols_) | (taken & (open & not_leftmost_) >> 1U) << 16U |
           (taken & open >> cols_) << 32U | (taken & open << 1U & not_leftmost_) << 48U;
  }

  [[nodiscard]] std::size_t state(std::size_t placing, std::size_t taken, std::size_t blank) const {
    return regions_.number_at(taken, blank) << (4 * tiles_) | placing;
  }

  open_regions<Frame> regions_;
  std::size_t tiles_;
  std::size_t cols_;
  std::uint64_t not_leftmost_ = 0;
};

/// BFS from `solved`, with each layer as a bitset. Expanding states in index order touches memory
/// in a few sequential streams, whereas queue order would miss the cache at each move. Returns an
/// empty table if a limit stopped it.
template <class Frame>
std::vector<std::uint8_t> make_group_table(const group_space<Frame>& space, std::size_t solved,
                                           budget& allowed) {
  std::vector<std::uint8_t> table(space.placings(), UINT8_MAX);
  std::vector<std::uint64_t> seen(space.size() / 64 + 1);
  std::vector<std::uint64_t> layer = seen;
  std::vector<std::uint64_t> next = seen;
  const auto reach = [&](std::size_t state) { next[state / 64] |= std::uint64_t{1} << state % 64; };
  reach(solved);
  search_stats stats;
  std::size_t before_layer = SIZE_MAX;
  for (std::uint8_t moves = 0; stats.expanded != before_layer; ++moves) {
    before_layer = stats.expanded;
    layer.swap(next);
    for (std::size_t word = 0; word < layer.size(); ++word) {
      if (layer[word] == 0) continue;
      if (allowed.poll(stats)) return {};
      std::uint64_t fresh = std::exchange(layer[word], 0) & ~seen[word];
      for (seen[word] |= fresh; fresh != 0; fresh &= fresh - 1, ++stats.expanded) {
        const std::size_t state = 64 * word + static_cast<std::size_t>(std::countr_zero(fresh));
        std::uint8_t& fewest = table[state & (table.size() - 1)];
        fewest = (std::min)(fewest, moves);
        space.for_each_move(state, reach);
      }
    }
  }
  return table;
}

}  // namespace bfspath::detail
