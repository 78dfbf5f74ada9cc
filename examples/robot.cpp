// A round robot's plan: grow the walls by its radius, find the shortest way for its centre, and cut
// that down to a few straight legs.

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

  const bfspath::grid_map safe = bfspath::inflate_walls(seen, 1.5);
  const auto plan = bfspath::solve_cheapest(safe, {1, 1}, {7, 28}, bfspath::diagonal::no_corner);
  const std::vector<cell> waypoints = bfspath::smooth_path(safe, plan.path);

  for (cell at; at.row < safe.rows(); ++at.row) {
    for (at.col = 0; at.col < safe.cols(); ++at.col) {
      if (spot(at) == '.' && !safe.is_open(at)) spot(at) = '+';
    }
  }
  for (const cell at : waypoints) spot(at) = 'W';
  for (const std::string& row : room) std::cout << row << '\n';
  std::cout << "length " << plan.cost << ", by";
  for (const cell at : waypoints) std::cout << ' ' << at.row << ',' << at.col;
  std::cout << '\n';
}
