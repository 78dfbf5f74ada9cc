#pragma once

// A maze drawn with a character for each cell, side by side or with a space after each.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/grid_input.hpp"

namespace bfspath::detail {

/// The first cell of a row stands in the column `indent`, from 0, and the others `pitch` apart.
struct cell_spacing {
  std::size_t indent = 0;
  std::size_t pitch = 1;
};

/// A space is held back until something follows it, since at the end of a line only the shape of
/// the grid can tell whether it is a cell.
class character_reader {
 public:
  character_reader(grid_input& in, const alphabet& cells, cell_spacing spacing = {})
      : in_(&in), symbols_(in.legend_of(cells)), spacing_(spacing) {}

  maze_file read() {
    while (!in_->source.at_end()) {
      end_ = in_->source.place();
      spaces_ = 0;
      separators_ = spacing_.indent;
      tab_seen_ = false;
      in_->source.read_characters(
          [this](std::string_view character, const text_place& at) { take(character, at); });
      const std::size_t blanks =
          spaces_ > separators_ ? spaces_ - separators_ + spacing_.pitch - 1 : 0;
      in_->cells.end_row(end_, blanks / spacing_.pitch);
    }
    const bool space_is_open = symbols_[" "].kind == role::open;
    return in_->cells.finish(in_->source.place(), space_is_open && (drew_spaces_ || !drew_dots_));
  }

 private:
  BFSPATH_DETAIL_INLINE void take(std::string_view character, const text_place& at) {
    if (is_space(character[0])) {
      tab_seen_ = tab_seen_ || character[0] == '\t';
      if (!tab_seen_) ++spaces_;
      return;
    }
    if (spaces_ != separators_ || tab_seen_) take_held_spaces(at);
    in_->cells.add(symbols_.at(character, at), at);
    drew_dots_ |= character[0] == '.';
    end_.column = at.column + character.size();
    spaces_ = 0;
    separators_ = spacing_.pitch - 1;
  }

  void take_held_spaces(const text_place& at) {
    const bool only_indents = !symbols_.knows(" ") && in_->cells.cells_in_row() == 0;
    if (only_indents) {
      tab_seen_ = false;
      return;
    }
    if (tab_seen_) fail({at.line, end_.column + spaces_}, "a tab among the cells; use spaces");
    if (spaces_ < separators_ || (spaces_ - separators_) % spacing_.pitch != 0) {
      fail(at, "this cell is out of step; the cells before it stand in every second column");
    }
    drew_spaces_ = true;
    const meaning blank = symbols_.at(" ", end_);
    for (; spaces_ > separators_; spaces_ -= spacing_.pitch) in_->cells.add(blank, at);
  }

  grid_input* in_;
  legend symbols_;
  cell_spacing spacing_;
  text_place end_;              // Just past the row's last cell.
  std::size_t spaces_ = 0;      // The spaces since that cell.
  std::size_t separators_ = 0;  // How many of those only separate cells.
  bool tab_seen_ = false;
  bool drew_spaces_ = false;
  bool drew_dots_ = false;
};

/// Reads the header, if any. If digits are cells, a single number as long as the next line is a row
/// instead.
inline void read_any_header(grid_input& in) {
  const std::vector<std::string_view> lines = lines_ahead(in.source, 2);
  if (!as_header(lines[0])) return;
  const std::size_t numbers = split(lines[0]).size();
  const bool is_row = numbers == 1 && trimmed(lines[0]).size() == trimmed(lines[1]).size() &&
                      could_be_row(lines[0], in.legend_of(drawn_cells));
  if (!is_row) read_header(in, numbers);
}

inline maze_file read_characters(grid_input& in) {
  read_any_header(in);
  return character_reader(in, drawn_cells).read();
}

/// The first rows, as far as the scanner's window holds them.
inline std::vector<std::string_view> sample_rows(grid_input& in) {
  constexpr std::size_t plenty = 1024;
  std::vector<std::string_view> rows = rows_ahead(in, plenty);
  std::erase(rows, std::string_view());
  return rows;
}

inline std::size_t least_indent(const std::vector<std::string_view>& rows) {
  std::size_t indent = scanner::window_size;
  for (const std::string_view row : rows) indent = (std::min)(indent, row.find_first_not_of(' '));
  return indent;
}

/// Whether every second column is blank, in two rows or more, with a dot or three cells in a row.
inline bool is_spaced(grid_input& in) {
  const std::vector<std::string_view> rows = sample_rows(in);
  const std::size_t indent = least_indent(rows);
  bool is_evident = false;
  for (const std::string_view row : rows) {
    std::size_t column = 0;
    std::size_t cells = 0;
    for (const std::string_view character : characters_of(trimmed(row).substr(indent))) {
      if (column++ % 2 == 1 && character != " ") return false;
      if (character != " ") is_evident |= ++cells == 3 || character == ".";
    }
  }
  const bool fills_window = rows.size() == 1 && rows[0].size() > scanner::window_size / 2;
  return is_evident && (rows.size() > 1 || fills_window);
}

inline maze_file read_spaced(grid_input& in) {
  const std::size_t indent = least_indent(sample_rows(in));
  read_any_header(in);
  return character_reader(in, drawn_cells, {indent, 2}).read();
}

}  // namespace bfspath::detail
