#pragma once

// Cuts a file of boards into lines of tokens, and tokens into tiles. An innermost list in brackets
// becomes one line, however it was laid out. A list of such rows records its size on its first row.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <istream>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/io/detail/title.hpp"
#include "bfspath/puzzle/sliding_puzzle.hpp"

namespace bfspath::detail {

/// 0 for the blank, else the tile's number. Tiles from 10 to 35 may be written as capitals.
inline std::optional<std::size_t> tile_value(std::string_view tile) {
  if (tile == "x" || tile == "X" || tile == "_" || tile == "*") return 0;
  if (tile.size() == 1 && tile[0] >= 'A' && tile[0] <= 'Z') {
    return static_cast<std::size_t>(sliding_puzzle::tile_number(tile[0]));
  }
  return to_number(tile);
}

/// Whether each token is a row, or a board, of one-character tiles: `123 456 78x`.
inline bool are_run_together(const std::vector<token>& words) {
  if (words.size() < 2) return true;
  const auto like_first = [&](const token& word) {
    return word.text.size() == words[0].text.size();
  };
  return words[0].text.size() > 2 && std::all_of(words.begin(), words.end(), like_first);
}

/// A token for each tile of a line, on a board whose size may be unknown yet.
inline std::vector<token> cut_into_tiles(const std::vector<token>& words,
                                         const std::optional<puzzle_frame>& frame) {
  const bool has_blank_as_ten =
      frame && frame->cells() == 10 && words.size() == frame->cols() &&
      std::ranges::count(words, std::string_view("10"), &token::text) == 1;
  const bool single_digits =
      frame && frame->cells() <= 10 && words.size() != frame->cells() && !has_blank_as_ten;
  const bool lone_number =
      frame && frame->cols() != 2 && words.size() == 1 && words[0].text.size() == 2;
  if (!single_digits && (lone_number || !are_run_together(words))) return words;
  std::vector<token> tiles;
  for (const token& word : words) {
    for (std::size_t at = 0; at < word.text.size(); ++at) {
      tiles.push_back({word.text.substr(at, 1), {word.at.line, word.at.column + at}});
    }
  }
  return tiles;
}

/// The state of a board of `cells` cells, each tile of which must appear once.
inline std::string to_board(const std::vector<token>& tiles, std::size_t cells) {
  // From 34 cells on, X is a tile as well; it is the blank only where there is no other.
  constexpr auto tile_x = static_cast<std::size_t>(sliding_puzzle::tile_number('X'));
  const auto is_blank_tile = [](const token& tile) { return tile_value(tile.text) == 0U; };
  const auto is_other_blank = [&](const token& tile) {
    return tile.text != "X" && is_blank_tile(tile);
  };
  const bool x_is_tile = cells > tile_x && std::ranges::any_of(tiles, is_other_blank);
  // On a board with no other blank, the tile whose number is `cells` is the blank.
  const std::size_t most = std::ranges::any_of(tiles, is_blank_tile) ? cells - 1 : cells;
  const std::string whose = " in the board that starts on line " + std::to_string(tiles[0].at.line);
  std::string board;
  for (const token& tile : tiles) {
    const std::size_t value =
        x_is_tile && tile.text == "X" ? tile_x : tile_value(tile.text).value_or(SIZE_MAX);
    if (value > most) {
      const char* const advice = to_number(tile.text) ? "; for a larger board, give its size" : "";
      fail(tile.at, "unknown tile " + shown(tile.text) + "; expected 1 to " +
                        std::to_string(cells - 1) + ", or x for the blank" + advice);
    }
    const char symbol = sliding_puzzle::tile(static_cast<int>(value % cells));
    if (board.find(symbol) != std::string::npos) {
      fail(tile.at, "a repeated tile " + shown(tile.text) + whose);
    }
    board += symbol;
  }
  if (board.size() < cells) {
    fail(tiles.back().at, "a missing tile: " + counted(board.size(), "tile") + whose +
                              ", expected " + std::to_string(cells));
  }
  return board;
}

/// Whether the tiles are the blank and 1 to size - 1, each once.
inline bool is_board(const std::vector<token>& tiles) {
  std::vector<bool> seen(tiles.size());
  for (const token& tile : tiles) {
    const std::size_t value = tile_value(tile.text).value_or(SIZE_MAX);
    if (value > tiles.size() || seen[value % tiles.size()]) return false;
    seen[value % tiles.size()] = true;
  }
  return true;
}

inline bool is_board_size(std::size_t rows, std::size_t cols) {
  return rows * cols >= 2 && (std::max)(rows, cols) <= puzzle_frame::longest_side;
}

class board_lines {
 public:
  board_lines(std::istream& in, const std::optional<puzzle_frame>& given) : source_(in) {
    if (starts_with_title(given)) read_tokens(source_);
  }

