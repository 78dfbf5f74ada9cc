#pragma once

// Runs whole programs.

#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <string>

#include "harness.hpp"

namespace bench {

/// The path of a built program, or of a scratch file beside it, quoted for the shell.
inline std::string built(const std::string& name) { return "'" PROGRAM_DIR "/" + name + "'"; }

/// Runs `command`, and returns the number of lines that it printed.
inline std::size_t run_process(const std::string& command) {
  // NOLINTNEXTLINE(bugprone-command-processor): the commands are our own, and need redirection.
  if (std::system(("exec " + command + " > " + built("output.txt")).c_str()) != 0) {
    throw std::runtime_error("failed: " + command);
  }
  std::ifstream output(PROGRAM_DIR "/output.txt");
  std::size_t lines = 0;
  for (std::string line; std::getline(output, line);) ++lines;
  return lines;
}

/// Like `run_process`, and notes the peak memory of `command`, or of each rank under a `launcher`.
/// GNU time measures it, since a child of this large process would inherit its high-water mark.
inline std::size_t run_noting_memory(const std::string& name, const std::string& command,
                                     const std::string& launcher = "") {
  std::ofstream(PROGRAM_DIR "/memory.txt").close();
  const std::size_t lines =
      run_process(launcher + " /usr/bin/time -f %M -a -o " + built("memory.txt") + ' ' + command);
  std::ifstream report(PROGRAM_DIR "/memory.txt");
  std::string figures;
  for (std::size_t kibibytes = 0; report >> kibibytes;) {
    const std::size_t tenths = kibibytes * 1024 / 100'000;
    figures += std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " MB ";
  }
  note("peak memory of " + name, figures);
  return lines;
}

}  // namespace bench
