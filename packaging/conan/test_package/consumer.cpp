// Solves a maze and a board. Every way of taking the library is tested with this program.

#include <bfspath/bfspath.hpp>
#include <iostream>

int main() {
  bfspath::grid_map maze(3, 3);
  maze.set_wall({0, 1}, true);
  const auto walk = bfspath::solve(maze, {0, 0}, {0, 2});
  const auto slides = bfspath::solve(bfspath::sliding_puzzle(3, 3), "23415x768");
  std::cout << "bfspath " << BFSPATH_VERSION_MAJOR << '.' << BFSPATH_VERSION_MINOR << '.'
            << BFSPATH_VERSION_PATCH << ": " << walk.length() << ", " << slides.length() << '\n';
  return walk.length() == 4 && slides.length() == 19 ? 0 : 1;
}
