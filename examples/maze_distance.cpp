// Prints the fewest moves across a square 0/1 maze, from top left to bottom right, or -1.

#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <iostream>

int main() {
  try {
    const auto maze = bfspath::read_grid(std::cin, bfspath::grid_layout::square_matrix);
    if (const auto found = bfspath::solve(maze.grid, maze.start, maze.goal)) {
      std::cout << found.length() << '\n';
    } else {
      std::cout << "-1\n";
    }
  } catch (const bfspath::parse_error& error) {
    std::cerr << "maze_distance: " << error.what() << '\n';
    return 2;
  }
}
