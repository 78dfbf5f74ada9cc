#pragma once

// How the readers of grids, boards and scenarios distinguish a title from the first row. A doubtful
// line counts as a row, since a bad row gets an error message, while a title is skipped silently.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/tokens.hpp"

namespace bfspath::detail {

/// How much a line resembles a row, counted in the cells, tiles or fields of its reader.
struct row_likeness {
  std::size_t width;
  std::size_t cells;  ///< How much of that width could stand in a row.
  std::size_t width_below;
};

/// The ordinary words of a line, found as runs of letters.
struct prose {
  std::size_t letters = 0;  ///< In the runs that have two different letters, not both cells.
  bool has_word = false;    ///< A run with two different letters, of which neither is a cell.
};

template <class IsCell>
prose find_prose(std::string_view line, IsCell is_cell) {
  const auto is_text = [](std::string_view character) { return is_letter(character[0]); };
  const std::vector<std::string_view> characters = characters_of(line);
  prose found;
  for (auto end = characters.begin(); end != characters.end();) {
    const auto begin = std::find_if(end, characters.end(), is_text);
    end = std::find_if_not(begin, characters.end(), is_text);
    const auto non_cell = std::find_if_not(begin, end, is_cell);
    if (non_cell == end || std::count(begin, end, *non_cell) == end - begin) continue;
    found.letters += static_cast<std::size_t>(end - begin);
    found.has_word |= std::any_of(non_cell, end, [&](std::string_view letter) {
      return letter != *non_cell && !is_cell(letter);
    });
  }
  return found;
}

/// A line as wide as the row below it is a row, unless it holds a word. A line that is mostly cells
/// is also a row, though perhaps a malformed one.
template <class IsCell>
bool is_title(std::string_view line, row_likeness like, IsCell is_cell) {
  const bool is_row_and_word = like.cells == like.width_below && like.width == like.cells + 1;
  if (is_row_and_word && like.cells > 2) return false;
  if (like.width != like.width_below) {
    std::string letters(line);
    std::erase_if(letters, is_separator);  // Headings such as "x,y" count too.
    const std::size_t count = find_prose(letters, is_cell).letters;
    return count > 0 && (2 * like.cells < like.width_below || like.cells < count);
  }
  return find_prose(line, is_cell).has_word && 2 * like.cells <= like.width;
}

}  // namespace bfspath::detail
