// Prints a shortest path across a 0/1 maze, from top left to bottom right.

#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <iostream>

#include "classic_maze.hpp"

int main() {
  std::ios::sync_with_stdio(false);
  try {
    const auto maze = read_classic_maze(std::cin);
    if (maze.grid.rows() == 0) return 0;

    const auto found = bfspath::solve(maze.grid, maze.start, maze.goal);
    if (!found) std::cout << "no path\n";
    for (const bfspath::cell at : found.path) std::cout << at.row << ' ' << at.col << '\n';
  } catch (const bfspath::parse_error& error) {
    std::cerr << "maze_path: " << error.what() << '\n';
    return 2;
  }
}
