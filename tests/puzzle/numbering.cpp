#include <algorithm>
#include <bfspath/puzzle/numbering.hpp>
#include <random>
#include <set>
#include <stdexcept>

#include "support/catch.hpp"

using namespace bfspath;

TEST_CASE("moves on numbers are the moves on boards, for any size and goal") {
  std::mt19937_64 dice(40);
  for (int rows = 1; rows <= 10; ++rows) {
    for (int cols = 1; cols <= 10 && rows * cols <= 20; ++cols) {
      std::string goal = sliding_puzzle(rows, cols).goal();
      std::ranges::shuffle(goal, dice);
      const sliding_puzzle puzzle(rows, cols, goal);
      const puzzle_numbering boards(puzzle);
      CAPTURE(rows, cols, goal);
      REQUIRE(boards.state_of(boards.index_of(goal)) == goal);
      for (int round = 0; round < 200; ++round) {
        const std::uint64_t index = dice() % boards.size();
        const std::string board = boards.state_of(index);
        REQUIRE(boards.index_of(board) == index);
        std::multiset<std::string> expected;
        std::multiset<std::string> made;
        puzzle.neighbors()(board, [&](const std::string& next, char) { expected.insert(next); });
        boards.neighbors()(index, [&](std::uint64_t next) { made.insert(boards.state_of(next)); });
        REQUIRE(made == expected);
      }
    }
  }
}

TEST_CASE("only solvable boards have a number") {
  const puzzle_numbering boards(sliding_puzzle(3, 3));
  CHECK(boards.size() == 181'440);
  CHECK(boards.index_of("12345687x") == boards.size());
  CHECK(boards.index_of("1") == boards.size());
  CHECK(boards.state_of(boards.size()).empty());
  CHECK(puzzle_numbering(sliding_puzzle(7, 1)).size() == 7);
  CHECK_THROWS_AS(puzzle_numbering(sliding_puzzle(3, 7)), std::invalid_argument);
}
