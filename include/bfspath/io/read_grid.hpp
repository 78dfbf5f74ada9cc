#pragma once

#include <istream>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/io/detail/read_maze.hpp"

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

/// These layouts always have a header, so letters above it can only be a title.
inline maze_file read_classic_layout(std::istream& stream, grid_layout layout) {
  grid_input in(stream, {});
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
  detail::maze_file maze = layout == grid_layout::any
                               ? detail::read_maze(in, {.several_goals = false})
                               : detail::read_classic_layout(in, layout);
  if (maze.format == "rooms") {
    detail::fail({}, "this maze has walls between its cells, which a grid_map cannot hold");
  }
  const cell corner(maze.grid.rows() - 1, maze.grid.cols() - 1);
  return {std::move(maze.grid), maze.start.value_or(cell(0, 0)),
          maze.goals.empty() ? corner : maze.goals[0]};
}

}  // namespace bfspath
