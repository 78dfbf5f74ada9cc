#include <algorithm>
#include <bfspath/io.hpp>
#include <bfspath/puzzle.hpp>
#include <chrono>
#include <random>
#include <sstream>
#include <string>

#include "support/catch.hpp"
#include "support/data.hpp"
#include "support/layer_log.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

sliding_puzzle with_random_goal(int rows, int cols, std::mt19937& dice) {
  std::string goal = sliding_puzzle(rows, cols).goal();
  std::ranges::shuffle(goal, dice);
  return {rows, cols, goal};
}

/// A random walk that never undoes its last move, unless it must.
std::string scramble(const sliding_puzzle& puzzle, int moves, std::mt19937& dice) {
  std::string before;
  std::string board = puzzle.goal();
  for (; moves > 0; --moves) {
    std::vector<std::string> onward;
    puzzle.neighbors()(board, [&](const std::string& next, char) {
      if (next != before) onward.push_back(next);
    });
    if (!onward.empty()) before = std::exchange(board, onward[dice() % onward.size()]);
  }
  return board;
}

/// The length that `solve` gives, after checking every move.
std::size_t checked_length(const sliding_puzzle& puzzle, const std::string& board) {
  const result<std::string> answer = solve(puzzle, board);
  if (!answer) return no_path;
  REQUIRE(answer.path.front() == board);
  REQUIRE(answer.path.back() == puzzle.goal());
  REQUIRE(moves_along<char>(answer.path, puzzle.neighbors()).has_value());
  return answer.length();
}

std::size_t plain_length(const sliding_puzzle& puzzle, const std::string& board) {
  return bfs_path_bidirectional(board, puzzle.neighbors(), puzzle.goal(), puzzle.neighbors())
      .length();
}

}  // namespace

TEST_CASE("solve is as short as a plain search, for any size and goal") {
  std::mt19937 dice(20);
  for (int rows = 1; rows <= 10; ++rows) {
    for (int cols = 1; cols <= 10; ++cols) {
      const sliding_puzzle puzzle = with_random_goal(rows, cols, dice);
      const std::string board = scramble(puzzle, rows * cols <= 16 ? 24 : 14, dice);
      CAPTURE(rows, cols);
      REQUIRE(checked_length(puzzle, board) == plain_length(puzzle, board));
    }
  }
}

TEST_CASE("the bound that a board carries is the one worked out afresh") {
  std::mt19937 dice(21);
  const sliding_puzzle puzzle = with_random_goal(4, 5, dice);
  const detail::bounded_boards<36> boards(puzzle);
  for (int round = 0; round < 300; ++round) {
    boards(boards.pack(scramble(puzzle, round, dice)), [&](const auto& next) {
      REQUIRE(next.bound == boards.pack(boards.unpack(next)).bound);
    });
  }
  const sliding_puzzle eight(3, 3);
  CHECK(detail::bounded_boards<16>(eight).pack("32145678x").bound == 4 + 4);
}

TEST_CASE("pattern tables never overestimate, and beat the sum of distances") {
  std::mt19937 dice(22);
  for (const sliding_puzzle& puzzle : {sliding_puzzle(3, 3), with_random_goal(2, 4, dice)}) {
    const detail::puzzle_frame frame(puzzle.rows(), puzzle.cols());
    detail::pattern_tables tables(frame, puzzle.goal().find('x'));
    REQUIRE(tables.fill({}));
    const detail::packed_boards boards(puzzle);
    std::size_t too_high = 0;
    std::size_t bounds = 0;
    std::size_t distances = 0;
    for (const auto& [board, moves] : bfs_traverse(puzzle.goal(), puzzle.neighbors())) {
      const std::size_t bound = tables.bound(tables.place(boards.pack(board)));
      too_high += static_cast<std::size_t>(bound > moves);
      bounds += bound;
      for (std::size_t at = 0; at < board.size(); ++at) {
        if (board[at] != 'x') distances += frame.distance(at, puzzle.goal().find(board[at]));
      }
    }
    CHECK(too_high == 0);
    CHECK(bounds > distances);
  }
}

TEST_CASE("solve refuses without searching, and ends at its limits") {
  const sliding_puzzle fifteen(4, 4);
  CHECK(solve(fifteen, "123").status == invalid_input);
  CHECK(solve(fifteen, "123456789ABCDFEx").status == unreachable);
  CHECK(solve(fifteen, "123456789ABCDFEx").stats.discovered == 0);
  CHECK(checked_length({3, 3}, "8672543x1") == 31);

  std::mt19937 dice(23);
  for (const int side : {3, 4, 6, 10}) {
    const sliding_puzzle puzzle(side, side);
    const std::string hard = scramble(puzzle, 3001, dice);
    CHECK(solve(puzzle, hard, {.max_states = 20}).status == limit_reached);
    CHECK(solve(puzzle, hard, {.max_depth = 5}).status == limit_reached);
    CHECK(solve(puzzle, hard, {.deadline = std::chrono::steady_clock::now()}).status ==
          limit_reached);
    CHECK(solve(puzzle, hard, {.should_stop = [](auto) { return true; }}).status == cancelled);
  }
  const sliding_puzzle largest(10, 10);
  CHECK(checked_length(largest, scramble(largest, 40, dice)) <= 40);
}

TEST_CASE("some of Korf's boards, with and without tables", "[data][long]") {
  const sliding_puzzle puzzle(4, 4, "x123456789ABCDEF");
  const std::vector<std::string> lines = data_lines("sliding/korf100.txt");
  for (const std::size_t id : {12U, 79U, 2U, 55U, 42U, 5U}) {
    const std::string& line = lines[id - 1];
    std::istringstream tiles(line.substr(line.find(' '), line.rfind(' ') - line.find(' ')));
    CHECK(checked_length(puzzle, read_boards(tiles).at(0).tiles) ==
          std::stoul(line.substr(line.rfind(' '))));
  }
  CHECK(detail::puzzle_access::tables(puzzle).get() != nullptr);
}

TEST_CASE("on_layer hears only of a puzzle that is searched by layers") {
  support::layer_log log;
  CHECK(solve(sliding_puzzle(3, 3), "23415x768", log.listen()).length() == 19);
  CHECK(log.take().size() == 19);
  const sliding_puzzle larger(3, 4);
  std::string board = larger.goal();
  std::swap(board[10], board[11]);
  CHECK(solve(larger, board, log.listen()).length() == 1);
  CHECK(log.take().empty());
}
