// The tool's reader of text, which extends `read_grid`.

#include <bfspath/io.hpp>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/texts.hpp"
#include "text/read_maze.hpp"

using namespace bfspath;
using namespace support;

namespace {

cli::text_maze parse_maze(const std::string& text, const cli::text_flags& options = {}) {
  std::istringstream in(text);
  return cli::read_maze(in, options);
}

std::vector<int> costs_of(const grid_map& grid) {
  std::vector<int> costs;
  for (cell at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < grid.cols(); ++at.col) {
      costs.push_back(grid.is_open(at) ? grid.cost(at) : 0);
    }
  }
  return costs;
}

}  // namespace

TEST_CASE("each format can be asked for by its name") {
  for (const std::string& text : forms_of_sample_maze()) {
    const std::string name(parse_maze(text).format);
    CAPTURE(text, name);
    CHECK(parse_maze(text, {.format = name}).grid == draw(sample_maze));
  }
  CHECK(parse_maze("# # #\n# . #\n", {.format = "characters"}).grid == draw("#.#.#/#...#"));
  CHECK(parse_maze("S . #\n", {.format = "spaced"}).grid == draw("..#"));
  CHECK_THROWS_AS(parse_maze("S  #\n", {.format = "spaced"}), parse_error);
  CHECK_THROWS_AS(parse_maze("S .#\n", {.format = "spaced"}), parse_error);
  for (const char* name : {"matrix", "list", "rooms", "costs", "moving-ai", "pbm", "png"}) {
    CHECK_THROWS_AS(parse_maze("#?\n", {.format = name}), parse_error);
  }
}

TEST_CASE("a line of the width of the row below, and with no word, is a row") {
  CHECK(parse_maze(".XXX.\n.....\n").grid == draw(".###./....."));
  CHECK(parse_maze("XseFX\n.....\n").grid == draw("#...#/....."));
  CHECK(parse_maze("abcd.\n.....\n", {.open = "."}).grid == draw("####./....."));
  for (const char* title : {"Maze1", "test", "# test", "Seeds", "Eel", "x,y,z",
                            "Run 2010-10-01 10:00", "\u8FF7\u5BAB"}) {
    CAPTURE(title);
    CHECK(parse_maze(title + std::string("\n010\n")).grid == draw(".#."));
  }
  CHECK(parse_maze("Maze1\n.###.\n").grid == draw(".###."));
  CHECK(parse_maze("Size 1 3\n0 1 0\n").grid == draw(".#."));
  CHECK(parse_maze("P1\n2\n0 0\n0 1\n").grid == draw("../.#"));
  CHECK(parse_maze("P1\n2\n2\n0 0\n0 1\n").grid == draw("../.#"));
}

TEST_CASE("a spreadsheet's column letters are a title, and its commas are never cells") {
  for (const std::string heading : {"A,B,C\n", "a,b,c\n", "\"A\";\"B\";\"C\"\n"}) {
    CAPTURE(heading);
    CHECK(parse_maze(heading + "0,1,0\n").grid == draw(".#."));
    CHECK(parse_maze(heading + "0,1,0\n", {.wall = "1"}).grid == draw(".#."));
  }
  CHECK(parse_maze("A,B\n0,1\n").grid == draw("../.#"));
  CHECK(parse_maze("S,x,E\n0,1,0\n", {.wall = "x"}).grid == draw(".#./..."));
}

TEST_CASE("spaces part the cells only where that is plain") {
  CHECK(parse_maze("# #\n# #\n").grid == draw("#.#/#.#"));
  CHECK(parse_maze("S . . E\n").grid == draw("......."));
  CHECK(parse_maze("# # #\n# ###\n").grid == draw("#.#.#/#.###"));
  CHECK(parse_maze(". #\n# .\n").grid == draw(".#/#."));
  CHECK(parse_maze("# # #\n     \n# # #\n").grid == draw("###/.../###"));
  CHECK(parse_maze("\u2588 \u2588 \u2588\n\u2588   \u2588\n").grid == draw("###/#.#"));
}

TEST_CASE("options give characters and values a meaning") {
  CHECK(parse_maze("#~\n.?\n", {.wall = "~"}).grid == draw(".#/.."));
  CHECK(parse_maze("-.S\n# -\n", {.open = "-"}).grid == draw(".#./##."));
  CHECK(parse_maze("#~-\n...\n", {.wall = "~", .open = "-"}).grid == draw("##./..."));
  CHECK_THROWS_AS(parse_maze("#~?\n", {.wall = "~", .open = "-"}), cli::unknown_symbol);
  CHECK(parse_maze("\u2593\u2591\n", {.wall = "\u2593"}).grid == draw("#."));
  CHECK(parse_maze("+-+\n| |\n+-+\n", {.wall = "+-|"}).grid == draw("###/#.#/###"));
  CHECK(parse_maze("2 3\n.~.\n...\n", {.open = "."}).grid == draw(".#./..."));
  CHECK(parse_maze("120\n021\n", {.wall = "12"}).grid == draw("##./.##"));
  for (const std::string& text : as_saved("27,2,7\n-1.0,12,0\n")) {
    CHECK(parse_maze(text, {.wall = "27,-1"}).grid == draw("#../#.."));
  }
  CHECK(parse_maze("[[1, 0, 1, 1, 1, 1]]", {.open = "1"}).grid == draw(".#...."));
  CHECK(parse_maze("1 0 1 1 1 1\n", {.open = "1"}).grid == draw(".#...."));
  CHECK_THROWS_AS(parse_maze("0 0.5 1\n", {.wall = "1"}), parse_error);
}

