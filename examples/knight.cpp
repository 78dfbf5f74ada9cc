// The smallest use: a knight's fewest moves between opposite corners of a chessboard.

#include <bfspath/bfspath.hpp>
#include <iostream>

int main() {
  using bfspath::cell;
  const bfspath::grid_map board(8, 8);
  const auto leaps = [&](cell from, auto&& add) {
    for (const cell leap :
         {cell{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}) {
      const cell to{from.row + leap.row, from.col + leap.col};
      if (board.contains(to)) add(to);
    }
  };

  const auto found = bfspath::bfs_path(cell{0, 0}, leaps, cell{7, 7});
  std::cout << found.length() << " moves:";
  for (const cell at : found.path) std::cout << ' ' << "abcdefgh"[at.col] << at.row + 1;
  std::cout << '\n';
}
