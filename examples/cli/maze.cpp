#include "maze.hpp"

#include <algorithm>
#include <bfspath/grid.hpp>
#include <iostream>
#include <utility>
#include <vector>

#include "files.hpp"

namespace cli {
namespace {

std::vector<cell> path_to_nearest_goal(const maze& given, cell start, bfspath::grid_moves moves) {
  if (!given.grid.is_open(start)) return {};
  if (given.has_costs() || moves.diagonal_cost != 1) {
    bfspath::grid_field field;
    field.fill_from(given.grid, start, moves);
    return field.path(std::ranges::min(given.goals, {}, [&](cell at) { return field.cost(at); }))
        .path;
  }
  if (given.goals.size() == 1)
    return solve(given.grid, start, given.goals[0], moves.diagonals).path;
  const auto is_goal = [&](cell at) { return std::ranges::binary_search(given.goals, at); };
  return bfspath::bfs_path(start, given.grid.neighbors(moves.diagonals), is_goal).path;
}

/// Summed in whole numbers, so that every decimal that is printed is right.
double cost_along(const grid_map& grid, const std::vector<cell>& path, double diagonal_cost) {
  std::int64_t straight = 0;
  std::int64_t slanted = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const cell from = path[step - 1];
    const cell to = path[step];
    (from.row == to.row || from.col == to.col ? straight : slanted) += grid.cost(to);
  }
  return static_cast<double>(straight) + static_cast<double>(slanted) * diagonal_cost;
}

}  // namespace

exit_code run(const maze_options& options) {
  if (options.image && is_input(*options.image, options.file)) {
    throw failure("--image " + *options.image + " would overwrite the input");
  }
  maze given = read_input(options.file, [&](std::istream& in) { return load_maze(in, options); });
  maze_answer found{choose_ends(given, options)};
  if (options.inflate) {
    grid_map inflated = inflate_walls(given.grid, *options.inflate);
    given.before_inflating = std::exchange(given.grid, std::move(inflated));
  }
  close_outside(given.grid, given.bounds);  // Only now, since a margin is no wall to keep clear of.

  const bfspath::grid_moves moves{options.rule, options.diagonal_cost.value_or(1)};
  found.path = path_to_nearest_goal(given, found.start, moves);
  found.cost = cost_along(given.grid, found.path, moves.diagonal_cost);
  if (options.image) write_output(*options.image, draw_picture(given, found, moves));
  report_walled_ends(given, found.start, options);
  if (found.path.empty()) {
    std::cout << "no path\n";
    return no_answer;
  }
  print_answer(given, found, options);
  return answered;
}

}  // namespace cli
