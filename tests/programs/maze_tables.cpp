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
