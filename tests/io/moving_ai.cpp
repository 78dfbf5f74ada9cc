#include <bfspath/io.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/texts.hpp"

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
