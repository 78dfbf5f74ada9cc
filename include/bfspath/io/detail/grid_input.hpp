#pragma once

// The state that every grid format reads from and writes to, and the rules for the two lines that
// may stand above the rows: a title, and a header that gives the size.

#include <algorithm>
#include <cstddef>
#include <functional>
#include <istream>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/io/detail/grid_builder.hpp"
#include "bfspath/io/detail/title.hpp"

namespace bfspath::detail {

struct grid_input {
  explicit grid_input(std::istream& in, bool several_ends = false)
      : source(in), cells(several_ends) {}

  [[nodiscard]] legend legend_of(const alphabet& letters,
                                 symbol_kind kind = symbol_kind::characters) const {
    legend symbols(letters);
    if (amend_legend) amend_legend(symbols, letters, kind);
    return symbols;
  }

  scanner source;
  grid_builder cells;
  /// If set, it may redefine the symbols of each legend before that is used.
  std::function<void(legend&, const alphabet&, symbol_kind)> amend_legend;
  /// The symbols that a row of numbers may hold, to distinguish it from a title.
  const alphabet* numbers = &binary_cells;
};

/// The size that a line of one or two numbers would give as a header.
inline std::optional<grid_size> as_header(std::string_view line) {
  const std::vector<token> words = split(line);
  if (words.empty() || words.size() > 2) return std::nullopt;
  const std::optional<std::size_t> rows = to_number(words.front().text);
  const std::optional<std::size_t> cols = to_number(words.back().text);
  if (!rows || !cols) return std::nullopt;
  return grid_size{*rows, *cols};
}

/// Whether a line that reads as a header also reads as a row of a matrix.
inline bool could_be_row(std::string_view line, const legend& values) {
  const std::vector<token> words = split(line);
  if (words.size() == 2) return values.knows(words[0].text) && values.knows(words[1].text);
  return std::ranges::all_of(characters_of(words[0].text),
                             [&](std::string_view digit) { return values.knows(digit); });
}

/// Reads `n` or `rows cols`, whichever has `numbers` numbers.
inline void read_header(grid_input& in, std::size_t numbers) {
  const std::vector<token> words = read_tokens(in.source);
  if (words.size() != numbers) {
    fail(words.empty() ? in.source.place() : words[0].at,
         numbers == 1 ? "expected the size n on a line of its own"
                      : "expected the numbers of rows and columns on a line of their own");
  }
  in.cells.expect({number_in(words.front()), number_in(words.back())}, words[0].at);
}

/// The next `count` lines that are not blank, less one that may be a header.
inline std::vector<std::string_view> rows_ahead(grid_input& in, std::size_t count) {
  std::vector<std::string_view> lines = lines_ahead(in.source, count + 1);
  lines.erase(as_header(lines[0]) ? lines.begin() : lines.end() - 1);
  return lines;
}

/// Whether a row has digits, and no fewer than it has characters of a drawing.
inline bool has_numbers(std::string_view row) {
  const auto is_drawn = [](char symbol) {
    return std::string_view(".#*X%").find(symbol) != std::string_view::npos;
  };
  return count_in(row, is_digit) >= std::max<std::size_t>(count_in(row, is_drawn), 1);
}

inline row_likeness likeness_to_values(std::string_view line, std::string_view below,
                                       const legend& values) {
  const std::vector<token> words = split(line);
  const auto cells =
      std::ranges::count_if(words, [&](const token& word) { return values.knows(word.text); });
  return {words.size(), static_cast<std::size_t>(cells), split(below).size()};
}

/// Dates, and letters that the row below does not have, are not counted as cells.
inline row_likeness likeness_to_characters(std::string_view line, std::string_view below,
                                           const legend& symbols) {
  row_likeness like{characters_of(trimmed(line)).size(), 0, characters_of(trimmed(below)).size()};
  for (const token& word : split(line)) {
    const bool is_date = count_in(word.text, is_digit) > count_in(word.text, is_bit) ||
                         word.text.find_first_of("-:/") != std::string::npos;
    if (is_date) continue;
    for (const std::string_view one : characters_of(word.text)) {
      const bool is_usual = !is_letter(one[0]) || below.find(one) != std::string_view::npos;
      if (is_usual && symbols.lists(one)) ++like.cells;
    }
  }
  return like;
}

/// `A,B,C` and so on, as a spreadsheet heads its columns. Two alone may be a start and a goal.
inline bool is_column_letters(std::string_view line) {
  const std::vector<token> words = split(line);
  char letter = count_in(line, is_lowercase) > 0 ? 'a' : 'A';
  for (const token& word : words) {
    if (word.text != std::string{letter++}) return false;
    if (!is_letter(letter)) break;  // The headings after Z are not checked.
  }
  return words.size() > 2;
}

inline bool starts_with_title(grid_input& in) {
  const std::vector<std::string_view> lines = lines_ahead(in.source, 2);
  const auto [line, below] = std::pair(lines[0], lines[1]);
  if (below.empty() || count_in(line, is_letter) == 0) return false;
  const bool numeric = has_numbers(below);
  if (numeric && is_column_letters(line)) return true;
  const legend cells =
      numeric ? in.legend_of(*in.numbers, symbol_kind::values) : in.legend_of(drawn_cells);
  if (is_keyword_line(below, "type") || (as_header(below) && !could_be_row(below, cells))) {
    return true;
  }
  const bool is_separated = split(below).size() > 1 && (numeric || below.find(',') != below.npos);
  const row_likeness like = is_separated ? likeness_to_values(line, below, cells)
                                         : likeness_to_characters(line, below, cells);
  const bool all_are_cells =
      cells.takes_anything() && !is_separated && like.width == like.width_below;
  const auto is_listed = [&](std::string_view one) { return is_space(one[0]) || cells.lists(one); };
  // Among numbers a letter is a mark, and a row is not made of marks and other letters alone.
  const bool none_are_cells =
      numeric && like.cells == 0 && !std::ranges::all_of(characters_of(line), is_listed);
  return is_title(line, like, [&](std::string_view letter) {
    return all_are_cells || (!none_are_cells && is_listed(letter));
  });
}

}  // namespace bfspath::detail
