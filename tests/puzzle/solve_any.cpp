#include <algorithm>
#include <bfspath/puzzle.hpp>
#include <random>
#include <string>
#include <utility>

#include "support/catch.hpp"

using namespace bfspath;

namespace {

sliding_puzzle with_blank_at(int rows, int cols, std::size_t home, std::mt19937& dice) {
  std::string goal = sliding_puzzle(rows, cols).goal();
  std::ranges::shuffle(goal, dice);
  std::swap(goal[goal.find('x')], goal[home % goal.size()]);
  return {rows, cols, goal};
}

std::string random_solvable(const sliding_puzzle& puzzle, std::mt19937& dice) {
  std::string board = puzzle.goal();
  if (puzzle.rows() == 1 || puzzle.cols() == 1) {
    std::erase(board, 'x');
    return board.insert(dice() % (board.size() + 1), "x");
  }
  std::ranges::shuffle(board, dice);
  while (!puzzle.solvable(board)) std::ranges::shuffle(board, dice);
  return board;
}

/// The length that `solve_any` gives, after checking every move.
std::size_t length_of_any(const sliding_puzzle& puzzle, const std::string& board) {
  CAPTURE(puzzle.rows(), puzzle.cols(), puzzle.goal(), board);
  const result<std::string> answer = solve_any(puzzle, board);
  REQUIRE(answer.status == search_status::found);
  REQUIRE(answer.path.front() == board);
  REQUIRE(answer.path.back() == puzzle.goal());
  REQUIRE(moves_along<char>(answer.path, puzzle.neighbors()).has_value());
  return answer.length();
}

}  // namespace

TEST_CASE("solve_any solves every shape, with a random goal") {
  std::mt19937 dice(30);
  for (int rows = 1; rows <= 10; ++rows) {
    for (int cols = 1; cols <= 10; ++cols) {
      const sliding_puzzle puzzle = with_blank_at(rows, cols, dice(), dice);
      CHECK(length_of_any(puzzle, random_solvable(puzzle, dice)) <= 3000);
    }
  }
}

TEST_CASE("solve_any solves a goal with the blank anywhere") {
  std::mt19937 dice(31);
  for (const auto& [rows, cols] : {std::pair(2, 7), {7, 2}, {3, 4}, {5, 3}}) {
    for (std::size_t home = 0; std::cmp_less(home, rows * cols); ++home) {
      const sliding_puzzle puzzle = with_blank_at(rows, cols, home, dice);
      length_of_any(puzzle, random_solvable(puzzle, dice));
    }
  }
}

TEST_CASE("solve_any refuses without searching, and takes no detour near the goal") {
  const sliding_puzzle fifteen(4, 4);
  CHECK(solve_any(fifteen, "123").status == search_status::invalid_input);
  CHECK(solve_any(fifteen, "123456789ABCDFEx").status == search_status::unreachable);
  CHECK(solve_any(fifteen, "123456789ABCDFEx").stats.discovered == 0);
  CHECK(solve_any(sliding_puzzle(1, 4), "231x").status == search_status::unreachable);
  CHECK(length_of_any(fifteen, fifteen.goal()) == 0);
  CHECK(length_of_any(fifteen, "5123967xDAB4EFC8") == 14);
}

TEST_CASE("the largest boards take at most 3,000 moves", "[long]") {
  std::mt19937 dice(32);
  const sliding_puzzle usual(10, 10);
  for (std::size_t home = 0; home < 100; ++home) {
    const sliding_puzzle odd = with_blank_at(10, 10, home, dice);
    CHECK(length_of_any(odd, random_solvable(odd, dice)) <= 3000);
    CHECK(length_of_any(usual, random_solvable(usual, dice)) <= 3000);
  }
}
