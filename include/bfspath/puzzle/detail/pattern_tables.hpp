#pragma once

// Additive pattern tables, for boards of up to 16 cells. The tiles are parted into groups of six
// at most, each with a table of the moves that its own tiles need. No move serves two groups, so
// the entries add up to a lower bound. Where the goal is symmetric, the mirrored board is as far
// from it, and the larger of the two bounds is taken.
//
// On a 4x4 board the second group is the first flipped left to right. It shares that table, which
// halves both the time to build and the memory that the search reads at random.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/puzzle/detail/move_filter.hpp"
#include "bfspath/puzzle/detail/packed_boards.hpp"

namespace bfspath::detail {

// A group's table has the fewest moves that take its tiles home from each placing, counting only
// their own moves. A placing is four bits a tile, and is its own index.
//
// The other tiles slide for free, so the blank can be anywhere in its region: the connected cells
// that the group leaves open. The search is over a placing and a region, in which only the tiles
// beside that region can move. The table keeps the least over the regions.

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

/// A group's states are numbered by the region, and then the placing.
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

/// Breadth first from `solved`, with each layer as a set of bits. Taken in the order of their
/// numbers, the states touch memory in a few streams, where a queue's order would miss the cache at
/// each move. Empty if a limit stopped it.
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

/// A packed board, with the placings of its groups side by side, and those of its mirror image.
struct placed_board {
  std::uint64_t board = 0;
  std::uint64_t places = 0;
  std::uint64_t mirrored = 0;
  std::uint32_t blank = 0;
  std::uint32_t history = 0;  ///< Of a `move_filter`.

  [[nodiscard]] std::uint64_t bfs_key() const { return board; }
  operator std::uint64_t() const { return board; }
};

template <class Frame>
class pattern_tables {
 public:
  pattern_tables(const pattern_tables&) = delete;
  pattern_tables& operator=(const pattern_tables&) = delete;

  /// Nothing is searched until `fill`.
  pattern_tables(const Frame& frame, std::size_t blank_home)
      : frame_(frame), blank_home_(blank_home), filter_(frame) {
    const bool symmetric =
        frame.rows() == frame.cols() && frame.row_of(blank_home) == frame.col_of(blank_home);
    for (std::size_t at = 0; at < frame.cells(); ++at) {
      mirror_[at] = symmetric ? frame.col_of(at) * frame.cols() + frame.row_of(at) : at;
      if (at != blank_home) homes_.push_back(at);
    }
    std::sort(homes_.begin(), homes_.end(), [&](std::size_t a, std::size_t b) {
      return place_in_groups(a) < place_in_groups(b);
    });
    for (std::size_t place = 0; place < group_size && shares_a_table(); ++place) {
      homes_[group_size + place] = homes_[place] ^ flip;
      flips_ |= std::uint64_t{flip} << (group_bits + 4 * place);
    }
    for (std::size_t place = 0; place < homes_.size(); ++place) {
      const std::size_t shift = 4 * place;
      shifts_[homes_[place] ^ blank_home] = shift;
      mirrored_shifts_[mirror_[homes_[place]] ^ blank_home] = shift;
    }
  }

  /// False if a limit stopped it.
  bool fill(const limits& limit) {
    for (std::size_t group = 0; group < entries_.size(); ++group) {
      if (group == 1 && shares_a_table()) {
        entries_[group] = entries_[0];
        continue;
      }
      tables_[group] = make_table(group, limit);
      if (tables_[group].empty()) return false;
      entries_[group] = tables_[group].data();
    }
    return true;
  }

