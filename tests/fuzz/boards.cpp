#include <bfspath/io/read_boards.hpp>
#include <utility>

#include "fuzz.hpp"

void fuzz::run(const std::string& bytes) {
  for (const std::pair<int, int>& size :
       {std::pair{0, 0}, {3, 3}, {2, 3}, {1, 1}, {4, 4}, {6, 7}}) {
    check_reader(bytes, [&](std::istream& in) {
      std::string all;
      for (const bfspath::board_entry& board :
           size.first == 0 ? bfspath::read_boards(in)
                           : bfspath::read_boards(in, size.first, size.second)) {
        expect(bfspath::sliding_puzzle(board.rows, board.cols).is_board(board.tiles));
        all += board.tiles;
      }
      expect(!all.empty() && all.size() <= bytes.size());
      return all;
    });
  }
}
