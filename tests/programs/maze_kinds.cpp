#include <filesystem>
#include <string>
#include <vector>

#include "support/program.hpp"

using namespace support;

namespace {

/// A PPM with a pixel for each character: `#` is black, `g` green, `r` red, and all else white.
std::string as_ppm(const std::vector<std::string>& rows) {
  std::string bytes =
      "P6 " + std::to_string(rows[0].size()) + ' ' + std::to_string(rows.size()) + " 255\n";
  for (const std::string& row : rows) {
    for (const char pixel : row) {
      for (const char channel : {'r', 'g', 'b'})
        bytes += pixel == '.' || pixel == channel ? '\xFF' : '\0';
    }
  }
  return bytes;
}

}  // namespace

TEST_CASE("rooms are counted and shown as rooms") {
  const std::string rooms = "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n";
  CHECK(answer("bfspath maze", rooms) == "0 0\n0 1\n1 1\n1 0\n");
  CHECK(answer("bfspath maze --print moves", rooms) == "rdl\n");
  CHECK(answer("bfspath maze --print cost --to 1,1", rooms) == "2\n");
  CHECK(answer("bfspath maze --print map", rooms) ==
        "+---+---+\n| A   o |\n+---+   +\n| B   o |\n+---+---+\n");
  CHECK(answer("bfspath maze --print moves", "+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n") == "rd\n");
  check_refusal(run("bfspath maze --to 2,0", rooms), "outside the 2x2 grid");
  check_refusal(run("bfspath maze --diagonal always", rooms), "--diagonal does not apply");
  check_refusal(run("bfspath maze --inflate 1", rooms), "--inflate does not apply");
}

TEST_CASE("the nearest goal is the cheapest") {
  CHECK(answer("bfspath maze --print map", "G..S.G\n") == "B..AoB\n");
  CHECK(answer("bfspath maze --format costs --print map", "G 1 1 S 9 G 20\n") == "BooA9B+\n");
}

TEST_CASE("an end on a wall is named") {
  const outcome walled = run("bfspath maze --to 1,2 --one-based", ".#.\n");
  CHECK(walled.code == 1);
  CHECK(walled.out == "no path\n");
  CHECK(walled.err == "bfspath: the goal at 1,2 is on a wall\n");
  CHECK(run("bfspath maze --inflate 1", "#S..G\n").err ==
        "bfspath: the start at 0,1 is in a wall that --inflate made\n");
}

TEST_CASE("a flag that does not apply is refused") {
  check_refusal(run("bfspath maze --threshold 9", ".."), "--threshold does not apply");
  check_refusal(run("bfspath maze --no-crop", ".."), "--no-crop does not apply");
  check_refusal(run("bfspath maze --wall x", "P5 1 1 255\nx"), "--wall does not apply");
  check_refusal(run("bfspath maze --start Z", ".."), "--start");
  check_refusal(run("bfspath maze --diagonal-cost 2", ".."), "--diagonal");
}

TEST_CASE("--image never overwrites the input") {
  const scratch_folder files;
  const std::string file = files.write("maze", "..");
  check_refusal(run("bfspath maze " + file + " --image " + quote(files / "./maze")), "overwrite");
  check_refusal(run("bfspath maze --image " + file + " <" + file), "overwrite");
  CHECK(contents(files / "maze") == "..");
}

TEST_CASE("each kind of picture is read, and is refused if cut short") {
  for (const std::filesystem::path& file : files_in(TEST_DIR "/fuzz/seeds/picture")) {
    if (file.extension() == ".yaml") continue;
    CAPTURE(file);
    const std::string bytes = contents(file);
    CHECK(answer("bfspath maze --threshold 128 --print length", bytes) == "20\n");
    const std::size_t lost = file.extension() == ".png" ? 26 : 8;  // Into the pixels.
    check_refusal(run("bfspath maze", bytes.substr(0, bytes.size() - lost)), "a damaged");
  }
}

TEST_CASE("a picture's size is checked before it is believed") {
  check_refusal(run("bfspath maze", "P5 40000 40000 255\n"), "2^30");
  check_refusal(run("bfspath maze", "P5 30000 30000 255\n"), "cut short");
  check_refusal(run("bfspath maze", "P5 16777217 1 255\n"), "16,777,216");
  std::string png = contents(TEST_DIR "/cases/margin.png");
  png[17] = '\x10';
  check_refusal(run("bfspath maze", png), "1,000,000");
}

TEST_CASE("a margin is kept only when that is asked for") {
  const std::string margin = "bfspath maze '" TEST_DIR "/cases/margin.png' --print length ";
  CHECK(answer(margin + "--from 3,4 --to 9,6 --no-crop") == "16\n");
  CHECK(answer(margin + "--from 2,4 --to 9,6") == "15\n");
  CHECK(answer("bfspath maze '" TEST_DIR "/cases/colour_marks.png' --print moves") == "rrddll\n");
}

TEST_CASE("a round corner is no gap, and a mark in the margin stands for the gap beside it") {
  CHECK(answer("bfspath maze", as_ppm({".......", "..####.", ".#####.", ".......", ".#####.",
                                       "......."})) == "3 1\n3 2\n3 3\n3 4\n3 5\n");
  CHECK(answer("bfspath maze --print moves",
               as_ppm({".......", ".#####.", "r.....g", ".#####.", "......."})) == "llll\n");
}

TEST_CASE("a JPEG whose Huffman table has too many codes is refused") {
  std::string jpeg = contents(TEST_DIR "/fuzz/seeds/picture/grey.jpg");
  jpeg.replace(jpeg.find("\xFF\xC4") + 5, 16, 16, '\xFE');
  check_refusal(run("bfspath maze", jpeg), "a damaged JPEG");
}