  [[nodiscard]] placed_board place(std::uint64_t board) const {
    placed_board placed{board, flips_, flips_};
    for (std::size_t at = 0; at < frame_.cells(); ++at) {
      if (const std::size_t tile = nibble(board, at); tile != 0) {
        placed.places ^= std::uint64_t{at} << shifts_[tile];
        placed.mirrored ^= std::uint64_t{mirror_[at]} << mirrored_shifts_[tile];
      } else {
        placed.blank = placed.history = static_cast<std::uint32_t>(at);
      }
    }
    return placed;
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t bound(const placed_board& placed) const {
    return std::max<std::size_t>(look_up(placed.places), look_up(placed.mirrored));
  }

  /// The moves that the filter allows. Each starts to load what will be read of its board.
  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(const placed_board& before, Add&& add) const {
    const std::size_t to = before.blank;
    filter_.for_each_move(before.history, [&](std::size_t from,
                                              std::uint32_t history) BFSPATH_DETAIL_INLINE_LAMBDA {
      const std::size_t tile = nibble(before.board, from);
      const placed_board after{
          before.board ^ std::uint64_t{tile} << (4 * from) ^ std::uint64_t{tile} << (4 * to),
          before.places ^ std::uint64_t{from ^ to} << shifts_[tile],
          before.mirrored ^ std::uint64_t{mirror_[from] ^ mirror_[to]} << mirrored_shifts_[tile],
          static_cast<std::uint32_t>(from), history};
      filter_.prefetch(history);
      BFSPATH_DETAIL_PREFETCH(&entry(after.places, shifts_[tile] / group_bits));
      BFSPATH_DETAIL_PREFETCH(&entry(after.mirrored, mirrored_shifts_[tile] / group_bits));
      add(after);
    });
  }

 private:
  static constexpr std::size_t group_size = 6;
  static constexpr std::size_t group_bits = 4 * group_size;
  static constexpr std::size_t flip = 3;  // XORed with a cell of a 4x4 board.

  [[nodiscard]] bool shares_a_table() const { return frame_.rows() == 4 && frame_.cols() == 4; }

  /// Tiles get in each other's way most in a compact block, so groups are cut along the longer
  /// side. On a square board the blank's row is left for the last, short group.
  [[nodiscard]] std::tuple<bool, std::size_t, std::size_t> place_in_groups(std::size_t home) const {
    const std::size_t row = frame_.row_of(home);
    const bool last = frame_.rows() == frame_.cols() && row == frame_.row_of(blank_home_);
    return {last, frame_.rows() > frame_.cols() ? row : frame_.col_of(home), home};
  }

  [[nodiscard]] std::vector<std::uint8_t> make_table(std::size_t group, const limits& limit) const {
    std::size_t solved = 0;
    std::size_t tiles = 0;
    for (; tiles < group_size && group * group_size + tiles < homes_.size(); ++tiles) {
      solved |= homes_[group * group_size + tiles] << (4 * tiles);
    }
    const group_space<Frame> space(frame_, tiles);
    budget allowed(limit);
    return detail::make_group_table(space, space.state(solved, blank_home_), allowed);
  }

  [[nodiscard]] const std::uint8_t& entry(std::uint64_t places, std::size_t group) const {
    constexpr std::uint64_t one_group = (std::uint64_t{1} << group_bits) - 1;
    return entries_[group][static_cast<std::size_t>((places >> (group * group_bits)) & one_group)];
  }

  [[nodiscard]] std::size_t look_up(std::uint64_t places) const {
    return std::size_t{entry(places, 0)} + entry(places, 1) + entry(places, 2);
  }

  using per_cell = std::array<std::size_t, packed_boards::most_cells>;

  Frame frame_;
  std::size_t blank_home_;
  move_filter<Frame> filter_;
  std::vector<std::size_t> homes_;  // Of the tiles, group after group.
  per_cell mirror_{};
  per_cell shifts_{};  // By packed tile: where its cell goes in the groups' placings.
  per_cell mirrored_shifts_{};
  std::uint64_t flips_ = 0;
  std::array<std::vector<std::uint8_t>, 3> tables_;  // By group; empty if it shares the one before.
  std::array<const std::uint8_t*, 3> entries_{};     // By group.
};

}  // namespace bfspath::detail
