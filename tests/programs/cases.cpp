#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "support/program.hpp"

using namespace support;

namespace {

/// Runs those rows of cases/expected.tsv that need the public data, or those that do not.
void check_cases(bool on_data) {
  const std::string data = "../data";
  std::ifstream table(TEST_DIR "/cases/expected.tsv");
  int rows = 0;
  for (std::string line; std::getline(table, line);) {
    const std::size_t data_at = line.find(data);
    if (line.starts_with('#') || (data_at != std::string::npos) != on_data) continue;
    if (on_data)
      line.replace(data_at, data.size(), std::filesystem::relative(DATA_DIR, TEST_DIR "/cases"));
    std::istringstream row(line);
    std::string arguments;
    std::string code;
    std::string out;
    std::string err;
    for (std::string* field : {&arguments, &code, &out, &err}) std::getline(row, *field, '\t');
    // The shell splits the variable into words, and takes no `~` or `#` in it for its own.
    const outcome done = run("bfspath $words", "",
                             "cd '" TEST_DIR "/cases'; set -f; words=" + quote(arguments) + ";");
    CAPTURE(arguments, done.err);
    CHECK(done.code == std::stoi(code));
    CHECK(done.out == (out.empty() ? out : out + '\n'));
    CHECK((err.empty() ? done.err.empty() : done.err.find(err) != std::string::npos));
    ++rows;
  }
  CHECK(rows > 0);
}

}  // namespace

TEST_CASE("each kind of file that people keep gets its answer") { check_cases(false); }

TEST_CASE("so does each public file", "[data]") { check_cases(true); }
