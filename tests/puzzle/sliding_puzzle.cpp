#include <algorithm>
#include <bfspath/io.hpp>
#include <bfspath/puzzle.hpp>
#include <random>
#include <stdexcept>
#include <string>

#include "support/catch.hpp"
#include "support/data.hpp"

using namespace bfspath;
using namespace support;

namespace {

std::string moves_for(const sliding_puzzle& puzzle, const std::string& board) {
  const auto path = bfs_path(board, puzzle.neighbors(), puzzle.goal()).path;
  const auto moves = moves_along<char>(path, puzzle.neighbors()).value_or(std::vector{'?'});
  return {moves.begin(), moves.end()};
}

}  // namespace

TEST_CASE("the blank's moves are the first shortest in the order u r d l") {
  CHECK(moves_for({3, 3}, "23415x768") == "ullddrurdllurrdlurd");
  CHECK(moves_for({3, 3}, "1234567x8") == "r");
  CHECK(moves_for({2, 2}, "1x32") == "d");
}

TEST_CASE("the 8-puzzle has 181,440 states") {
  const sliding_puzzle puzzle(3, 3);
  const auto all = bfs_path(puzzle.goal(), puzzle.neighbors(), "12345687x");
  CHECK(all.status == search_status::unreachable);
  CHECK(all.stats == search_stats{181'440, 181'440});
}

TEST_CASE("solvable agrees with a search, for any size and goal") {
  std::mt19937 dice(5);
  for (const auto& [rows, cols] :
       {std::pair{1, 1}, {1, 4}, {5, 1}, {2, 2}, {2, 3}, {3, 2}, {2, 4}}) {
    std::string board = sliding_puzzle(rows, cols).goal();
    std::ranges::shuffle(board, dice);
    const sliding_puzzle puzzle(rows, cols, board);
    hash_store<std::string> reached;
    bfs_path(puzzle.goal(), puzzle.neighbors(), "", reached);
    std::ranges::sort(board);
    do {
      REQUIRE(puzzle.solvable(board) == reached.contains(board));
    } while (std::ranges::next_permutation(board).found);
  }
  CHECK_FALSE(sliding_puzzle(4, 4).solvable("123456789ABCDFEx"));
}

TEST_CASE("what is no board, and no puzzle") {
  const sliding_puzzle puzzle(2, 2);
  for (const char* board : {"", "123", "1234", "12xx", "123x4", "120x"}) {
    CHECK_FALSE(puzzle.solvable(board));
  }
  CHECK_THROWS_AS(sliding_puzzle(0, 3), std::invalid_argument);
  CHECK_THROWS_AS(sliding_puzzle(11, 3), std::invalid_argument);
  for (const char* goal : {"1234", "11x2", "1x", "123x4"}) {
    CHECK_THROWS_AS(sliding_puzzle(2, 2, goal), std::invalid_argument);
  }
}

TEST_CASE("every tile up to 99 has a character of its own") {
  for (int number = 0; number <= 99; ++number) {
    CHECK(sliding_puzzle::tile_number(sliding_puzzle::tile(number)) == number);
  }
  CHECK(sliding_puzzle(4, 4).goal() == "123456789ABCDEFx");
}

TEST_CASE("the Princeton 2x2 and 3x3 boards", "[data]") {
  for (const char* prefix : {"puzzle2x2", "puzzle3x3"}) {
    for (const auto& file : data_files("sliding", prefix, ".txt")) {
      std::ifstream text(file);
      const board_entry board = read_boards(text).at(0);
      const sliding_puzzle puzzle(board.rows, board.cols);
      CAPTURE(file.string());
      CHECK(puzzle.solvable(board.tiles) == (moves_in_name(file) != no_path));
      CHECK(bfs_path(board.tiles, puzzle.neighbors(), puzzle.goal()).length() ==
            moves_in_name(file));
    }
  }
}

TEST_CASE("a temporary puzzle gives a goal that outlives it") {
  static_assert(std::same_as<decltype(sliding_puzzle(4, 4).goal()), std::string>);
  std::string tiles;
  for (const char tile : sliding_puzzle(4, 4).goal()) tiles += tile;
  CHECK(tiles == "123456789ABCDEFx");
}
