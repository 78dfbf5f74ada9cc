#pragma once

// The lines of a file of boards, as tokens. An innermost list in brackets becomes one line, however
// it was laid out, and a list of such rows gives its size to the first of them.

#include <algorithm>
#include <cstddef>
#include <deque>
#include <istream>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/io/detail/board_tiles.hpp"
#include "bfspath/io/detail/title.hpp"

namespace bfspath::detail {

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
    std::set<std::size_t> numbers;  // One that is repeated, as in "Size 3 3", is no second tile.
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
  std::string closers_;  // The bracket that each open list waits for.
  std::vector<token> row_;
  std::vector<std::vector<token>> rows_;
  std::size_t row_depth_ = 0;
};

}  // namespace bfspath::detail
