// Worlds that need no adapter: each is a few lines that say where one can go from a place.

#include <algorithm>
#include <array>
#include <bfspath/bfspath.hpp>
#include <iostream>
#include <set>
#include <utility>

using bfspath::cell;

struct voxel {
  int x, y, z;
};

int main() {
  const bfspath::grid_map board(8, 8);

  // Hexagons, in axial coordinates.
  const auto hex = [&](cell at, auto&& add) {
    for (const cell step : {cell{-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}}) {
      if (const cell to{at.row + step.row, at.col + step.col}; board.is_open(to)) add(to);
    }
  };
  std::cout << "hex " << bfspath::bfs_path({0, 7}, hex, {7, 0}).length() << '\n';

  // A map that wraps round at its edges.
  const auto wrapped = [](cell at) {
    return std::array{cell{(at.row + 1) % 8, at.col}, cell{(at.row + 7) % 8, at.col},
                      cell{at.row, (at.col + 1) % 8}, cell{at.row, (at.col + 7) % 8}};
  };
  std::cout << "wrap-around " << bfspath::bfs_path({0, 7}, wrapped, {7, 0}).length() << '\n';

  // Three dimensions, with no edge, and a floor that has one hole.
  const auto fly = [](voxel at, auto&& add) {
    for (const int way : {-1, 1}) {
      add({at.x + way, at.y, at.z});
      add({at.x, at.y + way, at.z});
      if (std::min(at.z, at.z + way) != 0 || (at.x == 3 && at.y == 3))
        add({at.x, at.y, at.z + way});
    }
  };
  std::cout << "3-D " << bfspath::bfs_path(voxel{0, 0, 0}, fly, {0, 0, 1}).length() << '\n';

  // Thin walls, which lie between two cells.
  const std::set<std::pair<cell, cell>> fences{{{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}};
  const auto walk = [&](cell at, auto&& add) {
    board.neighbors()(at, [&](cell to, char move) {
      if (!fences.contains(std::minmax(at, to))) add(to, move);
    });
  };
  std::cout << "thin walls " << bfspath::bfs_path({0, 0}, walk, {0, 1}).length() << '\n';
}
