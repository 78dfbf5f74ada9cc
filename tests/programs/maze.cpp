#include <png.h>

#include <bfspath/io.hpp>
#include <string>
#include <vector>

#include "support/data.hpp"
#include "support/grids.hpp"
#include "support/program.hpp"
#include "support/texts.hpp"

using namespace support;

namespace {

/// The bytes of a PNG with a pixel for each cell of `rows`.
std::string as_png(std::string_view rows, png_byte open = 255, png_byte alpha = 255) {
  const grid_map grid = draw(rows);
  std::vector<png_byte> pixels;
  for (const char symbol : replace_all(std::string(rows), '/', "")) {
    pixels.push_back(symbol == '#' ? 20 : open);
    pixels.push_back(symbol == '#' ? 255 : alpha);
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(grid.cols());
  image.height = static_cast<png_uint_32>(grid.rows());
  image.format = PNG_FORMAT_GA;
  std::string bytes(4096, '\0');
  png_alloc_size_t size = bytes.size();
  REQUIRE(png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr) !=
          0);
  return bytes.substr(0, size);
}

/// What a run prints on a terminal.
std::string on_terminal(const std::string& command, const std::string& environment) {
  const scratch_folder files;
  const std::string line = "'" PROGRAM_DIR "'/" + command;
  REQUIRE(shell(environment + " script -qec \"" + line + "\" /dev/null >" + quote(files / "out") +
                " </dev/null") == 0);
  return contents(files / "out");
}

}  // namespace

TEST_CASE("every form of one maze gives the same path") {
  const std::string path = "0 0\n1 0\n2 0\n2 1\n2 2\n2 3\n";
  for (const std::string& text : forms_of_sample_maze()) {
    CHECK(answer("bfspath maze", text) == path);
  }
  CHECK(answer("bfspath maze - --from 0,0 --to 2,3", as_png(sample_maze)) == path);
}

TEST_CASE("each way of printing a maze") {
  const std::string maze = ".#..\n.#.#\n....\n";
  CHECK(answer("bfspath maze --print moves", maze) == "ddrrr\n");
  CHECK(answer("bfspath maze --print length", maze) == "5\n");
  CHECK(answer("bfspath maze --print map", maze) == "A#..\no#.#\noooB\n");
  CHECK(answer("bfspath maze --one-based --from 1,4 --to 02,3", maze) == "1 4\n1 3\n2 3\n");
  CHECK(answer("bfspath maze --print moves --diagonal one-corner", maze) == "d3rr\n");
  CHECK(answer("bfspath maze --print length --diagonal always", ".#\n#.\n") == "1\n");
  CHECK(answer("bfspath maze --diagonal no-corner", ".#\n#.\n", 1) == "no path\n");
  CHECK(answer("bfspath maze --print waypoints", maze) == "0 0\n2 0\n2 3\n");
  CHECK(answer("bfspath maze --print cost --diagonal one-corner --diagonal-cost sqrt2", maze) ==
        "4.41421356\n");
}

#ifdef __linux__
TEST_CASE("a map is coloured only on a terminal, and not under NO_COLOR or TERM=dumb") {
  const std::string command = "bfspath maze '" SAMPLE_DIR "/maze.txt' --print map";
  CHECK(on_terminal(command, "TERM=xterm NO_COLOR=").find('\x1B') != std::string::npos);
  CHECK(on_terminal(command, "TERM=xterm NO_COLOR=1").starts_with("A#"));
  CHECK(on_terminal(command, "TERM=dumb NO_COLOR=").starts_with("A#"));
}

TEST_CASE("a full disk is reported") {
  check_refusal(run("bfspath maze >/dev/full", ".."), "cannot write to standard output");
}
#endif

TEST_CASE("the ends of a picture are the gaps in its border") {
  CHECK(answer("bfspath maze", as_png("#.##/#.../##.#")) == "0 1\n1 1\n1 2\n2 2\n");
  CHECK(answer("bfspath maze", as_png("###/.../###", 0, 0)) == "1 0\n1 1\n1 2\n");
  CHECK(answer("bfspath maze --print length", as_png("#...#/#...#/##.##", 200)) == "2\n");
  check_refusal(run("bfspath maze", as_png("###/..#/###")), "give --from and --to");
  check_refusal(run("bfspath maze", as_png("../..")), "give --from and --to");
  check_refusal(run("bfspath maze", as_png("#.#/#.#").substr(0, 50)), "a damaged PNG");
}

