#pragma once

// A table with a row on each line. A row's values are separated by spaces, tabs, commas or
// semicolons, or are one character each with no separator.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/grid_input.hpp"

namespace bfspath::detail {

class matrix_reader {
 public:
  matrix_reader(grid_input& in, const alphabet& cells)
      : in_(&in),
        values_(in.legend_of(cells, symbol_kind::values)),
        characters_(in.legend_of(cells)),
        bits_are_usual_(values_["0"].kind == role::open && values_["1"].kind == role::wall) {}

  /// A first line that could be a header or a row is read as a row, and decided at the end.
  maze_file read_with_any_header() {
    const std::vector<std::string_view> lines = lines_ahead(in_->source, 2);
    const std::string_view first = lines[0];
    const std::optional<grid_size> header = as_header(first);
    const bool in_doubt =
        header && (could_be_row(first, values_) || is_row_of_digits(first, lines[1]));
    if (header && !in_doubt) read_header(*in_, split(first).size());
    return read(in_doubt && header->rows > 0 ? header : std::nullopt);
  }

  maze_file read(std::optional<grid_size> doubtful_header = std::nullopt) {
    while (!in_->source.at_end()) {
      const std::string_view first = next_value(1);
      in_->cells.end_row(is_run_together(first) ? read_run() : read_values(first));
    }
    if (doubtful_header) in_->cells.settle_header(*doubtful_header);
    return in_->cells.finish(in_->source.place());
  }

 private:
  /// Whether the line is a row of digits and not a header: a single number that is too long for a
  /// side, or is as long as the row below and too large to be its width.
  static bool is_row_of_digits(std::string_view line, std::string_view below) {
    const std::vector<token> words = split(line);
    const std::size_t digits = words[0].text.size();
    return words.size() == 1 && to_number(words[0].text) > digits && digits > 1 &&
           (digits > 5 || trimmed(line).size() == trimmed(below).size());
  }

  /// Moves up to the next value, which is empty at the end of the line. Two commas in a row are
  /// refused as an empty value. `commas` is 1 at the start of a line, to refuse a leading one too.
  std::string_view next_value(std::size_t commas) {
    scanner& source = in_->source;
    for (; is_separator(source.window()[0]); source.skip_in_line(1)) {
      if (source.window()[0] == ',' || source.window()[0] == ';') ++commas;
    }
    const std::string_view ahead = source.window().substr(0, longest_value);
    const std::string_view value = ahead.substr(0, ahead.find_first_of(" \t,;\"\n"));
    if (commas > 1 && !value.empty())
      fail(source.place(), "an empty value before this one; fill in the open cells too");
    return value;
  }

  /// A token alone on its line is a run of cells, unless it is a number such as -1 or 1.0. So 1E1
  /// is three cells if each of its characters is a cell.
  bool is_run_together(std::string_view first) {
    if (first.size() < 2) return false;
    if (first.size() == longest_value) return true;
    const std::string_view rest = in_->source.window().substr(first.size());
    const auto is_cell = [&](char symbol) {
      return is_digit(symbol) || values_.lists({&symbol, 1});
    };
    return is_blank(rest.substr(0, rest.find('\n'))) &&
           (std::ranges::all_of(first, is_cell) || !values_.knows(first));
  }

  /// Like `read_values`, it reads to the end of the line, and returns the place after the last
  /// cell.
  text_place read_run() {
    text_place end = in_->source.place();
    in_->source.read_characters([&](std::string_view character, const text_place& at) {
      if (is_separator(character[0])) return;
      if (at.column != end.column) fail(at, "some values are separated, and others run together");
      in_->cells.add(characters_.at(character, at), at);
      end.column += character.size();
    });
    return end;
  }

  text_place read_values(std::string_view value) {
    scanner& source = in_->source;
    text_place end = source.place();
    for (; !value.empty(); value = next_value(0)) {
      if (value.size() == longest_value) fail(source.place(), "this value is too long");
      in_->cells.add(values_.at(value, source.place()), source.place());
      source.skip_in_line(value.size());
      while (bits_are_usual_ && take_evenly_separated_bits()) {
      }
      end = source.place();
    }
    source.skip(1);
    return end;
  }

  /// Fast path: most rows repeat one separator and a bit, so up to 64 such cells are read at once.
  bool take_evenly_separated_bits() {
    const std::string_view ahead = in_->source.window();
    const char gap = ahead[0];
    if (!is_separator(gap)) return false;
    const std::size_t most =
        std::min<std::size_t>((ahead.size() - 1) / 2, in_->cells.room_in_word());
    std::uint64_t walls = 0;
    std::size_t count = 0;
    for (; count < most && is_bit(ahead[2 * count + 1]) && ahead[2 * count + 2] == gap; ++count) {
      walls |= static_cast<std::uint64_t>(ahead[2 * count + 1] == '1') << count;
    }
    if (count > 0) in_->cells.add_bits(walls, count, in_->source.place());
    in_->source.skip_in_line(2 * count);
    return count > 0;
  }

  grid_input* in_;
  legend values_;
  legend characters_;
  bool bits_are_usual_;
};

/// Such as `S,.,#`, from a spreadsheet.
inline bool is_comma_separated(std::string_view row, const grid_input& in) {
  const std::size_t comma = row.find_first_of(",;");
  const std::vector<token> words = split(row);
  return comma != std::string_view::npos && words.size() > 1 &&
         first_character(words[0].text) == words[0].text &&
         !in.legend_of(drawn_cells).lists(row.substr(comma, 1));
}

inline bool is_table_of_characters(grid_input& in) {
  const std::vector<std::string_view> rows = rows_ahead(in, 2);
  return is_comma_separated(rows[0], in) && std::ranges::none_of(rows, has_numbers);
}

inline bool is_matrix(grid_input& in) {
  const std::string_view row = rows_ahead(in, 1)[0];
  return row.empty() || has_numbers(row) || is_comma_separated(row, in);
}

inline maze_file read_matrix(grid_input& in) {
  return matrix_reader(in, is_table_of_characters(in) ? drawn_cells : binary_cells)
      .read_with_any_header();
}

}  // namespace bfspath::detail
