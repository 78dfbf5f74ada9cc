#pragma once

// A map as rows of bits, 1 for a wall, in which a whole rectangle of open cells is found by a few
// bit scans. For each word, one more bit says whether the word below it differs. Those bits are
// packed down the columns, so 64 unchanged rows are passed at once.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/core/detail/numbers.hpp"
#include "bfspath/core/detail/platform.hpp"
#include "bfspath/grid/cell.hpp"

namespace bfspath::detail {

enum class map_style {
  roomy,      ///< Long straight walls, or none.
  cluttered,  ///< Many obstacles, with ways round them.
  narrow,     ///< Winding corridors with hardly a loop.
};

/// Running counts that classify a map. They ignore patterns that straddle two words.
class map_survey {
 public:
  /// Adds (`sign` 1) or takes away (-1) a word of walls with the one above it.
  void count(std::uint64_t walls_above, std::uint64_t walls, int sign) {
    const auto bits = [sign](std::uint64_t word) {
      return sign * static_cast<std::int64_t>(count_bits(word));
    };
    const std::uint64_t open = ~walls;
    const std::uint64_t both_open = open & ~walls_above;
    const std::uint64_t edges = walls ^ walls_above;
    open_ += bits(open);
    links_ += bits(open & open << 1U) + bits(both_open);
    squares_ += bits(both_open & both_open << 1U);
    corners_ += bits((edges ^ edges << 1U) >> 1U);
  }

  [[nodiscard]] std::int64_t squares() const { return squares_; }

  [[nodiscard]] map_style kind() const {
    if (cells_per_corner * corners_ > open_) {
      return 100 * links_ < narrow_links_percent * open_ ? map_style::narrow : map_style::cluttered;
    }
    const std::int64_t islands = links_ - open_ - squares_;  // By Euler's formula.
    return cells_per_island * islands > open_ ? map_style::cluttered : map_style::roomy;
  }

 private:
  /// With fewer open cells to a corner than this, runs are too short to be worth following.
  static constexpr std::int64_t cells_per_corner = 4;
  /// A tree has one link per cell, and each loop adds one. This allows one loop in ten cells.
  static constexpr std::int64_t narrow_links_percent = 110;
  /// Each island of walls adds forks. With fewer open cells per island, the tile search is faster.
  static constexpr std::int64_t cells_per_island = 512;

  std::int64_t open_ = 0;
  std::int64_t links_ = 0;    // Pairs of open neighbours.
  std::int64_t squares_ = 0;  // Open blocks of 2x2.
  std::int64_t corners_ = 0;
};

/// The columns in the half-open range from `left` to `end`.
struct open_run {
  int left;
  int end;

  friend bool operator==(open_run, open_run) = default;
};

class wall_rows {
 public:
  /// Every cell is a wall until `set_word` is called. There is a row of walls above and below the
  /// map, and each row ends in a wall.
  wall_rows(int rows, int cols)
      : stride_(static_cast<std::size_t>(cols) / 64 + 1),
        walls_(static_cast<std::size_t>(rows + 2) * stride_ + 2, all),
        changes_((static_cast<std::size_t>(rows + 2) / 64 + 1) * stride_) {}

  /// The word that contains `at`, which may be one step outside the map.
  [[nodiscard]] const std::uint64_t& word(cell at) const { return row_words(at.row)[at.col >> 6]; }
  [[nodiscard]] map_style style() const { return survey_.kind(); }

  [[nodiscard]] bool has_open_square() const {
    return survey_.squares() + squares_between_words_ > 0;
  }

  void set_wall(cell at, bool wall) {
    const std::uint64_t bit = std::uint64_t{1} << (at.col & 63);
    set_word(at, wall ? word(at) | bit : word(at) & ~bit);
  }

  void set_word(cell at, std::uint64_t walls) {
    const std::size_t column = static_cast<std::size_t>(at.col) / 64;
    const std::size_t line = static_cast<std::size_t>(at.row) + 1;
    squares_between_words_ -= squares_at_ends(line * stride_ + column);
    const std::uint64_t before = std::exchange(walls_[line * stride_ + column], walls);
    squares_between_words_ += squares_at_ends(line * stride_ + column);
    const std::uint64_t above = walls_[(line - 1) * stride_ + column];
    const std::uint64_t below = walls_[(line + 1) * stride_ + column];
    note_change(line - 1, column, walls != above);
    note_change(line, column, walls != below);
    survey_.count(above, before, -1);
    survey_.count(before, below, -1);
    survey_.count(above, walls, 1);
    survey_.count(walls, below, 1);
  }

