#include <string>
#include <vector>

#include "support/data.hpp"
#include "support/program.hpp"

using namespace support;

TEST_CASE("scen finds the map beside it, and checks it") {
  const scratch_folder files;
  const std::string map = files.write("a.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
  const std::string queries =
      "version 1\n0 old/a.map 4 2 0 0 1 1 1.4\n0 old\\a.map 4 2 0 0 3 0 0\n";
  const std::string scenario = files.write("a.scen", queries);
  CHECK(answer("bfspath scen " + scenario) == "2\nno path\n");
  CHECK(answer("bfspath scen --diagonal no-corner --map " + map, queries) == "1\nno path\n");
  check_refusal(run("bfspath scen", queries), "give --map");
  check_refusal(run("bfspath scen --map " + map, queries + "0 a.map 2 4 0 0 1 1 1\n"),
                "line 4, column 1: this query is for a 4x2 map");
}

namespace {

/// Runs every `stride`th query of each public scenario.
void check_scenarios(std::size_t four_way_stride, std::size_t eight_way_stride) {
  for (const auto& map : data_files("maps", "", ".map")) {
    const std::vector<std::string> lines = data_lines("maps/" + map.filename().string() + ".scen");
    const std::vector<map_answer> known = answers_for(map);
    for (const bool eight_way : {false, true}) {
      std::string queries = lines[0] + '\n';
      std::string expected;
      for (std::size_t at = 0; at < known.size();
           at += eight_way ? eight_way_stride : four_way_stride) {
        queries += lines[at + 1] + '\n';
        expected += std::to_string(eight_way ? known[at].eight_way : known[at].four_way) + '\n';
      }
      CHECK(answer("bfspath scen --map " + quote(map) + (eight_way ? " --diagonal no-corner" : ""),
                   queries) == expected);
    }
  }
}

}  // namespace

TEST_CASE("a sample of the public scenarios", "[data]") { check_scenarios(40, 600); }
TEST_CASE("all of the public scenarios", "[.][slow]") { check_scenarios(1, 1); }
