#pragma once

// The two layouts that have a row on each line: a 0/1 matrix, and characters.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/io/detail/grid_builder.hpp"

namespace bfspath::detail {

constexpr bool is_bit(char symbol) { return symbol == '0' || symbol == '1'; }

/// A row's values are all parted or all run together: `0 10 1` is neither. A parted one may have
/// the tail that a spreadsheet or NumPy gives it, as in `1.0` or `1.000e+00`.
class matrix_row {
 public:
  matrix_row(grid_builder& cells, text_place start) : cells_(&cells), end_(start) {}

  void take(std::string_view piece, text_place at) {
    while (!piece.empty()) {
      std::size_t taken = take_evenly_parted(piece, at);
      if (taken == 0) {
        take_symbol(piece[0], at);
        taken = 1;
      }
      piece.remove_prefix(taken);
      at.column += taken;
    }
  }

  void finish() { cells_->end_row(end_); }

 private:
  /// The usual row repeats one separator and a digit, so those are taken up to a word at a time.
  /// Returns how many bytes that was.
  BFSPATH_DETAIL_INLINE std::size_t take_evenly_parted(std::string_view piece,
                                                       const text_place& at) {
    if (run_together_ || in_tail_ || at.column != end_.column || cells_->cells_in_row() == 0 ||
        !is_separator(piece[0])) {
      return 0;
    }
    const std::size_t most = std::min<std::size_t>(piece.size() / 2, cells_->room_in_word());
    std::uint64_t walls = 0;
    std::size_t count = 0;
    for (; count < most && piece[2 * count] == piece[0] && is_bit(piece[2 * count + 1]); ++count) {
      walls |= static_cast<std::uint64_t>(piece[2 * count + 1] == '1') << count;
    }
    if (count > 0) cells_->add_bits(walls, count, at);
    end_.column += 2 * count;
    return 2 * count;
  }

  BFSPATH_DETAIL_INLINE void take_symbol(char symbol, const text_place& at) {
    if (is_bit(symbol) && !in_tail_) {
      take_value(symbol == '1', at);
    } else if (is_separator(symbol)) {
      commas_ += static_cast<std::size_t>(symbol == ',' || symbol == ';');
      in_tail_ = false;
    } else {
      take_tail(symbol, at);
    }
  }

  BFSPATH_DETAIL_INLINE void take_value(bool wall, const text_place& at) {
    if (commas_ > 1) fail(at, "an empty value before this one; expected 0 or 1");
    if (cells_->cells_in_row() == 1) run_together_ = at.column == end_.column;
    if (run_together_ != (at.column == end_.column) && cells_->cells_in_row() > 1) {
      fail(at, "values both parted and run together; each must be 0 or 1");
    }
    cells_->add(wall, at);
    end_.column = at.column + 1;
    commas_ = 0;
  }

  void take_tail(char symbol, text_place at) {
    const bool follows_value =
        cells_->cells_in_row() > 0 && at.column == end_.column && !run_together_;
    const std::string_view allowed = in_tail_ ? "0eE+" : ".eE";
    if (!follows_value || allowed.find(symbol) == std::string_view::npos) {
      if (in_tail_) fail(at, "each value must be 0 or 1");
      fail_unknown(at, symbol, "0 or 1");
    }
    in_tail_ = true;
    ++end_.column;
  }

  grid_builder* cells_;
  text_place end_;          // Just past the last value.
  std::size_t commas_ = 1;  // Since the last value; the start of the line counts as one.
  bool run_together_ = false;
  bool in_tail_ = false;
};

inline void read_matrix_row(scanner& source, grid_builder& cells) {
  matrix_row row(cells, source.place());
  source.stream_line([&](std::string_view piece, text_place at) { row.take(piece, at); });
  row.finish();
}

enum class meaning : std::uint8_t { unknown, open, wall, start, goal, water };

class alphabet {
 public:
  constexpr alphabet(std::string_view open, std::string_view walls, std::string_view starts,
                     std::string_view goals, std::string_view description,
                     std::string_view water = "")
      : description_(description) {
    define(open, meaning::open);
    define(walls, meaning::wall);
    define(starts, meaning::start);
    define(goals, meaning::goal);
    define(water, meaning::water);
  }

  constexpr meaning operator[](char symbol) const {
    return meanings_[static_cast<unsigned char>(symbol)];
  }
  [[nodiscard]] constexpr std::string_view description() const { return description_; }

 private:
  constexpr void define(std::string_view symbols, meaning sense) {
    for (const char symbol : symbols) meanings_[static_cast<unsigned char>(symbol)] = sense;
  }

  std::array<meaning, 256> meanings_{};
  std::string_view description_;
};

inline constexpr alphabet drawn_alphabet(
    ". ", "#*", "AS", "BEG",
    ". or a space (open), # or * (wall), A or S (start), B, E or G (goal)");
inline constexpr alphabet rink_alphabet(".", "*", "", "", ". (open) or * (wall)");
inline constexpr alphabet moving_ai_alphabet(".GSgs", "@OTot", "", "", "one of . G S @ O T W",
                                             "Ww");

/// Reads rows of characters to the end of the input. A space is held back until something follows
/// it, since at the end of a line only the shape of the grid can tell whether it is a cell.
class character_rows {
 public:
  character_rows(const alphabet& symbols, grid_builder& cells)
      : symbols_(&symbols), cells_(&cells) {}

  grid_file read(scanner& source) {
    while (!source.at_end()) {
      end_ = source.place();
      spaces_ = 0;
      tab_seen_ = false;
      source.stream_line([this](std::string_view piece, text_place at) {
        for (const char symbol : piece) {
          take(symbol, at);
          ++at.column;
        }
      });
      cells_->end_row(end_, spaces_);
    }
    const bool spaces_are_cells = space_is_open() && (drew_spaces_ || !drew_dots_);
    return cells_->finish(source.place(), spaces_are_cells);
  }

 private:
  [[nodiscard]] bool space_is_open() const { return (*symbols_)[' '] == meaning::open; }

  void take(char symbol, const text_place& at) {
    if (is_space(symbol)) {
      tab_seen_ = tab_seen_ || symbol == '\t';
      if (!tab_seen_) ++spaces_;
      return;
    }
    if (at.column != end_.column) take_held_spaces(at);
    const meaning sense = (*symbols_)[symbol];
    if (sense == meaning::unknown) fail_unknown(at, symbol, symbols_->description());
    if (sense == meaning::start) cells_->mark(grid_builder::start, at);
    if (sense == meaning::goal) cells_->mark(grid_builder::goal, at);
    if (sense == meaning::water) cells_->mark_water();
    cells_->add(sense == meaning::wall || sense == meaning::water, at);
    drew_dots_ |= symbol == '.';
    end_.column = at.column + 1;
  }

  void take_held_spaces(const text_place& at) {
    if (space_is_open()) {
      if (tab_seen_) fail_unknown({at.line, end_.column + spaces_}, '\t', symbols_->description());
      drew_spaces_ = true;
      for (; spaces_ > 0; --spaces_) cells_->add(false, at);
    } else if (cells_->cells_in_row() > 0) {
      fail_unknown(end_, spaces_ > 0 ? ' ' : '\t', symbols_->description());
    }
    spaces_ = 0;
  }

  const alphabet* symbols_;
  grid_builder* cells_;
  text_place end_;  // Just past the row's last cell.
  std::size_t spaces_ = 0;
  bool tab_seen_ = false;
  bool drew_spaces_ = false;
  bool drew_dots_ = false;
};

}  // namespace bfspath::detail
