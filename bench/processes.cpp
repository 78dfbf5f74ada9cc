#include <fstream>
#include <string>

#include "harness.hpp"
#include "process.hpp"

namespace bench {
namespace {

/// Writes an open maze as a spaced 0/1 matrix, and returns its path.
std::string write_open_maze(int side) {
  const std::string name = "open" + std::to_string(side) + ".txt";
  std::string row = "0";
  for (int col = 1; col < side; ++col) row += " 0";
  std::ofstream file(PROGRAM_DIR "/" + name);
  file << side << '\n';
  for (int line = 0; line < side; ++line) file << row << '\n';
  return built(name);
}

void add_maze_path() {
  const auto input = lazy([] { return write_open_maze(1000); });
  for (const std::string program : {"scanf_maze", "maze_path"}) {
    add("process", program, [=]() -> job {
      const std::string command = built(program) + " < " + input();
      run_noting_memory(program, command);
      return [command] { return run_process(command); };
    });
  }
  compare("process/maze_path", "process/scanf_maze", 5);
}

}  // namespace

void add_process_benchmarks() { add_maze_path(); }

}  // namespace bench