TEST_CASE("marks that are named take the place of the usual ones") {
  CHECK(parse_maze("G.S.e\n").goals == std::vector<cell>{{0, 0}, {0, 4}});
  const cli::text_maze named = parse_maze("SE#\n.@.\n", {.start = "@", .goal = ".#"});
  CHECK(named.grid == draw(".../..."));
  CHECK(named.starts == std::vector<cell>{{1, 1}});
  CHECK(named.goals == std::vector<cell>{{0, 2}, {1, 0}, {1, 2}});
  CHECK(parse_maze("S.\n", {.wall = "S"}).starts.empty());
}

TEST_CASE("only the tool takes a second start") {
  CHECK(parse_maze("A..\n.S.\n").starts == std::vector<cell>{{0, 0}, {1, 1}});
  check_messages({{"A..\n.S.\n", "line 2, column 2: a second start; the first is on line 1"}},
                 [](const char* text) {
                   std::istringstream in(text);
                   return read_grid(in);
                 });
}

TEST_CASE("costs are digits or numbers") {
  for (const char* form : {"119\n021\n", "2 3\n1 1 9\n0 2 1\n", "S,1.0,9\n0,2,E\n", "S19\n02E\n",
                           "[[1,1,9],[0,2,1]]\n"}) {
    for (const std::string& text : as_saved(form)) {
      CAPTURE(text);
      CHECK(costs_of(parse_maze(text, {.format = "costs"}).grid) == std::vector{1, 1, 9, 0, 2, 1});
    }
  }
  CHECK(costs_of(parse_maze("255 10 #\n", {.format = "costs", .wall = "#"}).grid) ==
        std::vector{255, 10, 0});
  for (const char* text : {"1 1 1e999\n", "1 1 -1\n", "1 1 nan\n"}) {
    CHECK_THROWS_AS(parse_maze(text, {.format = "costs"}), parse_error);
  }
  CHECK_THROWS_AS(parse_maze("119\n021\n"), parse_error);
}

TEST_CASE("rooms of any width become cells between their walls") {
  for (const char* form : {"o---o---o\n| S     |\no---o   o\n  G     |\no---o---o\n",
                           "+-+-+\n|S  |\n+-+ +\n G  |\n+-+-+\n",
                           "  +--+--+\n  |S    |\n  +--+  |\n    G   |\n  +-----+\n"}) {
    for (const std::string& text : as_saved(form)) {
      CAPTURE(text);
      const cli::text_maze maze = parse_maze(text);
      CHECK(maze.format == "rooms");
      CHECK(maze.grid == draw("#####/#...#/###.#/....#/#####"));
      CHECK(maze.starts == std::vector<cell>{{1, 1}});
      CHECK(maze.goals == std::vector<cell>{{3, 1}});
    }
  }
}

TEST_CASE("a fault in a drawing of rooms is named") {
  check_messages(
      {{"+--+--+\n|  |  |\n", "the bottom wall is missing"},
       {"+--+---+\n|  |   |\n+--+---+\n", "evenly spaced posts"},
       {"+--+--+\n| |   |\n+--+--+\n", "line 2, column 3: a wall that is under no post"},
       {"+--+--+\n|     |\n+- +--+\n", "line 3, column 2: expected only - or only spaces"},
       {"+--+\n|  |\n|  |\n+--+\n", "line 3, column 1: expected a line of walls and posts"},
       {"+--+\n|  | |\n+--+\n", "line 2, column 5: this line is wider"}},
      [](const char* text) { return parse_maze(text); });
}

TEST_CASE("a file that is nearly of a format is told what to change") {
  check_messages({{"+S +--+\n|     |\n+--+--+\n", "line 1, column 2: a mark in a wall"},
                  {"+--+--+\n|     E\n+--+--+\n", "line 2, column 7: a mark in a wall"},
                  {"{\"maze\": [[0, 1]]}\n", "line 1, column 2: a named part"},
                  {"S,,X\n,,E\n", "fill in the open cells too"}},
                 [](const char* text) { return parse_maze(text); });
}

TEST_CASE("only what an option could name is an unknown symbol") {
  const auto could_be_named = [](const char* text) {
    try {
      parse_maze(text);
    } catch (const parse_error& error) {
      return dynamic_cast<const cli::unknown_symbol*>(&error) != nullptr;
    }
    throw std::logic_error("the text was read");
  };
  CHECK(could_be_named("[[0, 25]]"));
  CHECK(could_be_named("[[0, '?']]"));
  CHECK_FALSE(could_be_named("[[false, true]]"));
}

TEST_CASE("a character may straddle the scanner's window") {
  for (const std::size_t shift : {0U, 1U, 2U}) {
    const std::string row =
        std::string(shift, '#') + replace_all(std::string(30'000, '/'), '/', "\u2588");
    CHECK(parse_maze(row).grid == draw(std::string(shift + 30'000, '#')));
  }
}