TEST_CASE("--image writes a picture, or leaves the old file") {
  const scratch_folder files;
  const std::string image = " --image " + files.write("out.png", "old");
  const std::string maze = answer("bfspath generate maze 201x201");
  check_refusal(run("bfspath maze" + image, "?"), "unknown character");
  check_refusal(run("bfspath maze" + image, maze, "trap '' XFSZ; ulimit -f 1;"), "cannot write");
  CHECK(contents(files / "out.png") == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(files / ""), {}) == 1);
  check_refusal(run("bfspath maze --image " + quote(files / "missing/out.png"), maze),
                "No such file");

  // Read as a maze, 40 pixels a cell, the picture has the wall where it was and the rest light.
  CHECK(answer("bfspath maze --print length" + image, "A.B\n.#.\n...\n") == "2\n");
  const std::string picture = contents(files / "out.png");
  CHECK(answer("bfspath maze --threshold 128 --print length --from 60,0 --to 60,119", picture) ==
        "159\n");
}

TEST_CASE("bad mazes and bad usage get one line") {
  for (const bad_text& bad : bad_grids()) check_refusal(run("bfspath maze", bad.text), bad.message);
  const scratch_folder files;
  check_refusal(run("bfspath maze " + files.write("m.txt", "..\n.?\n")), "m.txt: line 2, column 2");
  check_refusal(run("bfspath maze " + files.write("empty", "")), "there is no grid");
  check_refusal(run("bfspath maze " + quote(files / "none")), "none: No such file");
  check_refusal(run("bfspath maze " + quote(files / "")), "Is a directory");
  check_refusal(run("bfspath maze --from 0,2", ".."), "outside the 1x2 grid");
  check_refusal(run("bfspath maze --from 0,0 --one-based", ".."), "count from 1");
  for (const char* usage :
       {"", "fly", "maze --from 1", "maze --to 1,-1", "maze --print all", "maze --diagonal yes"}) {
    check_refusal(run(std::string("bfspath ") + usage), "see --help");
  }
  CHECK(answer("bfspath --version").starts_with("bfspath 1."));
  CHECK(answer("bfspath maze --help").find("bfspath maze maze.txt") != std::string::npos);
}

TEST_CASE("generate gives fixed grids") {
  CHECK(answer("bfspath generate open 1x3") == "1 3\n...\n");
  CHECK(answer("bfspath generate serpentine 5x3") == "5 3\n...\n##.\n...\n.##\n...\n");
  CHECK(answer("bfspath generate random 2x8 --seed 7 --walls 50") == "2 8\n...#####\n.##.#...\n");
  CHECK(answer("bfspath generate maze 5x6 --seed 7") ==
        "5 6\n.#...#\n.#.#.#\n...#.#\n####.#\n......\n");
  check_refusal(run("bfspath generate open 40000x40000"), "2^30");
  check_refusal(run("bfspath generate maze 0x3"), "from 1");
  check_refusal(run("bfspath generate random 3x3 --walls 101"), "to 100");
  check_refusal(run("bfspath generate maze 3x3 --walls 10"), "only for a random grid");
}

TEST_CASE("the public labyrinths and pictures", "[data]") {
  for (std::filesystem::path file : data_files("labyrinth", "", ".in")) {
    const outcome done = run("bfspath maze --print length " + quote(file));
    std::ifstream known(file.replace_extension(".out"));
    std::string possible;
    std::string length = "no path";
    if (known >> possible && possible == "YES") known >> length;
    CHECK(done.out == length + '\n');
  }
  for (const auto& [name, moves] :
       {std::pair{"tiny", 15}, {"normal", 308}, {"braid200", 596}, {"perfect2k", 24'668}}) {
    CHECK(std::stoi(answer("bfspath maze --print length " +
                           quote(data_files("images", name, ".png")[0]))) == moves);
  }
}
