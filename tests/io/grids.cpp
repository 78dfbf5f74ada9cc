#include "support/grids.hpp"

#include <array>
#include <bfspath/io.hpp>
#include <random>
#include <sstream>
#include <string>

#include "grid_generator.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"

using namespace bfspath;
using namespace support;

namespace {

grid_file parse(const std::string& text, grid_layout layout = grid_layout::any) {
  std::istringstream in(text);
  return read_grid(in, layout);
}

}  // namespace

TEST_CASE("every form of one maze, however it was saved, is that maze") {
  for (const std::string& form : forms_of_sample_maze()) {
    for (const std::string& text : as_saved(form)) {
      CAPTURE(text);
      const grid_file file = parse(text);
      CHECK(file.grid == draw(sample_maze));
      CHECK(file.start == cell{0, 0});
      CHECK(file.goal == cell{2, 3});
    }
  }
}

TEST_CASE("the first line is a header when the rest fits it") {
  CHECK(parse("1\n0\n").grid == draw("."));
  CHECK(parse("1\n0\n0\n").grid == draw("#/./."));
  CHECK(parse("1 1\n0\n").grid == draw("."));
  CHECK(parse("1 1\n0 0\n").grid == draw("##/.."));
  CHECK(parse("0 0\n").grid == draw(".."));
  CHECK(parse("10\n01\n").grid == draw("#./.#"));
  CHECK(parse("10\n" + replace_all(std::string(10, '/'), '/', "0000000000\n")).grid ==
        grid_map(10, 10));
}

TEST_CASE("marks, and rows of spaces") {
  const grid_file marked = parse("..B\n.A.\n");
  CHECK(marked.start == cell{1, 1});
  CHECK(marked.goal == cell{0, 2});
  CHECK(parse("A##\n   \n##B\n").grid == draw(".##/.../##."));
  CHECK(parse("2 3\n# #\n   \n").grid == draw("#.#/..."));
  CHECK(parse("2 3\n# #\n   \n###\n").grid == draw("#.#/###"));
  CHECK(parse("...\n   \n...\n").grid == draw(".../..."));
}

TEST_CASE("the classic layouts are held to their header and alphabet") {
  for (const std::string& text : as_saved("2\n0 1\n0 0\n")) {
    CHECK(parse(text, grid_layout::square_matrix).grid == draw(".#/.."));
  }
  for (const std::string& text : as_saved("1 2\n.*\n")) {
    CHECK(parse(text, grid_layout::rink).grid == draw(".#"));
  }
  CHECK(parse("0\n", grid_layout::square_matrix).grid.rows() == 0);
  for (const char* text : {"1\n", "1\n0\n0\n", "0 0\n0 0\n", "-1\n", "1\n.\n", "0\n0\n"}) {
    CHECK_THROWS_AS(parse(text, grid_layout::square_matrix), parse_error);
  }
  for (const char* text : {"..\n", "1 2\nA.\n", "1 3\n. .\n", "1\n.\n"}) {
    CHECK_THROWS_AS(parse(text, grid_layout::rink), parse_error);
  }
}

TEST_CASE("bad grids are refused with the place and the cause") {
  check_messages(bad_grids(), [](const char* text) { return parse(text); });
  check_messages({{"AB.\n..G\n", "line 2, column 3: a second goal"},
                  {"+-+\n| |\n+-+\n", "walls between its cells"},
                  {"+S +--+\n|     |\n+--+--+\n", "walls between its cells"}},
                 [](const char* text) { return parse(text); });
  CHECK_THROWS_WITH(parse({"\xFF\xFE.\0", 4}),
                    "line 1, column 1: this was saved as UTF-16; save it as UTF-8");
  CHECK_THROWS_WITH(parse({"PK\3\4\0", 5}), "line 1, column 1: this is a binary file, not text");
}

TEST_CASE("a stream that throws at its end reads like any other") {
  std::istringstream in(".#\n..\n");
  in.exceptions(std::ios::failbit | std::ios::badbit | std::ios::eofbit);
  CHECK(read_grid(in).grid == draw(".#/.."));
}

TEST_CASE("a matrix may change its spacing anywhere") {
  const std::array gaps{" ", ",", "\t", ", ", "  ", ".0 ", ".0,"};
  std::mt19937 dice(9);
  for (std::size_t round = 0; round < 200; ++round) {
    const grid_map grid = generator::random(3, 3 + roll(dice, 200), dice(), 50);
    std::string text;
    for (int row = 0; row < grid.rows(); ++row) {
      for (int col = 0; col < grid.cols(); ++col) {
        if (col > 0) text += gaps[(dice() % 20 == 0 ? dice() : round) % gaps.size()];
        text += grid.is_open({row, col}) ? '0' : '1';
      }
      text += '\n';
    }
    REQUIRE(parse(text).grid == grid);
  }
}

TEST_CASE("rows and line ends may straddle the scanner's window") {
  for (const auto& [rows, cols] : {std::pair{3, 70'001}, {70'000, 1}, {300, 301}}) {
    const grid_map grid = generator::random(rows, cols, 1, 40);
    std::string drawn;
    std::string json = "[";
    std::string matrix;
    for (int row = 0; row < rows; ++row) {
      json += '[';
      for (int col = 0; col < cols; ++col) {
        drawn += grid.is_open({row, col}) ? '.' : '#';
        json += grid.is_open({row, col}) ? "0," : "1,";
        matrix += grid.is_open({row, col}) ? "0 " : "1 ";
      }
      matrix += '\n';
      drawn += "\r\n";
      json += "],";
    }
    CHECK(parse(drawn).grid == grid);
    CHECK(parse(matrix).grid == grid);
    CHECK(parse(json + ']').grid == grid);
  }
}
