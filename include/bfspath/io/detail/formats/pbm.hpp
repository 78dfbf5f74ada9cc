#pragma once

// A plain PBM picture: `P1`, the width, the height, and a bit for each pixel in any spacing.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/grid_input.hpp"

namespace bfspath::detail {

/// `P1` alone may be a title, so both sides must follow. A title may also stand above a count of
/// rows, so a height on a later line than the width must not look like the start of a row.
inline bool is_pbm(grid_input& in) {
  constexpr std::size_t room_for_comments = 16;
  std::vector<token> words;
  bool sides_are_apart = false;
  for (const std::string_view line : lines_ahead(in.source, room_for_comments)) {
    if (words.size() > 2) break;
    sides_are_apart = words.size() == 2;
    for (token& word : split(line.substr(0, line.find('#')))) words.push_back(std::move(word));
  }
  if (words.size() < 3 || words[0].text != "P1") return false;
  if (!sides_are_apart) return true;
  const std::string& height = words[2].text;
  return std::ranges::all_of(words[1].text + height, is_digit) && !height.starts_with('0') &&
         (height != "1" || words.size() == 3);
}

inline token read_pbm_word(scanner& source) {
  skip_comments(source);
  const std::string_view ahead = source.window().substr(0, longest_value);
  token word{std::string(ahead.substr(0, ahead.find_first_of(" \t\n#"))), source.place()};
  source.skip_in_line(word.text.size());
  return word;
}

inline maze_file read_pbm(grid_input& in) {
  const token magic = read_pbm_word(in.source);
  if (magic.text != "P1") fail(magic.at, "expected P1, with which a plain PBM starts");
  const std::size_t width = number_in(read_pbm_word(in.source));
  in.cells.expect({number_in(read_pbm_word(in.source)), width}, magic.at);
  const legend pixels = in.legend_of({"0", "1", "", "", "0 or 1"});
  for (skip_comments(in.source); !in.source.at_end(); skip_comments(in.source)) {
    const text_place at = in.source.place();
    in.cells.add(pixels.at(in.source.window().substr(0, 1), at), at);
    in.source.skip_in_line(1);
    if (in.cells.cells_in_row() == width) in.cells.end_row(at);
  }
  in.cells.end_row(in.source.place());
  return in.cells.finish(in.source.place());
}

}  // namespace bfspath::detail
