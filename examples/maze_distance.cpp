// Prints the fewest moves across a 0/1 maze, from top left to bottom right, or -1.

#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <iostream>

#include "classic_maze.hpp"

int main() {
  std::ios::sync_with_stdio(false);
  try {
    const auto maze = read_classic_maze(std::cin);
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
