// A round robot's plan: make a costmap from each cell's distance to the walls, find the cheapest
// way for its centre, and cut that down to a few straight legs.

#include <bfspath/grid.hpp>
#include <iostream>
#include <string>
#include <vector>

int main() {
  using bfspath::cell;
  std::vector<std::string> room{"..........#...................",  //
                                "..........#...................",  //
                                "..............................",  //
                                "..........#........####.......",  //
                                "..........#........####.......",  //
                                "...................####.......",  //
                                "...................####.......",  //
                                "...................####.......",  //
                                "...................####......."};
  const auto spot = [&](cell at) -> char& {
    return room[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)];
  };
  const bfspath::grid_view seen(room.size(), room[0].size(),
                                [&](cell at) { return spot(at) != '#'; });

  constexpr double radius = 1.5;
  const bfspath::wall_distances clearance(seen);
  const bfspath::grid_view safe(
      seen.rows(), seen.cols(), [&](cell at) { return clearance(at) > radius; },
      [&](cell at) { return clearance(at) < 2 * radius ? 2.5 : 1.0; });
  const bfspath::grid_moves moves{.diagonals = bfspath::diagonal::no_corner, .least_cost = 1};
  const auto plan = bfspath::solve_cheapest(safe, {1, 1}, {7, 28}, moves);
  const std::vector<cell> waypoints = bfspath::smooth_path(safe, plan.path);

  for (cell at; at.row < safe.rows(); ++at.row) {
    for (at.col = 0; at.col < safe.cols(); ++at.col) {
      if (spot(at) == '.' && !safe.is_open(at)) spot(at) = '+';
    }
  }
  for (const cell at : waypoints) spot(at) = 'W';
  for (const std::string& row : room) std::cout << row << '\n';
  std::cout << "cost " << plan.cost << ", by";
  for (const cell at : waypoints) std::cout << ' ' << at.row << ',' << at.col;
  std::cout << '\n';
}
