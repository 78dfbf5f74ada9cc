#pragma once

// Boards are read as a stream of tiles. Lines matter only for telling the size of a square board,
// and for knowing a title or a side from tiles.

#include <algorithm>
#include <cstddef>
#include <deque>
#include <istream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bfspath/io/detail/board_tiles.hpp"

namespace bfspath {

/// A board as it was read. `tiles` is a state of `sliding_puzzle(rows, cols)`.
struct board_entry {
  int rows = 0;
  int cols = 0;
  std::string tiles;
  std::size_t line = 0;
};

namespace detail {

class board_reader {
 public:
  /// With no `frame`, each board is square and shows its own size.
  board_reader(std::istream& in, std::optional<puzzle_frame> frame) : source_(in), given_(frame) {}

  std::vector<board_entry> read() {
    if (starts_with_title()) lines_.pop_front();
    std::vector<board_entry> boards;
    while (!pending_.empty() || !line(0).empty()) {
      boards.push_back(read_board(given_ && !pending_.empty() ? *given_ : open_board()));
    }
    if (boards.empty()) fail(source_.place(), "there is no board in the input");
    return boards;
  }

 private:
  /// The tokens of a line that is still unread; none past the end.
  const std::vector<token>& line(std::size_t ahead) {
    while (lines_.size() <= ahead) lines_.push_back(read_tokens(source_));
    return lines_[ahead];
  }

  std::vector<token> tiles_on(std::size_t ahead) { return cut_into_tiles(line(ahead), given_); }

  /// A title is a line of words. On a large board capitals are tiles, so one word of them is a
  /// title only where it is not as long as the line below.
  bool starts_with_title() {
    const std::vector<token>& first = line(0);
    const auto words = static_cast<std::size_t>(std::count_if(first.begin(), first.end(), is_word));
    if (words == 0 || 4 * words < first.size() || line(1).empty()) return false;
    const auto is_prose = [](char symbol) { return is_lowercase(symbol) && symbol != 'x'; };
    const auto has_prose = [&](const token& word) { return count_in(word.text, is_prose) > 1; };
    if (std::any_of(first.begin(), first.end(), has_prose)) return true;
    if (first.size() > 1) return !are_run_together(first);
    return count_in(first[0].text, is_digit) < 3 && tiles_on(0).size() != tiles_on(1).size();
  }

  static bool is_word(const token& word) {
    const std::size_t letters = count_in(word.text, is_letter);
    return letters >= 2 && letters > count_in(word.text, is_digit);
  }

  /// A lone number is a side if the next line is a row or a whole board of that size.
  std::optional<std::size_t> side_line() {
    const std::size_t side = line(0).size() == 1 ? to_number(line(0)[0].text).value_or(0) : 0;
    if (side < 2 || side > puzzle_frame::longest_side) return std::nullopt;
    if (!given_ && line(0)[0].text.size() == 1) return side;
    if (given_ && (given_->rows() != side || given_->cols() != side)) return std::nullopt;
    const std::size_t next = tiles_on(1).size();
    return next == side || next == side * side ? std::optional(side) : std::nullopt;
  }

  /// Four tiles are a whole board, unless they head four rows with tiles that a 2x2 cannot have.
  bool heads_rows(std::size_t width) {
    bool large_tile = false;
    for (std::size_t ahead = 0; ahead < width; ++ahead) {
      const std::vector<token> tiles = tiles_on(ahead);
      if (tiles.empty()) break;
      for (const token& tile : tiles) {
        large_tile = large_tile || (tiles.size() == width && tile.text != "X" &&
                                    tile_value(tile.text).value_or(0) >= width + 2);
      }
    }
    return large_tile;
  }

  /// Reads what stands above a board's tiles, and returns its size.
  puzzle_frame open_board() {
    if (const std::optional<std::size_t> side = side_line()) {
      lines_.pop_front();
      return {*side, *side};
    }
    const std::size_t width = tiles_on(0).size();
    const text_place at = line(0)[0].at;
    if (given_) {
      if (width > 1 && width == given_->rows() && width != given_->cols() && given_->cols() > 1) {
        fail(at, "a row of " + counted(width, "tile") + ", but the size given has " +
                     counted(given_->cols(), "column"));
      }
      return *given_;
    }
    const bool could_be_row = width >= 2 && width <= puzzle_frame::longest_side;
    for (std::size_t side = 2; side <= puzzle_frame::longest_side; ++side) {
      if (side * side == width && !(could_be_row && heads_rows(width))) return {side, side};
    }
    if (!could_be_row || line(1).empty() || (width > 4 && !heads_rows(width))) {
      fail(at, counted(width, "tile") + " cannot make a square board; for another, give its size");
    }
    return {width, width};
  }

  board_entry read_board(const puzzle_frame& frame) {
    std::vector<token> tiles = std::exchange(pending_, {});
    while (tiles.size() < frame.cells() && !line(0).empty()) {
      const std::vector<token> more = cut_into_tiles(line(0), frame);
      lines_.pop_front();
      if (!given_ && more.size() != frame.cols() &&
          (more.size() != frame.cells() || !tiles.empty())) {
        fail(more.back().at, "a row of " + counted(more.size(), "tile") + ", expected " +
                                 std::to_string(frame.cols()));
      }
      tiles.insert(tiles.end(), more.begin(), more.end());
    }
    if (tiles.empty()) fail(source_.place(), "a side with no board under it");
    if (tiles.size() > frame.cells()) {
      pending_.assign(tiles.begin() + static_cast<std::ptrdiff_t>(frame.cells()), tiles.end());
      tiles.resize(frame.cells());
    }
    return {static_cast<int>(frame.rows()), static_cast<int>(frame.cols()),
            to_board(tiles, frame.cells()), tiles[0].at.line};
  }

  scanner source_;
  std::optional<puzzle_frame> given_;
  std::deque<std::vector<token>> lines_;
  std::vector<token> pending_;  // The rest of a line on which a board of a given size ended.
};

}  // namespace detail

/// Reads square boards, to the end of the stream. Throws `parse_error`.
[[nodiscard]] inline std::vector<board_entry> read_boards(std::istream& in) {
  return detail::board_reader(in, std::nullopt).read();
}

/// Reads boards of one size, whose tiles may be in any spacing. Throws `parse_error`.
[[nodiscard]] inline std::vector<board_entry> read_boards(std::istream& in, int rows, int cols) {
  return detail::board_reader(in, detail::puzzle_frame(rows, cols)).read();
}

}  // namespace bfspath
