// A way round a wall, with and without diagonal steps.

#include <bfspath/grid/solve.hpp>
#include <iostream>

int main() {
  bfspath::grid_map map(3, 4);
  for (int row = 0; row < 2; ++row) map.set_wall({row, 1}, true);
  std::cout << bfspath::solve(map, {0, 0}, {0, 3}).length() << ':';
  const auto found = bfspath::solve(map, {0, 0}, {2, 3}, bfspath::diagonal::always);
  for (const bfspath::cell at : found.path) std::cout << ' ' << at.row << at.col;
  std::cout << '\n';
}
