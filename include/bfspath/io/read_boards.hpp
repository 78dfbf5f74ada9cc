#pragma once

// Reads the boards of sliding puzzles, as a stream of tiles. Lines matter only for telling the
// size.

#include <algorithm>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bfspath/io/detail/board_lines.hpp"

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
  /// With no `frame`, each board shows its own size.
  board_reader(std::istream& in, std::optional<puzzle_frame> frame)
      : lines_(in, frame), given_(frame) {}

  std::vector<board_entry> read() {
    std::vector<board_entry> boards;
    while (!pending_.empty() || !lines_[0].empty()) {
      boards.push_back(read_board(given_ && !pending_.empty() ? *given_ : open_board()));
    }
    if (boards.empty()) fail(lines_.place(), "there is no board in the input");
    return boards;
  }

 private:
  std::vector<token> tiles_on(std::size_t ahead) { return cut_into_tiles(lines_[ahead], given_); }

  /// Whether the lines ahead, read as tiles only, begin with a board of `cells` cells.
  bool begins_board(std::size_t cells) {
    std::vector<token> tiles;
    for (std::size_t ahead = 0; tiles.size() < cells && !lines_[ahead].empty(); ++ahead) {
      for (token& tile : tiles_on(ahead)) tiles.push_back(std::move(tile));
    }
    tiles.resize(cells);
    return is_board(tiles);
  }

  /// A line of one or two numbers is a side, or rows and columns, unless it is the start of a
  /// board.
  std::optional<puzzle_frame> size_line() {
    const std::vector<token>& words = lines_[0];
    const std::size_t rows = to_number(words.front().text).value_or(0);
    const std::size_t cols = to_number(words.back().text).value_or(0);
    if (words.size() > 2 || !is_board_size(rows, cols)) return std::nullopt;
    const puzzle_frame size(rows, cols);
    const std::size_t next = cut_into_tiles(lines_[1], size).size();
    const bool fits = next == cols || next == size.cells() || next == 1;
    if (given_) {
      const bool is_side = words.size() == 1 && fits && next > 1;
      return is_given(size) && (is_side || !begins_board(size.cells())) ? given_ : std::nullopt;
    }
    if (words.size() == 1 && words[0].text.size() == 1) return size;
    const bool is_two_by_two = tiles_on(1).size() == 2 && begins_board(4);
    return fits && (!is_two_by_two || (cols == 2 && heads_rows(2, rows + 1, 5)))
               ? std::optional(size)
               : std::nullopt;
  }

  [[nodiscard]] bool is_given(const puzzle_frame& size) const {
    return given_ && given_->rows() == size.rows() && given_->cols() == size.cols();
  }

  /// Whether the next `count` lines have a row of `width` with a tile that is `large` or more.
  bool heads_rows(std::size_t width, std::size_t count, std::size_t large) {
    const auto is_large = [&](const token& tile) {
      return tile.text != "X" && tile_value(tile.text).value_or(0) >= large;
    };
    for (std::size_t ahead = 0; ahead < count; ++ahead) {
      const std::vector<token> tiles = tiles_on(ahead);
      if (tiles.size() == width && std::ranges::any_of(tiles, is_large)) return true;
    }
    return false;
  }

  /// Four tiles are a whole board, unless they head four rows with tiles that a 2x2 cannot have.
  bool heads_square(std::size_t side) { return heads_rows(side, side, side + 2); }

  /// Reads what stands above a board's tiles, and returns its size.
  puzzle_frame open_board() {
    if (const std::optional<puzzle_frame> listed = lines_.listed_size()) {
      if (given_ && !is_given(*listed))
        fail(lines_[0][0].at, "this list does not have the size given");
      return *listed;
    }
    if (const std::optional<puzzle_frame> size = size_line()) {
      lines_.pop();
      return *size;
    }
    const std::size_t width = tiles_on(0).size();
    const text_place at = lines_[0][0].at;
    if (given_) {
      if (width > 1 && width == given_->rows() && width != given_->cols() && given_->cols() > 1) {
        fail(at, "a row of " + counted(width, "tile") + ", but the size given has " +
                     counted(given_->cols(), "column"));
      }
      return *given_;
    }
    const bool could_be_row = width >= 2 && width <= puzzle_frame::longest_side;
    for (std::size_t side = 2; side <= puzzle_frame::longest_side; ++side) {
      if (side * side == width && !(could_be_row && heads_square(width))) return {side, side};
    }
    if (!could_be_row || lines_[1].empty() || (width > 4 && !heads_square(width))) {
      fail(at, counted(width, "tile") + " cannot make a square board; for another, give its size");
    }
    return {width, width};
  }

  board_entry read_board(const puzzle_frame& frame) {
    std::vector<token> tiles = std::exchange(pending_, {});
    std::size_t width = frame.cols();  // Unless the first line has one tile, or all of them.
    while (tiles.size() < frame.cells() && !lines_[0].empty()) {
      const std::vector<token> more = cut_into_tiles(lines_[0], frame);
      lines_.pop();
      if (tiles.empty() && (more.size() == 1 || more.size() == frame.cells())) width = more.size();
      if (!given_ && more.size() != width) {
        fail(more.back().at,
             "a row of " + counted(more.size(), "tile") + ", expected " + std::to_string(width));
      }
      tiles.insert(tiles.end(), more.begin(), more.end());
    }
    if (tiles.empty()) fail(lines_.place(), "a side with no board under it");
    if (tiles.size() > frame.cells()) {
      pending_.assign(tiles.begin() + static_cast<std::ptrdiff_t>(frame.cells()), tiles.end());
      tiles.resize(frame.cells());
    }
    return {static_cast<int>(frame.rows()), static_cast<int>(frame.cols()),
            to_board(tiles, frame.cells()), tiles[0].at.line};
  }

  board_lines lines_;
  std::optional<puzzle_frame> given_;
  std::vector<token> pending_;  // The rest of a line on which a board of a given size ended.
};

}  // namespace detail

/// Reads boards that are square or state their size, to the end of the stream. Throws
/// `parse_error`.
[[nodiscard]] inline std::vector<board_entry> read_boards(std::istream& in) {
  return detail::board_reader(in, std::nullopt).read();
}

/// Reads boards of one size, whose tiles may be in any spacing. Throws `parse_error`.
[[nodiscard]] inline std::vector<board_entry> read_boards(std::istream& in, int rows, int cols) {
  return detail::board_reader(in, detail::puzzle_frame(rows, cols)).read();
}

}  // namespace bfspath
