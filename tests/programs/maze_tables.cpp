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

TEST_CASE("a cost is any positive number") {
  const std::string costs = "bfspath maze --format costs --print ";
  const std::string table = "1 4445 1\n0.5 2.5e-1 1.25\n";
  CHECK(answer(costs + "cost", table) == "2\n");
  CHECK(answer(costs + "map", table) == "A+1\nooB\n");
  CHECK(answer(costs + "waypoints", table) == "0 0\n1 0\n1 2\n");
  CHECK(answer(costs + "cost --diagonal always --diagonal-cost 1.5", table) == "1.625\n");
  CHECK(answer(costs + "moves", "G 300 S 0.5 0.5 G\n") == "rrr\n");
  CHECK(answer(costs + "cost --inflate 1", "S 0.5 E\n9.5 0.5 9.5\n1 inf 1\n") == "1.5\n");
  CHECK(answer(costs + "cost", "1 1e-12 2e-12\n") == "3e-12\n");
  CHECK(answer(costs + "length", "1 1e200 1 1 1e-200\n") == "4\n");
  CHECK(answer(costs + "cost", "[[1, Infinity], [700, 0.5]]") == "700.5\n");
  CHECK(answer(costs + "path --from 2,0", "inf inf\ninf inf\n1 2.5\n") == "2 0\n2 1\n");
  CHECK(answer(costs + "cost", "S11\n1E1\n") == "2\n");
  std::string wide = "1 300\n";
  for (int col = 0; col < 300; ++col) wide += "0.5 ";
  CHECK(answer(costs + "cost", wide) == "149.5\n");
  for (const std::string bad : {"-1", "-inf", "nan", "1e999", "1e-999", "1e308", "0x10"}) {
    check_refusal(run(costs + "cost", "1 1 " + bad + "\n1 1 1\n"), "a positive cost");
  }
  check_refusal(run(costs + "cost", "nan nan\n1 1\n"), "line 1");
  const scratch_folder files;
  CHECK(answer(costs + "cost --image " + quote(files / "out.png"), table) == "2\n");
  CHECK(contents(files / "out.png").starts_with("\x89PNG"));
}

TEST_CASE("a decimal comma is not taken for a separator") {
  for (const char* text : {"1,5;2,5\n", "1,5\t2,5\n", "\"1,5\",\"2,5\"\n"}) {
    check_refusal(run("bfspath maze --format costs", text), "write costs as 2.5");
  }
  for (const char* text : {"1,2,3;\n", "\"1\",\"2\",\"3\"\n", "1 3\n1,2,3\n"}) {
    CHECK(answer("bfspath maze --format costs --print cost", text) == "5\n");
  }
}

TEST_CASE("a table of numbers takes ranges") {
  const std::string maze = "bfspath maze --print moves --to 0,2 ";
  for (const char* flags :
       {"--wall 54-1000", "--open=-5--1,3", "--open=-1-3", "--open=-9-999 --wall 600"}) {
    CHECK(answer(maze + flags, "-1,6.0e+02,3\n3,-1,3\n") == "drru\n");
  }
  CHECK(answer(maze + "--wall 7-9", "383\n333\n") == "drru\n");
  CHECK(answer(maze + "--wall 0.5-1", "0.1 0.75 0\n0 0.2 0\n") == "drru\n");
  CHECK(answer(maze + "--format costs --wall nan", "1 nan 1\n1 1 1\n") == "drru\n");
  for (const char* flags : {"--wall 7..9", "--wall 9-7", "--wall '#'", "--open 3,x", "--wall 7-"}) {
    check_refusal(run(maze + flags, "3,8,3\n3,3,3\n"), "ranges such as");
  }
}

TEST_CASE("a wall that stands once may be the missing goal") {
  for (const char* text : {"S#X.\n.#..\n....\n", "[\"S#X.\", \".#..\", \"....\"]"}) {
    check_refusal(run("bfspath maze", text), "--goal, or give --to");
    CHECK(answer("bfspath maze --print length --to 2,0", text) == "2\n");
    CHECK(answer("bfspath maze --print length --wall '#X'", text) == "5\n");
  }
  for (const char* text : {"SX.\n...\n", "SXX#\n...#\n#...\n", ".#X\n.#.\n...\n"}) {
    CHECK(run("bfspath maze", text).code == 0);
  }
}

TEST_CASE("a first row with a stray word is no title") {
  check_refusal(run("bfspath maze --format costs", "about 12,9,3\n4,2,8\n7,1,1\n"), "line 1");
}
