// Which pixels are open: by the shade of the ground, or by a robot's map.

#include <map>
#include <string>
#include <vector>

#include "support/program.hpp"

using namespace support;

namespace {

/// A PPM with a pixel for each letter. `.` is the ground, and `#` a wall.
std::string painted(const std::vector<std::string>& rows,
                    const std::map<char, std::string>& paint) {
  std::string file =
      "P3 " + std::to_string(rows[0].size()) + ' ' + std::to_string(rows.size()) + " 255\n";
  for (const std::string& row : rows) {
    for (const char letter : row) file += paint.at(letter) + '\n';
  }
  return file;
}

std::string grey(int level) {
  const std::string sample = std::to_string(level);
  return sample + ' ' + sample + ' ' + sample;
}

const char* const round_the_wall = "bfspath maze --no-crop --from 0,0 --to 0,2 --print length";

}  // namespace

TEST_CASE("a wall is whatever is darker than the ground") {
  for (const auto& [ground, wall] : {std::pair{255, 220}, {190, 160}, {110, 80}, {255, 0}}) {
    CHECK(answer(round_the_wall, painted({".#.", ".#.", "..."},
                                         {{'.', grey(ground)}, {'#', grey(wall)}})) == "6\n");
  }
  CHECK(answer(round_the_wall, painted({".#.", "..."}, {{'.', grey(255)}, {'#', grey(230)}})) ==
        "2\n");
  CHECK(run(round_the_wall, painted({"###"}, {{'#', grey(0)}})).code == 1);
}

TEST_CASE("the ground may be a small part of the picture, but is no speck") {
  std::vector<std::string> rows(50, std::string(60, '#'));
  rows[0].replace(0, 3, ".#.");
  rows[1].replace(0, 3, "...");
  CHECK(answer(round_the_wall, painted(rows, {{'.', grey(254)}, {'#', grey(205)}})) == "4\n");
  rows[20][20] = rows[30][7] = '*';
  CHECK(answer(round_the_wall,
               painted(rows, {{'.', grey(180)}, {'#', grey(20)}, {'*', grey(255)}})) == "4\n");
}

TEST_CASE("a lower threshold is named only where it gives a path") {
  const std::map<char, std::string> paint{{'.', grey(255)}, {'#', grey(0)}, {'-', grey(170)}};
  const std::string shadow = painted({".#.", ".-."}, paint);
  const outcome blocked = run(round_the_wall, shadow);
  CHECK((blocked.code == 1 && blocked.err.find("--threshold 160 ") != std::string::npos));
  CHECK(answer(round_the_wall + std::string(" --threshold 160"), shadow) == "4\n");
  CHECK(answer(round_the_wall, painted({".#.", "-#."}, paint), 1) == "no path\n");
  check_refusal(run("bfspath maze", painted({"#-#", "#.#", "#.#"}, paint)), "--threshold 160 ");
}

TEST_CASE("light marks, and the fringe of any mark, block nothing") {
  const std::map<char, std::string> paint{{'.', grey(255)}, {'#', grey(0)},
                                          {'G', "0 255 0"}, {'C', "255 160 0"},
                                          {'R', "255 0 0"}, {'r', "255 180 180"}};
  CHECK(answer("bfspath maze --print moves", painted({"#.#", "#G#", "#.#", "#C#", "#.#"}, paint)) ==
        "dddd\n");
  CHECK(answer("bfspath maze --print moves", painted({"######", "#G.rR#", "######"}, paint)) ==
        "rrr\n");
}

TEST_CASE("a robot's map is read by its keys") {
  const scratch_folder files;
  const std::string picture = files.write(
      "map.ppm",
      painted({".#.", ".-.", "..."}, {{'.', grey(254)}, {'-', grey(205)}, {'#', grey(0)}}));
  const auto solve = [&](const std::string& keys,
                         const std::string& flags = "--from 0,0 --to 0,2") {
    return run("bfspath maze " + files.write("map.yaml", keys) + " --print length " + flags);
  };
  const std::string image = "image: map.ppm\n";
  const std::string usual = image + "negate: false\noccupied_thresh: 0.65\n";
  CHECK(solve(usual + "free_thresh: 0.196").out == "6\n");
  CHECK(solve(usual + "free_thresh: 0.25\nmode: Trinary").out == "4\n");
  CHECK(solve(usual + "free_thresh: 0.25\nmode: raw").out == "no path\n");
  CHECK(solve(usual + "free_thresh: 0.25\nmode: raw", "--from 0,1 --to 0,1").out == "0\n");
  check_refusal(solve(usual), "'free_thresh:'");
  check_refusal(solve(usual + "free_thresh: 0,196"), "'free_thresh:'");
  check_refusal(solve(usual + "free_thresh: 0.2\nmode: binary"), "'mode:'");
  check_refusal(solve(image + "free_thresh: 0.2"), "'negate:'");
  check_refusal(solve("- a list"), "'image:'");
  check_refusal(solve("image: [open"), "line");
  const std::string rest = "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
  check_refusal(solve(rest + R"(image: "no\e[2J.pgm")"), "no\\x1B[2J.pgm");
  check_refusal(solve(rest + "image: map.yaml"), "not a picture");
  check_refusal(solve(rest + image, "--threshold 9"), "does not apply");
  check_refusal(solve(rest + image, "--from 0,0 --to 0,2 --image " + picture), "overwrite");
}

TEST_CASE("a colour in a robot's map counts as its luma") {
  const scratch_folder files;
  const std::string keys = files.write(
      "map.yaml", "image: map.ppm\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196");
  const auto length_across = [&](const std::string& colour) {
    files.write("map.ppm", painted({".-."}, {{'.', grey(254)}, {'-', colour}}));
    return run("bfspath maze " + keys + " --from 0,0 --to 0,2 --print length").out;
  };
  // Free is 206 or more. The mean of the channels would give the opposite answers.
  CHECK(length_across("255 255 0") == "2\n");
  CHECK(length_across("255 150 255") == "no path\n");
}

TEST_CASE("a pale speck in the margin does not widen the maze") {
  const std::map<char, std::string> paint{{'.', grey(255)}, {'#', grey(0)}, {'-', grey(210)}};
  CHECK(answer("bfspath maze --print moves",
               painted({"-.....", "..#.#.", "..#.#.", "..#.#.", "......"}, paint)) == "dd\n");
}