  /// The tokens of a line that is still unread; none past the end.
  const std::vector<token>& operator[](std::size_t ahead) { return line(ahead).words; }
  /// The size of the list of rows that the next line begins.
  const std::optional<puzzle_frame>& listed_size() { return line(0).size; }
  void pop() { lines_.pop_front(); }
  [[nodiscard]] text_place place() const { return source_.place(); }

 private:
  static constexpr std::string_view brackets = "[({])}";
  static constexpr std::size_t kinds_of_bracket = 3;

  struct board_line {
    std::vector<token> words;
    std::optional<puzzle_frame> size{};
  };

  /// Where a list starts in a line, after what names it, as in `int board[3][3] = {`.
  static std::size_t list_start(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return 0;
    const std::size_t opening = line.find_first_of(brackets.substr(0, kinds_of_bracket), equals);
    return opening == std::string_view::npos ? 0 : opening;
  }

  static std::vector<token> words_of(std::string line, std::size_t number) {
    line.replace(0, list_start(line), list_start(line), ' ');
    std::ranges::replace(line, '\'', ' ');
    std::vector<token> words = split(line, number, brackets);
    for (token& word : words) {
      if (word.text == "-1") word.text = "x";
    }
    return words;
  }

  /// Capitals are tiles only on a board that is large enough to have them.
  bool starts_with_title(const std::optional<puzzle_frame>& given) {
    const std::vector<std::string_view> text = lines_ahead(source_, 2);
    if (text[1].empty() || list_start(text[0]) > 0) return false;
    const std::vector<token> tiles = cut_into_tiles(split(text[0]), given);
    std::set<std::size_t> numbers;  // A repeated number, as in "Size 3 3", counts once.
    for (const token& word : split(text[0]).size() > 1 ? split(text[0]) : tiles) {
      if (const std::optional<std::size_t> number = to_number(word.text)) numbers.insert(*number);
    }
    const row_likeness like{tiles.size(), numbers.size(),
                            cut_into_tiles(split(text[1]), given).size()};
    const std::size_t rows = like.width == like.width_below ? like.width : 1;
    const std::size_t cells = given ? given->cells() : rows * like.width;
    return is_title(text[0], like, [&](std::string_view letter) {
      return tile_value(letter).value_or(cells) < cells;
    });
  }

  const board_line& line(std::size_t ahead) {
    while (lines_.size() <= ahead) {
      if (source_.at_end()) {
        if (!closers_.empty()) fail(source_.place(), "the list is never closed");
        lines_.emplace_back();
      }
      const std::size_t number = source_.place().line;
      for (token& word : words_of(source_.read_line(), number)) take(std::move(word));
      if (closers_.empty() && !row_.empty()) lines_.push_back({std::exchange(row_, {})});
    }
    return lines_[ahead];
  }

  void take(token word) {
    const std::size_t bracket = brackets.find(word.text[0]);
    if (bracket == std::string_view::npos) {
      if (!rows_.empty() && closers_.size() != row_depth_) fail(word.at, "a tile outside the rows");
      row_.push_back(std::move(word));
    } else if (bracket < kinds_of_bracket) {
      if (!row_.empty()) fail(word.at, "a list among the tiles");
      closers_ += brackets[bracket + kinds_of_bracket];
    } else {
      if (!closers_.ends_with(word.text)) fail(word.at, shown(word.text) + " closes no list");
      close_list();
    }
  }

  void close_list() {
    const bool is_row = !row_.empty();
    if (is_row) {
      rows_.push_back(std::exchange(row_, {}));
      row_depth_ = closers_.size();
    }
    closers_.pop_back();
    if (rows_.empty() || (is_row && !closers_.empty())) return;
    const std::size_t cols = rows_[0].size();
    const bool are_boards =
        rows_.size() > 1 && cols > 3 && is_board(rows_[0]) && is_board(rows_[1]);
    const bool are_rows = rows_.size() > 1 && is_board_size(rows_.size(), cols) && !are_boards;
    const std::size_t first = lines_.size();
    for (std::vector<token>& row : rows_) lines_.push_back({std::move(row)});
    if (are_rows) lines_[first].size.emplace(rows_.size(), cols);
    rows_.clear();
  }

  scanner source_;
  std::deque<board_line> lines_;
  std::string closers_;  // The closing bracket of each open list.
  std::vector<token> row_;
  std::vector<std::vector<token>> rows_;
  std::size_t row_depth_ = 0;
};

}  // namespace bfspath::detail
