#pragma once

// Tells the layout of a grid from its first lines, and hands it to the reader for that layout.

#include <cstddef>
#include <istream>
#include <optional>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/rows.hpp"
#include "bfspath/io/detail/source_code.hpp"
#include "bfspath/io/moving_ai.hpp"

namespace bfspath {

enum class grid_layout {
  any,            ///< Whichever the text turns out to be.
  square_matrix,  ///< `n`, then n rows of n values: 0 open, 1 wall.
  rink,           ///< `rows cols`, then the rows: `.` open, `*` wall.
};

namespace detail {

/// The size that a line of one or two numbers would give as a header.
inline std::optional<sheet_size> as_header(std::string_view line) {
  const std::vector<token> words = split(line, 0);
  if (words.empty() || words.size() > 2) return std::nullopt;
  const std::optional<std::size_t> rows = to_number(words.front().text);
  const std::optional<std::size_t> cols = to_number(words.back().text);
  if (!rows || !cols) return std::nullopt;
  return sheet_size{*rows, *cols};
}

inline bool is_drawn(char symbol) {
  return symbol != ' ' && drawn_alphabet[symbol] != meaning::unknown;
}

inline bool is_matrix_row(std::string_view line) {
  return count_in(line, is_digit) > count_in(line, is_drawn);
}

/// Whether a line that reads as a header also reads as a matrix row.
inline bool could_be_row(std::string_view line) {
  const std::size_t bits = count_in(line, is_bit);
  const std::size_t words = split(line, 0).size();
  return bits == count_in(line, is_digit) && (words == 1 || words == bits);
}

/// A title has a word in it. So may a damaged first row, but that is mostly made of cells, and
/// has about as many of them as the row below it.
inline bool is_title(std::string_view line, std::string_view below) {
  const std::size_t strangers =
      count_in(line, [](char symbol) { return is_letter(symbol) && !is_drawn(symbol); });
  if (strangers == 0) return false;
  if (is_keyword_line(below, "type") || (as_header(below) && !could_be_row(below))) return true;
  if (count_in(line, is_letter) < 2) return false;
  const auto is_cell = is_matrix_row(below) ? +[](char c) { return is_bit(c); } : is_drawn;
  std::size_t cells = 0;
  for (const token& word : split(line, 0)) {
    const bool has_number = count_in(word.text, is_digit) > count_in(word.text, is_bit);
    if (!has_number) cells += count_in(word.text, is_cell);
  }
  if (2 * cells < count_in(below, is_cell) && (cells < 2 || strangers > 2)) return true;
  return 2 * cells < strangers || (cells < strangers && split(line, 0).size() <= 2);
}

inline void skip_title(scanner& source, grid_layout layout) {
  const std::vector<std::string_view> lines = lines_ahead(source, 2);
  if (lines[1].empty() || is_keyword_line(lines[0], "type")) return;
  const bool header_follows =
      layout != grid_layout::any && count_in(lines[0], is_letter) >= 2 && as_header(lines[1]);
  if (header_follows || is_title(lines[0], lines[1])) read_tokens(source);
}

/// Reads `n` or `rows cols`, whichever has `numbers` numbers.
inline void read_header(scanner& source, std::size_t numbers, grid_builder& cells) {
  const std::vector<token> words = read_tokens(source);
  if (words.size() != numbers) {
    fail(words.empty() ? source.place() : words[0].at,
         numbers == 1 ? "expected the size n on a line of its own"
                      : "expected the numbers of rows and columns on a line of their own");
  }
  cells.expect({number_in(words.front()), number_in(words.back())}, words[0].at);
}

inline grid_file read_matrix(scanner& source, grid_builder& cells,
                             std::optional<sheet_size> maybe_header) {
  while (!source.at_end()) read_matrix_row(source, cells);
  if (maybe_header) cells.settle_header(*maybe_header);
  return cells.finish(source.place());
}

inline grid_file read_any_grid(scanner& source, grid_builder& cells) {
  const std::vector<std::string_view> lines = lines_ahead(source, 2);
  if (is_keyword_line(lines[0], "type")) return read_moving_ai(source, cells);
  const std::optional<sheet_size> header = as_header(lines[0]);
  const bool matrix =
      header ? lines[1].empty() || is_matrix_row(lines[1]) : is_matrix_row(lines[0]);
  if (header && matrix && could_be_row(lines[0])) {
    return read_matrix(source, cells, header->rows > 0 ? header : std::nullopt);
  }
  if (header) read_header(source, split(lines[0], 0).size(), cells);
  if (matrix) return read_matrix(source, cells, std::nullopt);
  return character_rows(drawn_alphabet, cells).read(source);
}

inline grid_file read_grid_into(grid_builder& cells, std::istream& in, grid_layout layout) {
  scanner source(in);
  if (layout == grid_layout::any) {
    if (const std::optional<std::size_t> opening = find_list(source.window())) {
      return source_code_reader(source, *opening).read();
    }
  }
  skip_title(source, layout);
  if (layout == grid_layout::any) return read_any_grid(source, cells);
  read_header(source, layout == grid_layout::rink ? 2 : 1, cells);
  if (layout == grid_layout::square_matrix) return read_matrix(source, cells, std::nullopt);
  return character_rows(rink_alphabet, cells).read(source);
}

/// In a Moving AI map, water is passable only from water, so it is a map of its own.
struct land_and_water {
  grid_map land;
  std::optional<grid_map> water;
};

inline land_and_water read_land_and_water(std::istream& in) {
  grid_builder cells;
  land_and_water maps{read_grid_into(cells, in, grid_layout::any).grid, std::nullopt};
  maps.water = cells.water_beside(maps.land);
  return maps;
}

}  // namespace detail

/// Reads one grid, to the end of the stream. Throws `parse_error`.
[[nodiscard]] inline grid_file read_grid(std::istream& in, grid_layout layout = grid_layout::any) {
  detail::grid_builder cells;
  return detail::read_grid_into(cells, in, layout);
}

}  // namespace bfspath
