// Some solution of random boards. The contenders' paths differ, so the answer is how many of them
// end at the goal, and their mean length is a counter of its own.

#include <algorithm>
#include <bfspath/puzzle.hpp>
#include <random>
#include <string>
#include <vector>

#include "measure.hpp"
#include "peers/staged_puzzle.hpp"

namespace bench {
namespace {

std::vector<std::string> random_boards(const bfspath::sliding_puzzle& puzzle) {
  std::mt19937 dice(1);
  std::vector<std::string> boards;
  for (std::string board = puzzle.goal(); boards.size() < 10;) {
    std::ranges::shuffle(board, dice);
    if (puzzle.solvable(board)) boards.push_back(board);
  }
  return boards;
}

void solve_all(State& state, const bfspath::sliding_puzzle& puzzle, auto path_from) {
  const std::vector<std::string> boards = random_boards(puzzle);
  std::size_t moves = 0;
  measure(state, [&] {
    moves = 0;
    return std::ranges::count_if(boards, [&](const std::string& board) {
      const std::vector<std::string> path = path_from(board);
      moves += path.size() - 1;
      return path.back() == puzzle.goal();
    });
  });
  state.counters["moves"] = static_cast<double>(moves) / static_cast<double>(boards.size());
}

void add_square(std::size_t side) {
  const bfspath::sliding_puzzle puzzle(side, side);
  const std::string workload = "any-" + std::to_string(side) + 'x' + std::to_string(side);
  add(workload + "/plain", [=](State& state) {
    peers::staged_puzzle plain(side, puzzle.goal());
    solve_all(state, puzzle, [&](const std::string& board) { return plain.path(board); });
  });
  add(workload + "/solve_any", [=](State& state) {
    solve_all(state, puzzle,
              [&](const std::string& board) { return solve_any(puzzle, board).path; });
  });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_square(5);
  bench::add_square(10);
  return bench::run(argc, argv);
}
