// Moves that are free and moves that cost: cross a map, breaking the fewest walls.

#include <bfspath/bfspath.hpp>
#include <iostream>
#include <string_view>

int main() {
  using bfspath::cell;
  constexpr std::string_view tiles =
      "..##..#."
      "#.##.###"
      "..#..##."
      ".####.#.";
  const bfspath::grid_map anywhere(4, 8);
  const auto is_wall = [&](cell at) {
    const int index = at.row * anywhere.cols() + at.col;
    return tiles[static_cast<std::size_t>(index)] == '#';
  };

  const auto found = bfspath::bfs_path_01(cell{0, 0}, anywhere.neighbors(), cell{3, 7},
                                          [&](cell /*from*/, cell to) { return is_wall(to); });
  std::cout << "break " << found.cost << " walls:";
  for (const cell at : found.path) {
    if (is_wall(at)) std::cout << ' ' << at.row << ',' << at.col;
  }
  std::cout << '\n';
}
