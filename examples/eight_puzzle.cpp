// For each 8-puzzle, prints the fewest moves of the blank that lead to 12345678x.

#include <bfspath/io.hpp>
#include <bfspath/puzzle.hpp>
#include <iostream>

int main() {
  try {
    const bfspath::sliding_puzzle puzzle(3, 3);
    for (const auto& board : bfspath::read_boards(std::cin, 3, 3)) {
      if (!puzzle.solvable(board.tiles)) {
        std::cout << "unsolvable\n";
        continue;
      }
      const auto found = bfspath::bfs_path(board.tiles, puzzle.neighbors(), puzzle.goal());
      if (const auto moves = bfspath::moves_along<char>(found.path, puzzle.neighbors())) {
        for (const char move : *moves) std::cout << move;
      }
      std::cout << '\n';
    }
  } catch (const bfspath::parse_error& error) {
    std::cerr << "eight_puzzle: " << error.what() << '\n';
    return 2;
  }
}
