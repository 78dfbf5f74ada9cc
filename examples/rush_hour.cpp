// Labelled moves: solves Rush Hour. Each word of the input is a 6x6 board, row after row, with `o`
// for an empty cell, `x` for a wall and a capital for each vehicle. `A` must reach the right edge.

#include <bfspath/bfspath.hpp>
#include <iostream>
#include <string>
#include <vector>

constexpr std::size_t side = 6;

struct slide {
  char vehicle;
  int cells;  // Positive to the right or down.
};

/// Adds each place that the vehicle between `back` and `front` can reach in one direction.
void drive(std::string board, std::size_t back, std::size_t front, int direction, auto& add) {
  const bool across = back / side == front / side;
  const std::size_t step = across ? 1 : side;
  const std::size_t edge = direction > 0 ? side - 1 : 0;
  for (int cells = direction; (across ? front % side : front / side) != edge; cells += direction) {
    front = direction > 0 ? front + step : front - step;
    if (board[front] != 'o') return;
    std::swap(board[back], board[front]);
    back = direction > 0 ? back + step : back - step;
    add(board, slide{board[front], cells});
  }
}

int main() {
  const auto slides = [](const std::string& board, auto&& add) {
    for (std::size_t first = 0; first < board.size(); ++first) {
      if (board[first] == 'o' || board[first] == 'x' || board.find(board[first]) != first) continue;
      drive(board, first, board.rfind(board[first]), +1, add);
      drive(board, board.rfind(board[first]), first, -1, add);
    }
  };
  const auto is_out = [](const std::string& board) { return board.rfind('A') % side == side - 1; };

  for (std::string board; std::cin >> board;) {
    if (board.size() != side * side || board.find("AA") == std::string::npos) {
      std::cerr << "rush_hour: a board has 36 cells, with AA among them\n";
      return 2;
    }
    const auto found = bfspath::bfs_path(board, slides, is_out);
    std::cout << (found ? std::to_string(found.length()) : "unsolvable");
    for (const slide move :
         bfspath::moves_along<slide>(found.path, slides).value_or(std::vector<slide>())) {
      std::cout << ' ' << move.vehicle << (move.cells > 0 ? "+" : "") << move.cells;
    }
    std::cout << '\n';
  }
}
