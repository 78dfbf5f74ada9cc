// Prints a shortest way across a rink of `.` (ice) and `*` (rock), counting cells from 1.

#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  try {
    const auto rink = bfspath::read_grid(std::cin, bfspath::grid_layout::rink);
    if (rink.grid.rows() == 0) return 0;

    const auto found = bfspath::solve(rink.grid, rink.start, rink.goal);
    if (!found) std::cout << "no path\n";
    for (const auto [row, col] : found.path) std::cout << row + 1 << ' ' << col + 1 << '\n';
  } catch (const bfspath::parse_error& error) {
    std::cerr << "skates: " << error.what() << '\n';
    return 2;
  }
}
