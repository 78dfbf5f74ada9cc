#pragma once

// Additive pattern tables, for boards of up to 16 cells. The tiles are parted into groups of six
// at most. A group's table holds, for each placing of its tiles, the fewest moves that take them
// home on an otherwise empty board. No move serves two groups, so the entries add up to a lower
// bound. A placing is four bits a tile, and is its own index.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "bfspath/puzzle/detail/packed.hpp"
#include "bfspath/search/traverse.hpp"
#include "bfspath/store/bit_store.hpp"

namespace bfspath::detail {

class pattern_tables {
 public:
  /// Nothing is searched until `fill`.
  pattern_tables(const puzzle_frame& frame, std::size_t blank_home) : frame_(frame) {
    const bool symmetric =
        frame.rows() == frame.cols() && frame.row_of(blank_home) == frame.col_of(blank_home);
    for (std::size_t at = 0; at < frame.cells(); ++at) {
      mirror_[at] = symmetric ? frame.col_of(at) * frame.cols() + frame.row_of(at) : at;
      if (at != blank_home) homes_.push_back(at);
    }
    std::sort(homes_.begin(), homes_.end(), [&](std::size_t a, std::size_t b) {
      return place_in_groups(a, blank_home) < place_in_groups(b, blank_home);
    });
    for (std::size_t place = 0; place < homes_.size(); ++place) {
      const std::size_t shift = 4 * place;
      shifts_[homes_[place] ^ blank_home] = shift;
      mirrored_shifts_[mirror_[homes_[place]] ^ blank_home] = shift;
    }
    // The blank's place is parked past the last group.
    shifts_[0] = mirrored_shifts_[0] = 4 * homes_.size();
  }

  /// False if a limit stopped it.
  template <std::same_as<limits> Limits>  // A template, so that only its users compile it.
  bool fill(const Limits& limit) {
    for (std::size_t first = 0; first < homes_.size(); first += group_size) {
      const std::size_t tiles = std::min<std::size_t>(group_size, homes_.size() - first);
      std::uint32_t solved = 0;
      for (std::size_t tile = 0; tile < tiles; ++tile) {
        solved |= static_cast<std::uint32_t>(homes_[first + tile] << (4 * tile));
      }
      std::vector<std::uint8_t>& table = tables_.emplace_back(std::size_t{1} << (4 * tiles));
      auto placings = bfspath::bfs_traverse(solved, group_moves{&frame_, tiles},
                                            bit_store<std::uint32_t>(table.size()), limit);
      for (const auto [placing, moves] : placings) {
        table[placing] = static_cast<std::uint8_t>(moves);
      }
      if (!placings.complete()) return false;
    }
    return true;
  }

  /// The bound for a packed board. Where the goal is symmetric, the mirrored board is as far from
  /// it, and the larger of their bounds is taken.
  std::size_t operator()(std::uint64_t board) const {
    std::uint64_t places = 0;
    std::uint64_t mirrored = 0;
    for (std::size_t at = 0; at < frame_.cells(); ++at) {
      places |= std::uint64_t{at} << shifts_[nibble(board, at)];
      mirrored |= std::uint64_t{mirror_[at]} << mirrored_shifts_[nibble(board, at)];
    }
    return std::max<std::size_t>(look_up(places), look_up(mirrored));
  }

 private:
  static constexpr std::size_t group_size = 6;

  struct group_moves {
    const puzzle_frame* frame;
    std::size_t tiles;

    template <class Add>
    void operator()(std::uint32_t placing, Add&& add) const {
      std::size_t taken = 0;
      for (std::size_t tile = 0; tile < tiles; ++tile) taken |= 1U << nibble(placing, tile);
      for (std::size_t tile = 0; tile < tiles; ++tile) {
        const std::size_t from = nibble(placing, tile);
        frame->for_each_move(from, [&](std::size_t to, char /*label*/) {
          if (((taken >> to) & 1U) != 0) return;
          add(static_cast<std::uint32_t>(placing ^ ((from ^ to) << (4 * tile))));
        });
      }
    }
  };

  /// Tiles get in each other's way most in a compact block, so groups are cut along the longer
  /// side. On a square board the blank's row is left for the last, short group.
  [[nodiscard]] std::tuple<bool, std::size_t, std::size_t> place_in_groups(
      std::size_t home, std::size_t blank_home) const {
    const std::size_t row = frame_.row_of(home);
    const bool last = frame_.rows() == frame_.cols() && row == frame_.row_of(blank_home);
    return {last, frame_.rows() > frame_.cols() ? row : frame_.col_of(home), home};
  }

  [[nodiscard]] std::size_t look_up(std::uint64_t places) const {
    std::size_t moves = 0;
    for (const std::vector<std::uint8_t>& table : tables_) {
      moves += table[static_cast<std::size_t>(places & (table.size() - 1))];
      places >>= 4 * group_size;
    }
    return moves;
  }

  using per_cell = std::array<std::size_t, packed_boards::most_cells>;

  puzzle_frame frame_;
  std::vector<std::size_t> homes_;  // Of the tiles, group after group.
  per_cell mirror_{};
  per_cell shifts_{};  // By packed tile: where its cell goes in the groups' placings.
  per_cell mirrored_shifts_{};
  std::vector<std::vector<std::uint8_t>> tables_;
};

}  // namespace bfspath::detail
