// Tables of costs and of tiles, and the ends of a text.

#include <string>

#include "support/program.hpp"

using namespace support;

TEST_CASE("a code fence is not part of a maze") {
  for (const char* text : {"```\nS#E\n...\n```\n\n", "My maze\n\n```text\r\nS#E\r\n...\r\n```",
                           "~~~\nS#E\n...\n~~~\n", "````c++\n{{0, 1, E},\n{0, 0, 0}}\n````\n"}) {
    CHECK(answer("bfspath maze --print moves", text) == "drru\n");
  }
  CHECK(answer("bfspath maze --print length --wall '~'", "~~~\nS.E\n~~~\n") == "2\n");
  check_refusal(run("bfspath maze --wall '#'", "```\nS.E\n```\n...\n"),
                "line 3, column 1: more text");
  std::string tall = "```\n";
  for (int row = 0; row < 30'000; ++row) tall += "...\n";
  CHECK(answer("bfspath maze --print length", tall + "```\n") == "30001\n");
}

TEST_CASE("digits and XML are told what would read them") {
  for (const char* text : {"274918\n", "23\n11\n", "45111\n11111\n"}) {
    check_refusal(run("bfspath maze", text), "--format costs");
  }
  check_refusal(run("bfspath maze", "<map>\n<data>0,1</data>\n</map>\n"), "CSV");
}

TEST_CASE("the path leaves from the best of several starts") {
  CHECK(answer("bfspath maze --print map", "S..G.S\n") == "A..BoA\n");
  CHECK(answer("bfspath maze --format costs --print moves", "S 1 1 G 9 S\n") == "rrr\n");
  CHECK(answer("bfspath maze --print moves --from 0,0", "S..G.S\n") == "rrr\n");
  CHECK(run("bfspath maze --print moves --inflate 1", "#SG..S\n").out == "lll\n");
}

TEST_CASE("the one gap is the end that has no mark") {
  CHECK(answer("bfspath maze --print moves", "####\n#S..\n####\n") == "rr\n");
  CHECK(answer("bfspath maze --print moves", "#S##\n#...\n####\n") == "drr\n");
  CHECK(answer("bfspath maze --print moves", "1 1 1\n0 E 1\n1 1 1\n") == "r\n");
  CHECK(answer("bfspath maze --print moves", "####\n#S..\n#...\n").size() == 4);
  for (const char* text : {"#S.#\n#..#\n####\n", "####\n.S..\n####\n"}) {
    CHECK(run("bfspath maze", text).code == 1);
  }
}
