#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "support/data.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

/// The command for a map of three rows of four cells, which it saves in `files`.
std::string scen_on(const scratch_folder& files, const std::string& rows) {
  return "bfspath scen --map " +
         files.write("a.map", "type octile\nheight 3\nwidth 4\nmap\n" + rows);
}

}  // namespace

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

TEST_CASE("scen prints true lengths for each rule and cost") {
  const scratch_folder files;
  const std::string scen = scen_on(files, ".@..\n....\n....\n");
  const std::string queries = "0 a 4 3 0 0 2 2 0\n0 a 4 3 0 0 0 0 0\n0 a 4 3 0 0 1 0 0\n";
  for (const auto& [flags, first] : {std::pair{"no-corner", "3"},
                                     {"no-corner --diagonal-cost sqrt2", "3.41421356"},
                                     {"no-corner --diagonal-cost 1.5", "3.5"},
                                     {"one-corner --diagonal-cost sqrt2", "2.82842712"},
                                     {"always --diagonal-cost 1", "2"},
                                     {"always --diagonal-cost 2", "4"}}) {
    CHECK(answer(scen + " --diagonal " + flags, queries) == std::string(first) + "\n0\nno path\n");
  }
  for (const char* cost : {"0.9", "2.1", "nan", "1,5", "root", "''"}) {
    check_refusal(run(scen + " --diagonal always --diagonal-cost " + cost, queries), "from 1 to 2");
  }
  check_refusal(run(scen + " --diagonal-cost sqrt2", queries), "give --diagonal");
}

TEST_CASE("with a diagonal cost, a query between cells of water is answered on the water") {
  const scratch_folder files;
  const std::string scen = scen_on(files, ".WW.\n..w.\nW...\n") + " --diagonal no-corner";
  // On one lake, to another lake, ashore, afloat, and round the lake.
  const std::string queries =
      "0 a 4 3 1 0 2 1 0\n0 a 4 3 1 0 0 2 0\n0 a 4 3 1 0 0 0 0\n0 a 4 3 0 0 1 0 0\n"
      "0 a 4 3 1 1 3 1 0\n";
  const std::string rest = "no path\nno path\nno path\n4\n";
  CHECK(answer(scen + " --diagonal-cost sqrt2", queries) == "2\n" + rest);
  CHECK(answer(scen, queries) == "no path\n" + rest);
}

TEST_CASE("--check allows one unit of the last digit, within bounds") {
  const scratch_folder files;
  const std::string scen = scen_on(files, ".@WW\n....\n....\n") + " --check";
  const std::string query = "0 a 4 3 0 0 2 2 ";  // 3.414213562 long.
  for (const char* close : {"3.41", "3.42", "3.4143", "3.41421356", "3.41421600", "0.342e+1"}) {
    CHECK(answer(scen, query + close) == "1 of 1 match\n");
  }
  for (const char* wrong : {"3", "3.4", "3.43", "3.4144", "3.41421800", "0.34144e+1"}) {
    CAPTURE(wrong);
    CHECK(run(scen, query + wrong).out == "0 of 1 match\n");
  }
  CHECK(answer(scen, "0 a 4 3 2 0 3 0 1.01") == "1 of 1 match\n");
  CHECK(answer(scen + " --diagonal always --diagonal-cost 1.5", query + "3") == "1 of 1 match\n");
  check_refusal(run(scen, query + "3.4.1"), "line 1, column 17: expected a length");
}

TEST_CASE("--check names the first mismatches, and exits 1") {
  const scratch_folder files;
  std::string queries = "version 1\n0 a 4 3 0 0 0 1 1\n0 a 4 3 0 0 1 0 0\n";
  for (int count = 0; count < 6; ++count) queries += "0 a 4 3 0 0 0 2 2.50\n";
  const outcome done = run(scen_on(files, ".@..\n....\n....\n") + " --check", queries);
  CHECK(done.code == 1);
  CHECK(done.out == "1 of 8 match\n");
  CHECK(done.err.starts_with("bfspath: standard input: line 3: published 0, found no path\n"));
  CHECK(done.err.ends_with("line 7: published 2.50, found 2\nbfspath: and 2 more\n"));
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

TEST_CASE("every published length matches", "[data][long]") {
  std::size_t total = 0;
  for (const auto& scenario : data_files("maps", "", ".scen")) {
    const std::size_t count = data_lines("maps/" + scenario.filename().string()).size() - 1;
    CHECK(answer("bfspath scen --check " + quote(scenario)) ==
          std::to_string(count) + " of " + std::to_string(count) + " match\n");
    total += count;
  }
  CHECK(total == 29'819);
}
