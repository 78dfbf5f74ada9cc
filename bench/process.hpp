#pragma once

// Runs whole programs.

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <string>

#include "measure.hpp"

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

/// Like `run_process`, and reports the peak memory of `command`, or of the largest rank under a
/// `launcher`. GNU time measures it, since a child would inherit this process's high-water mark.
inline std::size_t run_counting_memory(State& state, const std::string& command,
                                       const std::string& launcher = "") {
  std::ofstream(PROGRAM_DIR "/memory.txt").close();
  const std::size_t lines =
      run_process(launcher + " /usr/bin/time -f %M -a -o " + built("memory.txt") + ' ' + command);
  std::ifstream report(PROGRAM_DIR "/memory.txt");
  double peak = 0;
  for (double kibibytes = 0; report >> kibibytes;) peak = std::max(peak, kibibytes);
  state.counters["peak_MB"] = peak * 1024 / 1e6;
  return lines;
}

/// Adds a benchmark that waits for programs. One that fails is its error, and the others go on.
auto* add_process(const std::string& name, auto body) {
  const auto guarded = [body](State& state) {
    try {
      body(state);
    } catch (const std::runtime_error& error) {
      state.SkipWithError(error.what());
    }
  };
  return add(name, guarded)->UseRealTime()->Unit(benchmark::kMillisecond);
}

}  // namespace bench
