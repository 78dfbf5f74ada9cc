#include <string>

#include "support/program.hpp"
#include "support/texts.hpp"

using namespace support;

TEST_CASE("maze_path and maze_distance") {
  for (const std::string& text : as_saved(contents(SAMPLE_DIR "/maze.txt"))) {
    CHECK(answer("maze_path", text) == "0 0\n1 0\n2 0\n2 1\n2 2\n2 3\n2 4\n3 4\n4 4\n");
    CHECK(answer("maze_distance", text) == "8\n");
  }
  for (const std::string header : {"2 3\n", ""}) {
    CHECK(answer("maze_path", header + "0 0 1\n1 0 0\n") == "0 0\n0 1\n1 1\n1 2\n");
    CHECK(answer("maze_distance", header + "0 0 1\n1 0 0\n") == "3\n");
  }
  for (const char* blocked : {"2\n0 1\n1 0\n", "1\n1\n"}) {
    CHECK(answer("maze_path", blocked) == "no path\n");
    CHECK(answer("maze_distance", blocked) == "-1\n");
  }
  CHECK(answer("maze_path", "1\n0\n") == "0 0\n");
  CHECK(answer("maze_distance", "1\n0\n") == "0\n");
  CHECK(answer("maze_path", "0\n").empty());
  CHECK(answer("maze_distance", "0\n") == "-1\n");
  check_refusal(run("maze_path", "2\n0 0\n0 2\n"), "line 3, column 3: unknown character '2'");
  check_refusal(run("maze_distance", "2\n0 0\n"), "a missing row");
}

TEST_CASE("skates") {
  CHECK(answer("skates", contents(SAMPLE_DIR "/rink.txt")) ==
        "1 1\n1 2\n2 2\n3 2\n3 3\n3 4\n2 4\n1 4\n1 5\n1 6\n2 6\n3 6\n3 7\n3 8\n4 8\n5 8\n");
  CHECK(answer("skates", "1 3\n.*.\n") == "no path\n");
  check_refusal(run("skates", "2 2\n..\n.\n"), "line 3, column 2: a short row");
}

TEST_CASE("eight_puzzle") {
  CHECK(answer("eight_puzzle", contents(SAMPLE_DIR "/boards.txt")) ==
        "ullddrurdllurrdlurd\nuurdlldrrullurrdldluurddluurrdd\nunsolvable\n");
  CHECK(answer("eight_puzzle", "123\n456\n78x") == "\n");
  check_refusal(run("eight_puzzle", "12345678x\n1 1 3 4 5 6 7 8 x\n"),
                "line 2, column 3: a repeated tile");
}
