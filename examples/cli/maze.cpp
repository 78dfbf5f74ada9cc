#include "maze.hpp"

#include <algorithm>
#include <bfspath/grid.hpp>
#include <iostream>
#include <utility>
#include <vector>

#include "files.hpp"

namespace cli {
namespace {

std::vector<cell> path_to_nearest_goal(const maze& given, bfspath::grid_moves moves) {
  std::vector<cell> starts = given.starts;
  std::erase_if(starts, [&](cell at) { return !given.grid.is_open(at); });
  if (starts.empty()) return {};
  if (given.has_costs() || moves.diagonal_cost != 1) {
    const bfspath::grid_field field = costs_from_starts(given, moves);
    return field.path(std::ranges::min(given.goals, {}, [&](cell at) { return field.cost(at); }))
        .path;
  }
  if (starts.size() == 1 && given.goals.size() == 1)
    return solve(given.grid, starts[0], given.goals[0], moves.diagonals).path;
  const auto is_goal = [&](cell at) { return std::ranges::binary_search(given.goals, at); };
  return bfspath::bfs_path(bfspath::from_any(starts), given.grid.neighbors(moves.diagonals),
                           is_goal)
      .path;
}

/// The two kinds of step are summed apart, so that whole costs add up exactly.
double cost_along(const maze& given, const std::vector<cell>& path, double diagonal_cost) {
  long double straight = 0;
  long double slanted = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const cell from = path[step - 1];
    const cell to = path[step];
    (from.row == to.row || from.col == to.col ? straight : slanted) += given.cost(to);
  }
  return static_cast<double>(straight) + static_cast<double>(slanted) * diagonal_cost;
}

bfspath::grid_moves moves_of(const maze_options& options) {
  return {options.rule, options.diagonal_cost.value_or(1)};
}

/// Empty if the maze lacks an end.
std::optional<maze_answer> answer_to(maze& given, const maze_options& options) {
  if (!choose_ends(given, options)) return std::nullopt;
  if (options.inflate) {
    grid_map inflated = inflate_walls(given.grid, *options.inflate);
    given.before_inflating = std::exchange(given.grid, std::move(inflated));
  }
  close_outside(given.grid, given.bounds);  // Only now, since a margin is no wall to keep clear of.
  maze_answer found{path_to_nearest_goal(given, moves_of(options))};
  found.cost = cost_along(given, found.path, moves_of(options).diagonal_cost);
  return found;
}

/// Empty unless a picture has a path at a lower threshold.
std::string advice_on_threshold(const maze& given, const maze_options& options) {
  for (const auto& [threshold, read] : given.at_lower_thresholds) {
    maze lighter = read();
    if (const auto found = answer_to(lighter, options); found && !found->path.empty())
      return "light grey counts as wall; --threshold " + std::to_string(threshold) +
             " opens it, and gives a path";
  }
  return "";
}

}  // namespace

bfspath::grid_field costs_from_starts(const maze& given, bfspath::grid_moves moves,
                                      const bfspath::cost_limits& limit) {
  bfspath::grid_field field;
  if (given.real_costs.empty()) {
    field.fill_from(given.grid, given.starts, moves, limit);
  } else {
    const bfspath::grid_view view(
        given.grid.rows(), given.grid.cols(), [&](cell at) { return given.grid.is_open(at); },
        [&](cell at) { return given.cost(at); });
    field.fill_from(view, given.starts, moves, limit);
  }
  return field;
}

exit_code run(const maze_options& options) {
  maze given = read_input(options.file, [&](std::istream& in) { return load_maze(in, options); });
  const std::optional<maze_answer> found = answer_to(given, options);
  const std::string advice =
      found && !found->path.empty() ? "" : advice_on_threshold(given, options);
  if (!found) {
    throw failure(input_name(options.file) +
                  ": the border does not show the two ends; give --from and --to" +
                  (advice.empty() ? "" : " (" + advice + ")"));
  }
  if (options.image) write_output(*options.image, draw_picture(given, *found, moves_of(options)));
  report_walled_ends(given, options);
  if (found->path.empty()) {
    if (!advice.empty()) std::cerr << "bfspath: " << advice << '\n';
    std::cout << "no path\n";
    return no_answer;
  }
  print_answer(given, *found, options);
  return answered;
}

}  // namespace cli
