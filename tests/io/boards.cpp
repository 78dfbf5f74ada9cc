#include <bfspath/io.hpp>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "support/catch.hpp"
#include "support/texts.hpp"

using namespace bfspath;
using namespace support;
using strings = std::vector<std::string>;

namespace {

template <class... Size>
strings parse(const std::string& text, Size... size) {
  std::istringstream in(text);
  strings boards;
  for (const board_entry& board : read_boards(in, size...)) boards.push_back(board.tiles);
  return boards;
}

}  // namespace

TEST_CASE("every form of one board, however it was saved, is that board") {
  for (const std::string form :
       {"2 3 4 1 5 x 7 6 8\n", "2,3,4,1,5,0,7,6,8\n", "23415X768\n", "234 15_ 768\n",
        "2 3 4\n1 5 x\n7 6 8\n", "3\n 2  3  4\n 1  5  0\n 7  6  8\n", "234\n150\n768\n",
        "3\n23415x768\n", "[2, 3, 4, 1, 5, 0, 7, 6, 8]\n", "(2, 3, 4,\n 1, 5, -1,\n 7, 6, 8)\n",
        "[[2,3,4],[1,5,'x'],[7,6,8]]\n", "int board[3][3] = {\n{2,3,4},\n{1,5,0},\n{7,6,8}};\n",
        "start = np.array([[2, 3, 4],\n [1, 5, 0],\n [7, 6, 8]])\n", "[2 3 4]\n[1 5 0]\n[7 6 8]\n",
        "3 3\n2 3 4\n1 5 *\n7 6 8\n", "2 3 4\n1 5 9\n7 6 8\n", "3\n2\n3\n4\n1\n5\n0\n7\n6\n8\n"}) {
    for (const std::string& text : as_saved(form + form)) {
      CAPTURE(text);
      CHECK(parse(text) == strings{"23415x768", "23415x768"});
      CHECK(parse(text, 3, 3) == strings{"23415x768", "23415x768"});
    }
  }
  for (const char* title :
       {"BOARDS", "MY TEST BOARD", "Size 3 3", "Boards (easy)", "[test]", "15-puzzle"}) {
    CHECK(parse(title + std::string("\n23415x768\n")) == strings{"23415x768"});
    CHECK(parse(title + std::string("\n2 3 4\n1 5 0\n7 6 8\n")) == strings{"23415x768"});
  }
}

TEST_CASE("a board that is not square may state its size") {
  for (const char* text : {"2 3\n1 0 2\n4 5 3\n", "2 3\n1 0 2 4 5 3\n", "[[1,0,2],[4,5,3]]"}) {
    std::istringstream in(text);
    const board_entry board = read_boards(in).at(0);
    CHECK(std::tie(board.rows, board.cols, board.tiles) == std::tuple(2, 3, "1x2453"));
    CHECK(parse(text, 2, 3) == strings{"1x2453"});
  }
  CHECK(parse("2 3\n1 0\n") == strings{"231x"});
  CHECK(parse("3 2\n1 0\n1 2\n3 0\n") == strings{"321x", "123x"});
  CHECK(parse("3 2\n1 0\n2 3\n4 5\n") == strings{"1x2345"});
  CHECK(parse("3 2\n1 0\n4 5\n", 3, 2) == strings{"321x45"});
  CHECK(parse("2 5\n1 2 3 4 5\n6 7 8 10 9\n") == strings{"12345678x9"});
  CHECK(parse("[[1,2,3,0],[1,2,0,3]]") == strings{"123x", "12x3"});
  CHECK(parse("[[[1,2],[3,0]],[[1,2],[0,3]]]") == strings{"123x", "12x3"});
  CHECK_THROWS_AS(parse("[[1,0,2],[4,5,3]]", 3, 2), parse_error);
}

TEST_CASE("four tiles on a line are a board or a row") {
  CHECK(parse("1 2 3 0\n1 2 0 3\n0 1 2 3\n1 0 2 3\n").size() == 4);
  CHECK(parse("1 2 3 0\n4 5 6 7\n8 9 10 11\n12 13 14 15\n") == strings{"123x456789ABCDEF"});
  CHECK(parse("ABCD\n1234\n5678\n9EFx\n") == strings{"ABCD123456789EFx"});
  CHECK(parse("12\n3x\n12345678x\n") == strings{"123x", "12345678x"});
}

TEST_CASE("with a size, tiles may be in any spacing") {
  CHECK(parse("3\n1\n2\n4\n5\n6\n7\n8\nx\n", 3, 3) == strings{"31245678x"});
  CHECK(parse("12 34\n5 678x 1234\n567x8\n", 3, 3) == strings{"12345678x", "1234567x8"});
  CHECK(parse("1 2 3\n4 5 0\n", 2, 3) == strings{"12345x"});
  CHECK(parse("1 2 3 4\n5 6 7 8\n9 10\n11\n0\n", 3, 4) == strings{"123456789ABx"});
  CHECK_THROWS_AS(parse("1 2\n3 4\n5 0\n", 2, 3), parse_error);
  CHECK_THROWS_AS(parse("12345678x 1\n", 3, 3), parse_error);
}

TEST_CASE("large boards") {
  std::string text = "10\n";
  for (int tile = 1; tile <= 100; ++tile) {
    text += std::to_string(tile % 100) + (tile % 10 == 0 ? '\n' : ' ');
  }
  CHECK(parse(text) == strings{sliding_puzzle(10, 10).goal()});
  CHECK(parse(replace_all(text, ' ', "\n")) == strings{sliding_puzzle(10, 10).goal()});
  CHECK(parse(sliding_puzzle(6, 6).goal()) == strings{sliding_puzzle(6, 6).goal()});
}

TEST_CASE("bad boards are refused with the place and the cause") {
  check_messages(bad_boards(), [](const char* text) { return parse(text); });
}
