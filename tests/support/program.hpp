#pragma once

// Runs a built program as a user would.

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace support {

/// The exit code of a line of shell; -1 if a signal ended it.
inline int shell(const std::string& line) {
  const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

struct outcome {
  int code;
  std::string out;
  std::string err;
};

/// `command` starts with a program's name, and may have redirections. `setup` runs before it.
inline outcome run(const std::string& command, const std::string& input = "",
                   const std::string& setup = "") {
  const scratch_folder files;
  const std::string line = "(" + setup + " '" PROGRAM_DIR "'/" + command + ") <" +
                           files.write("in", input) + " >" + quote(files / "out") + " 2>" +
                           quote(files / "err");
  const int code = shell(line);
  return {code, contents(files / "out"), contents(files / "err")};
}

/// What a run prints, which must end with `code` and no complaint.
inline std::string answer(const std::string& command, const std::string& input = "", int code = 0) {
  const outcome done = run(command, input);
  CAPTURE(command, done.err);
  CHECK(done.code == code);
  CHECK(done.err.empty());
  return done.out;
}

/// Checks for `code`, no output, and one line of complaint that has `message` in it.
inline void check_refusal(const outcome& done, const std::string& message, int code = 2) {
  CAPTURE(message, done.err);
  CHECK(done.code == code);
  CHECK(done.out.empty());
  CHECK(done.err.find(message) != std::string::npos);
  CHECK(done.err.find('\n') + 1 == done.err.size());
}

}  // namespace support
