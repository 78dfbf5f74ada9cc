#include <bfspath/io/read_grid.hpp>
#include <tuple>

#include "fuzz.hpp"
#include "text/read_maze.hpp"

void fuzz::run(const std::string& bytes) {
  using enum bfspath::grid_layout;
  // The options that read the most: a format that is never guessed, and a legend that takes all.
  for (const cli::text_flags& options : {cli::text_flags{},
                                         {.format = "costs"},
                                         {.open = ".1", .goal = "2"},
                                         {.wall = "-9--1,54-83,x"}}) {
    check_reader(bytes, [&](std::istream& in) {
      const cli::text_maze maze = cli::read_maze(in, options);
      for (const bfspath::cell start : maze.starts) expect(maze.grid.is_open(start));
      for (const bfspath::cell goal : maze.goals) expect(maze.grid.is_open(goal));
      for (const double cost : maze.real_costs) expect(cost > 0 && cost <= cli::highest_cell_cost);
      return std::tuple(maze.grid, maze.starts, maze.goals, maze.water, maze.real_costs,
                        maze.lone_wall);
    });
  }
  for (const bfspath::grid_layout layout : {any, square_matrix, rink}) {
    check_reader(bytes, [&](std::istream& in) {
      const auto [grid, start, goal] = bfspath::read_grid(in, layout);
      const auto cells =
          static_cast<std::size_t>(grid.rows()) * static_cast<std::size_t>(grid.cols());
      expect(cells <= bytes.size());
      expect(cells == 0 || (grid.contains(start) && grid.contains(goal)));
      return std::tuple(grid, start, goal);
    });
  }
}
