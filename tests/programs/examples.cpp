#include <string>

#include "support/data.hpp"
#include "support/program.hpp"

using namespace support;

TEST_CASE("each example prints its answer") {
  CHECK(answer("knight") == "6 moves: a1 c2 e3 g4 h6 f7 h8\n");
  CHECK(answer("keys_and_doors") == "26 steps to the treasure\n");
  CHECK(answer("word_ladder") == "cold\ncord\ncard\nward\nwarm\n");
  CHECK(answer("worlds") == "hex 7\nwrap-around 2\n3-D 13\nthin walls 5\n");
  CHECK(answer("break_walls").starts_with("break 3 walls:"));
  CHECK(answer("dear_turns")
            .starts_with("cost 2013, best paths 2\n###########\n#ooooooooo#\n#o#..o#"));
  const std::string ways = answer("roads", contents(SAMPLE_DIR "/roads.txt"));
  CHECK(ways.find("\n5.5 Harbour (Quay Street) Market (High Street) Castle\n") !=
        std::string::npos);
  CHECK(ways.ends_with("\nAirport\t17.5\t15\t12\t0\n"));
  check_refusal(run("roads", "Harbour Market far"), "a length");
  CHECK(answer("own_store") == "Harbour\nPark\nAirport\n");
  CHECK(answer("rush_hour", contents(SAMPLE_DIR "/rush_hour.txt")) == "4 C-1 D+1 B+3 A+4\n");
  CHECK(answer("rush_hour", "ooooooooooooAAxooooooooooooooooooooo") == "unsolvable\n");
  check_refusal(run("rush_hour", "AA"), "36 cells");
}

TEST_CASE("protocol finds a trace as short in memory, on threads and on disk") {
  const scratch_folder files;
  const outcome in_memory = run("protocol");
  CHECK(in_memory.out.ends_with(" enters\ntwo are inside after 20 steps\n"));
  CHECK(in_memory.err.starts_with("depth 0: 1 states\ndepth 1: 4 states\n"));
  for (const std::string& place : {std::string("threads"), "disk " + quote(files / "run")}) {
    const outcome done = run("protocol " + place);
    CHECK(done.out.ends_with(" enters\ntwo are inside after 20 steps\n"));
    CHECK(done.err.starts_with(in_memory.err));
  }
  check_refusal(run("protocol disk"), "usage");
}

TEST_CASE("the manual's pictures are what the examples draw") {
  const std::string page = contents(SAMPLE_DIR "/../../docs/games.md");
  for (const char* example : {"monsters", "robot"}) {
    CHECK(page.find("```text\n" + answer(example) + "```") != std::string::npos);
  }
}

TEST_CASE("klotski plays its 81 moves, and counts its states", "[long]") {
  const std::string printed = answer("klotski");
  CHECK(printed.find("\n81 moves") == 81);
  CHECK(printed.substr(printed.rfind("AA") - 2).find("#\n######\n") == 5);
  CHECK(printed.ends_with("25955 states, or 13011 with mirror images merged\n"));
}

TEST_CASE("rush_hour solves every public board in the fewest moves", "[data][long]") {
  for (const std::string& line : data_lines("puzzles/rush_hour.txt")) {
    CHECK(std::stoi(answer("rush_hour", line.substr(3, 36))) == std::stoi(line));
  }
}
