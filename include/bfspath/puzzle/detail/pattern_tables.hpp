#pragma once

// The additive pattern database heuristic, for boards of up to 16 cells. The tiles are split into
// groups of at most six, each with a table of the moves that its own tiles need (group_table.hpp).
// No move counts for two groups, so the sum of the entries is a lower bound. If the goal is
// symmetric, the mirrored board is equally far from it, and the larger of the two sums is used.
//
// On a 4x4 board the second group is the first flipped left to right. It shares that table, which
// halves both the time to build and the memory that the search reads at random.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/puzzle/detail/group_table.hpp"
#include "bfspath/puzzle/detail/move_filter.hpp"
#include "bfspath/puzzle/detail/packed_boards.hpp"

namespace bfspath::detail {

/// A packed board, with the placings of its groups side by side, and those of its mirror image.
struct placed_board {
  std::uint64_t board = 0;
  std::uint64_t places = 0;
  std::uint64_t mirrored = 0;
  std::uint32_t blank = 0;
  std::uint32_t history = 0;  ///< The state of the `move_filter`.

  [[nodiscard]] std::uint64_t bfs_key() const { return board; }
  operator std::uint64_t() const { return board; }
};

template <class Frame>
class pattern_tables {
 public:
  pattern_tables(const pattern_tables&) = delete;
  pattern_tables& operator=(const pattern_tables&) = delete;

  /// The tables are empty until `fill` is called.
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

  /// Builds the tables. Returns false if a limit stopped it.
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

  /// Generates the successors that the filter allows, and prefetches their table entries.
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
  std::vector<std::size_t> homes_;  // The tiles' homes, group after group.
  per_cell mirror_{};
  per_cell shifts_{};  // By packed tile: where its cell goes in the groups' placings.
  per_cell mirrored_shifts_{};
  std::uint64_t flips_ = 0;
  std::array<std::vector<std::uint8_t>, 3> tables_;  // By group; empty if it shares the one before.
  std::array<const std::uint8_t*, 3> entries_{};     // By group.
};

}  // namespace bfspath::detail
