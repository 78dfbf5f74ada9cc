#include <algorithm>
#include <bfspath/puzzle.hpp>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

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

/// Writes 10,000 seeded, solvable 8-puzzles, and returns their path.
std::string write_eight_puzzles() {
  const bfspath::sliding_puzzle puzzle(3, 3);
  std::mt19937_64 dice(1);
  std::ofstream file(PROGRAM_DIR "/boards.txt");
  std::string board = puzzle.goal();
  for (int written = 0; written < 10'000;) {
    std::ranges::shuffle(board, dice);
    if (!puzzle.solvable(board)) continue;
    file << board << '\n';
    ++written;
  }
  return built("boards.txt");
}

void add_many_boards() {
  add("10000-boards", "puzzle", []() -> job {
    return [command = built("bfspath") + " puzzle " + write_eight_puzzles()] {
      return run_process(command);
    };
  });
  compare("10000-boards/puzzle", "");
}

void add_compile_times() {
  for (const std::string library : {"bfspath", "boost"}) {
    const std::string command = COMPILER " -std=c++20 -O2 -c -I'" SOURCE_DIR
                                         "/include' '" SOURCE_DIR "/bench/compile/with_" +
                                library + ".cpp' -o " + built("compiled.o");
    add("compile", library, [=]() -> job { return [=] { return run_process(command); }; });
  }
  compare("compile/bfspath", "compile/boost", 2);
}

/// Runs a long command once, and notes its memory.
void add_once(const std::string& workload, const std::string& contender,
              const std::function<std::string()>& command, double work = 1,
              const std::string& launcher = "") {
  add(
      workload, contender,
      [=]() -> job {
        return [=, line = command()] {
          return run_noting_memory(workload + '/' + contender, line, launcher);
        };
      },
      pace::once, work);
}

void add_large_mazes() {
  for (const int side : {2500, 10'000}) {
    const std::string size = std::to_string(side) + 'x' + std::to_string(side);
    add_once(
        "read-and-solve", size,
        [=] {
          run_process(built("bfspath") + " generate maze " + size);
          std::filesystem::rename(PROGRAM_DIR "/output.txt", PROGRAM_DIR "/maze.txt");
          return built("bfspath") + " maze --print length " + built("maze.txt");
        },
        1.0 * side * side);
  }
  compare("read-and-solve/10000x10000", "read-and-solve/2500x2500");
}

void add_whole_spaces() {
  for (const std::string threads : {"1", "2"}) {
    add_once(
        "layers-3x4", "threads-" + threads,
        [=] { return built("bfspath") + " layers 3x4 --threads " + threads; }, 239'500'800);
  }
  compare("layers-3x4/threads-1", "2x5/flat-map", 3);
  compare("layers-3x4/threads-2", "layers-3x4/threads-1", 1.6);
#ifdef MPI_LAUNCHER
  for (const std::string ranks : {"1", "2"}) {
    add_once(
        "mpi-4x4", "ranks-" + ranks, [] { return built("mpi_layers") + " 24"; }, 1,
        MPI_LAUNCHER " " + ranks);
  }
  compare("mpi-4x4/ranks-2", "mpi-4x4/ranks-1", 1.3);
#endif
}

/// The lengths are checked against the published ones by `scripts/test slow`.
void add_korf_boards() {
  if (std::string_view(DATA_DIR).empty()) return;
  add_once("korf100", "puzzle", [] {
    run_process("grep -v '^#' '" DATA_DIR "/sliding/korf100.txt' | cut -d ' ' -f 2-17");
    std::filesystem::rename(PROGRAM_DIR "/output.txt", PROGRAM_DIR "/korf.txt");
    return built("bfspath") + " puzzle --goal x123456789ABCDEF " + built("korf.txt");
  });
  compare("korf100/puzzle", "");
}

}  // namespace

void add_process_benchmarks() {
  add_maze_path();
  add_many_boards();
  add_compile_times();
  add_large_mazes();
  add_whole_spaces();
  add_korf_boards();
}

}  // namespace bench
