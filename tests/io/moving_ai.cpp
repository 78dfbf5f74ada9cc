#include <bfspath/io.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/texts.hpp"
#include "text/read_maze.hpp"

using namespace bfspath;
using namespace support;

namespace {

std::vector<scenario_query> parse_scenario(const std::string& text) {
  std::istringstream in(text);
  return read_scenario(in);
}

}  // namespace

TEST_CASE("a scenario has width before height, and column before row") {
  for (const std::string& text : as_saved("version 1.0\n0\told maps/a.map\t9 5 8 1 2 4 7.24\n")) {
    const scenario_query query = parse_scenario(text).at(0);
    CHECK(query.map == "old maps/a.map");
    CHECK(cell(query.rows, query.cols) == cell{5, 9});
    CHECK(query.from == cell{1, 8});
    CHECK(query.to == cell{4, 2});
  }
  for (const char* text :
       {"", "version 2\n", "version 1\n0 a 9 5 8 1 2 4\n", "version 1\n0 a 9 5 8 5 2 4 1\n",
        "version 1\n0 a 9 5 8 x 2 4 1\n", "version 1\n0 a 9 9 9 1 1 1 1 1\n"}) {
    CHECK_THROWS_AS(parse_scenario(text), parse_error);
  }
}

TEST_CASE("a map may have lower-case terrain, and the type octile-corner") {
  for (const std::string& text :
       as_saved("type octile-corner\nheight 2\nwidth 3\nmap\n.gs\notw\n")) {
    std::istringstream in(text);
    CHECK(read_grid(in).grid == draw(".../###"));
  }
}

TEST_CASE("a scenario needs no version line, and loses no query as a title") {
  const std::string query = "0 a.map 9 5 8 1 2 4 7.24\n";
  for (const std::string& text : as_saved(query + query)) CHECK(parse_scenario(text).size() == 2);
  CHECK(parse_scenario("bucket map width height x y x y length\n" + query).size() == 1);
  CHECK(parse_scenario("2024 10 01 12 30\nversion 1\n" + query).size() == 1);
  for (const std::string& above :
       std::vector<std::string>{"0 a.map 9 5\n", "O a.map 9 5 8 1 2 4 7.24\n", "version 2\n",
                                "Version 2\n", "7\n", query + "version 1\n"}) {
    CAPTURE(above);
    CHECK_THROWS_AS(parse_scenario(above + query), parse_error);
  }
}

TEST_CASE("water is a wall of the land, and a map of its own") {
  for (const std::string& text : as_saved("type octile\nheight 2\nwidth 4\nmap\n.Ww@\nT.W.\n")) {
    std::istringstream in(text);
    const cli::text_maze maps = cli::read_maze(in);
    CHECK(maps.grid == draw(".###/#.#."));
    CHECK(maps.water == draw("#..#/##.#"));
  }
  std::istringstream dry(".#\n..\n");
  CHECK_FALSE(cli::read_maze(dry).water.has_value());
}
