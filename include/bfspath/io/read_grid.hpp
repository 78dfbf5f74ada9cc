#pragma once

// Reads a maze in whichever of the formats in `grid_formats` it turns out to be.

#include <algorithm>
#include <array>
#include <istream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/io/detail/formats/characters.hpp"
#include "bfspath/io/detail/formats/list.hpp"
#include "bfspath/io/detail/formats/matrix.hpp"
#include "bfspath/io/detail/formats/moving_ai_map.hpp"
#include "bfspath/io/detail/formats/pbm.hpp"

namespace bfspath {

/// A grid as it was read. Without marks, the ends are the top left and bottom right corners.
struct grid_file {
  grid_map grid;
  cell start;
  cell goal;
};

enum class grid_layout {
  any,            ///< Whichever the text turns out to be.
  square_matrix,  ///< `n`, then n rows of n values: 0 open, 1 wall.
  rink,           ///< `rows cols`, then the rows: `.` open, `*` wall.
};

namespace detail {

inline constexpr std::string_view room_posts = "+o";

/// Whether walls are drawn between the cells, as in `+--+--+`. They are not if `-` is a cell.
inline bool is_rooms(grid_input& in) {
  const std::vector<std::string_view> lines = lines_ahead(in.source, 2);
  const legend cells = in.legend_of(drawn_cells);
  std::string top(trimmed(lines[0]));
  // A mark in the top wall is a mistake, but the maze is still one of rooms.
  if (!cells.takes_anything())
    std::erase_if(top, [&](char symbol) { return cells.is_mark({&symbol, 1}); });
  return top.find_first_not_of("+o- ") == std::string_view::npos &&
         top.find_first_of(room_posts) != top.find_last_of(room_posts) &&
         lines[1].find('|') != std::string_view::npos && !cells.lists("-");
}

inline maze_file refuse_rooms(grid_input& /*in*/) {
  fail({}, "this maze has walls between its cells, which a grid_map cannot hold");
}

struct grid_format {
  std::string_view name;
  bool (*recognises)(grid_input&);
  maze_file (*read)(grid_input&);
  bool announces_itself = false;  ///< It is recognised before a title is looked for.
};

/// The first format that recognises a text reads it. The last one accepts any text.
inline constexpr std::array<grid_format, 7> grid_formats{{
    {"list", is_list, read_list, true},
    {"moving-ai", is_moving_ai, read_moving_ai, true},
    {"pbm", is_pbm, read_pbm, true},
    {"rooms", is_rooms, refuse_rooms, true},
    {"matrix", is_matrix, read_matrix},
    {"spaced", is_spaced, read_spaced},
    {"characters", [](grid_input& /*in*/) { return true; }, read_characters},
}};

/// Moves into a Markdown code block, which may have a title above it and a language after its
/// fence.
inline void enter_code_fence(grid_input& in) {
  const std::vector<std::string_view> lines = lines_ahead(in.source, 2);
  const legend cells = in.legend_of(drawn_cells);
  const bool has_title =
      find_prose(lines[0], [&](std::string_view one) { return cells.lists(one); }).has_word;
  for (std::size_t above = 0; above <= (has_title ? 1U : 0U); ++above) {
    const std::vector<token> words = split(lines[above]);
    const std::string fence = words.empty() ? "" : words[0].text.substr(0, 3);
    // Tildes are often cells, such as water.
    if (fence == "```" ? cells.lists("`") : fence != "~~~" || cells.knows("~")) continue;
    const auto is_in_opening = [&](char symbol) {
      return symbol == fence[0] || symbol == '+' || is_letter(symbol) || is_space(symbol);
    };
    if (!std::ranges::all_of(lines[above], is_in_opening)) return;
    for (std::size_t line = 0; line <= above; ++line) read_tokens(in.source);
    in.source.end_at(fence);
    return;
  }
}

inline void skip_title(grid_input& in) {
  while (in.source.window().starts_with('\n')) in.source.skip(1);
  const bool is_announced = std::ranges::any_of(grid_formats, [&](const grid_format& format) {
    return format.announces_itself && format.recognises(in);
  });
  if (!is_announced && starts_with_title(in)) read_tokens(in.source);
}

inline const grid_format& recognise_format(grid_input& in) {
  return *std::ranges::find_if(grid_formats,
                               [&](const grid_format& format) { return format.recognises(in); });
}

inline maze_file read_any_layout(grid_input& in) {
  enter_code_fence(in);
  skip_title(in);
  return recognise_format(in).read(in);
}

/// These layouts always have a header, so letters above it can only be a title.
inline maze_file read_classic_layout(grid_input& in, grid_layout layout) {
  const std::vector<std::string_view> lines = lines_ahead(in.source, 2);
  if (count_in(lines[0], is_letter) > 0 && as_header(lines[1])) read_tokens(in.source);
  read_header(in, layout == grid_layout::rink ? 2 : 1);
  return layout == grid_layout::rink
             ? character_reader(in, {".", "*", "", "", ". (open) or * (wall)"}).read()
             : matrix_reader(in, {"0", "1", "", "", "0 or 1"}).read();
}

}  // namespace detail

/// Reads one grid, to the end of the stream. Throws `parse_error`.
[[nodiscard]] inline grid_file read_grid(std::istream& in, grid_layout layout = grid_layout::any) {
  detail::grid_input input(in);
  detail::maze_file maze = layout == grid_layout::any ? detail::read_any_layout(input)
                                                      : detail::read_classic_layout(input, layout);
  const cell corner(maze.grid.rows() - 1, maze.grid.cols() - 1);
  return {std::move(maze.grid), maze.starts.empty() ? cell(0, 0) : maze.starts[0],
          maze.goals.empty() ? corner : maze.goals[0]};
}

}  // namespace bfspath