  /// The first wall at or after `at`, in its row.
  [[nodiscard]] BFSPATH_DETAIL_INLINE int next_wall(cell at) const {
    while (window(at) == 0) at.col += 64;
    return at.col + std::countr_zero(window(at));
  }

  /// The first open cell at or after `at`; at least `end` if there is none before that.
  [[nodiscard]] BFSPATH_DETAIL_INLINE int next_open(cell at, int end) const {
    while (end - at.col > 63 && window(at) == all) at.col += 64;
    return at.col + std::countr_zero(~window(at) | std::uint64_t{1} << 63U);
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE open_run run_through(cell at) const {
    cell before(at.row, at.col - 64);
    while (window(before) == 0) before.col -= 64;
    return {before.col + 64 - std::countl_zero(window(before)), next_wall(at)};
  }

  /// Like `run_through`, but the run may be cut short outside `bounds`, which must contain `at`.
  [[nodiscard]] BFSPATH_DETAIL_INLINE open_run run_within(cell at, open_run bounds) const {
    cell before(at.row, at.col - 64);
    while (window(before) == 0 && before.col > bounds.left) before.col -= 64;
    while (window(at) == 0 && at.col + 64 < bounds.end) at.col += 64;
    return {before.col + 64 - std::countl_zero(window(before)),
            at.col + std::countr_zero(window(at))};
  }

  /// The first run of `row` that touches the columns of `run`; one that starts past them if none.
  [[nodiscard]] BFSPATH_DETAIL_INLINE open_run first_opening(int row, open_run run) const {
    const int first = next_open({row, run.left}, run.end);
    return first < run.end ? run_through({row, first}) : open_run{first, first};
  }

  /// Whether `row` has a run that touches the columns of `run`, beside the `known` one.
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool has_other_opening(int row, open_run run,
                                                             open_run known) const {
    return std::min<int>(next_open({row, run.left}, known.left) - known.left,
                         next_open({row, known.end}, run.end) - run.end) < 0;
  }

  /// The last row, going down (`Step` 1) or up (-1) from `row`, in which no word of `run` or its
  /// two walls has changed. Every run changes at the border.
  template <int Step>
  [[nodiscard]] BFSPATH_DETAIL_INLINE int last_unchanged(open_run run, int row) const {
    // The change between rows r and r + 1 is bit r + 1.
    for (int bit = Step > 0 ? row + 1 : row;; bit = Step > 0 ? (bit | 63) + 1 : (bit & ~63) - 1) {
      const std::uint64_t* words = &changes_[static_cast<std::size_t>(bit >> 6) * stride_];
      std::uint64_t changes = 0;
      for (int at = (std::max)(run.left - 1, 0) >> 6; at <= run.end >> 6; ++at) {
        changes |= words[at];
      }
      changes = Step > 0 ? changes >> (bit & 63) : changes << (63 - (bit & 63));
      if (changes == 0) continue;
      return Step > 0 ? bit + std::countr_zero(changes) - 1 : bit - std::countl_zero(changes);
    }
  }

 private:
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  [[nodiscard]] const std::uint64_t* row_words(int row) const {
    return walls_.data() + static_cast<std::size_t>(row + 1) * stride_;
  }

  /// The open blocks of 2x2 that straddle an end of a word, which the survey does not see.
  [[nodiscard]] std::int64_t squares_at_ends(std::size_t at) const {
    const auto open_pair = [this](std::size_t left) {
      return ~(walls_[left] >> 63U | walls_[left + 1]) & 1U;
    };
    std::uint64_t squares = 0;
    for (const std::size_t left : {at - 1, at}) {
      // If `left` is the word before the row's first, the pair includes the border and is not open.
      if (open_pair(left) != 0) squares += open_pair(left - stride_) + open_pair(left + stride_);
    }
    return static_cast<std::int64_t>(squares);
  }

  void note_change(std::size_t line, std::size_t column, bool differs) {
    const std::uint64_t bit = std::uint64_t{1} << (line % 64);
    std::uint64_t& changes = changes_[line / 64 * stride_ + column];
    changes = differs ? changes | bit : changes & ~bit;
  }

  /// The 64 cells from `at` on. Scanning these, and not the words, spares a branch at each word's
  /// end.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t window(cell at) const {
    const std::uint64_t* const words = &word(at);
    return words[0] >> (at.col & 63) | words[1] << 1U << (63 - (at.col & 63));
  }

  std::size_t stride_;
  std::vector<std::uint64_t> walls_;
  std::vector<std::uint64_t> changes_;
  map_survey survey_;
  std::int64_t squares_between_words_ = 0;
};

}  // namespace bfspath::detail
