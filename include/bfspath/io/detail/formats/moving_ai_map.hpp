#pragma once

// A map of the Moving AI benchmarks: four lines of keywords, and then characters.

#include <cstddef>
#include <string>
#include <vector>

#include "bfspath/io/detail/formats/characters.hpp"

namespace bfspath::detail {

/// Water, `W`, cannot be entered from land, so it is a wall.
inline constexpr alphabet moving_ai_cells{".GSgs", "@OTWotw", "", "", "one of . G S @ O T W"};

/// Reads a line of `length` tokens that starts with `keyword`, and returns the last.
inline token read_keyword_line(scanner& source, const std::string& keyword, std::size_t length) {
  const std::vector<token> words = read_tokens(source);
  if (words.size() != length || words[0].text != keyword) {
    fail(words.empty() ? source.place() : words[0].at, "expected the '" + keyword + "' line");
  }
  return words.back();
}

inline bool is_moving_ai(grid_input& in) {
  return is_keyword_line(lines_ahead(in.source, 1)[0], "type");
}

inline maze_file read_moving_ai(grid_input& in) {
  read_keyword_line(in.source, "type", 2);
  const token height = read_keyword_line(in.source, "height", 2);
  const token width = read_keyword_line(in.source, "width", 2);
  in.cells.expect({number_in(height), number_in(width)}, height.at);
  read_keyword_line(in.source, "map", 1);
  return character_reader(in, moving_ai_cells).read();
}

}  // namespace bfspath::detail
