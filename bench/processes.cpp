// Whole programs, and the compiler.

#include <algorithm>
#include <bfspath/puzzle.hpp>
#include <bfspath/search/layers.hpp>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "inputs.hpp"
#include "measure.hpp"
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
    add_process("process/" + program, [=](State& state) {
      const std::string command = built(program) + " < " + input();
      run_counting_memory(state, command);
      measure(state, [&] { return run_process(command); });
    });
  }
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
  add_process("10000-boards/puzzle", [input = lazy(write_eight_puzzles)](State& state) {
    const std::string command = built("bfspath") + " puzzle " + input();
    measure(state, [&] { return run_process(command); });
  });
}

void add_compile_times() {
  for (const std::string library : {"bfspath", "grid", "boost"}) {
    const std::string command = COMPILER " -std=c++20 -O2 -c -I'" SOURCE_DIR
                                         "/include' '" SOURCE_DIR "/bench/compile/with_" +
                                library + ".cpp' -o " + built("compiled.o");
    add_process("compile/" + library, [=](State& state) {
      measure(state, [&] { return run_process(command); });
    })->Repetitions(3);
  }
}

/// Runs the long command that `prepare` returns once, and reports its memory.
void add_once(const std::string& name, auto prepare, double work = 1,
              const std::string& launcher = "") {
  auto* const entry = add_process(name, [=](State& state) {
    const std::string command = prepare();
    measure(state, [&] { return run_counting_memory(state, command, launcher); });
    state.counters["work"] = work;
  });
  entry->Iterations(1)->Repetitions(1);
}

void add_large_mazes() {
  for (const int side : {2500, 10'000}) {
    const std::string size = std::to_string(side) + 'x' + std::to_string(side);
    add_once(
        "read-and-solve/" + size,
        [=] {
          run_process(built("bfspath") + " generate maze " + size);
          std::filesystem::rename(PROGRAM_DIR "/output.txt", PROGRAM_DIR "/maze.txt");
          return built("bfspath") + " maze --print length " + built("maze.txt");
        },
        1.0 * side * side);
  }
}

/// Writes ten million seeded edges among a million nodes, and returns their path.
std::string write_edges() {
  std::mt19937_64 dice(1);
  std::ofstream file(PROGRAM_DIR "/edges.txt");
  for (int line = 0; line < 10'000'000; ++line) {
    file << dice() % 1'000'000 << ' ' << dice() % 1'000'000 << '\n';
  }
  return built("edges.txt");
}

void add_large_graph() {
  const auto add_reader = [input = lazy(write_edges)](const std::string& name,
                                                      const std::string& command) {
    const auto print_length = [=](State& state) {
      const std::string whole = command + input();
      measure(state, [&] {
        run_counting_memory(state, whole);
        std::size_t length = 0;
        std::ifstream(PROGRAM_DIR "/output.txt") >> length;
        return length;
      });
    };
    add_process("ten-million-edges/" + name, print_length)->Iterations(1)->Repetitions(1);
  };
  add_reader("scanf_graph", built("scanf_graph") + " 0 1 < ");
  add_reader("graph", built("bfspath") + " graph --undirected --from 0 --to 1 --print length ");
}

void add_layers_on_disk(const std::string& depth, const std::string& threads, double states) {
  const std::string command = built("bfspath") + " layers 4x4 --memory 256M --max-depth " + depth +
                              " --threads " + threads + " --work-dir " + built("layers");
  const auto count = [=](State& state) {
    std::filesystem::remove_all(PROGRAM_DIR "/layers");
    measure(state, [&] { return run_counting_memory(state, command); });
    std::filesystem::remove_all(PROGRAM_DIR "/layers");
    state.counters["work"] = states;
  };
  add_process("disk-" + depth + "/threads-" + threads, count)->Iterations(1)->Repetitions(1);
}

/// The 15-puzzle on disk, against the same moves in memory, where it cannot go as deep.
void add_deep_layers() {
  constexpr double within_24_moves = 42'928'799;
  constexpr double within_28_moves = 465'344'643;
  const auto in_memory = [](State& state) {
    const bfspath::sliding_puzzle puzzle(4, 4);
    const bfspath::puzzle_numbering boards(puzzle);
    const auto goal = boards.index_of(puzzle.goal());
    measure(state, [&] {
      return bfspath::bfs_layer_sizes(goal, boards.neighbors(), {.max_depth = 24}).sizes.size();
    });
    state.counters["work"] = within_24_moves;
  };
  add_process("disk-24/bfs_layer_sizes", in_memory)->Iterations(1)->Repetitions(1);
  add_layers_on_disk("24", "1", within_24_moves);
  add_layers_on_disk("24", "2", within_24_moves);
  add_layers_on_disk("28", "1", within_28_moves);
}

void add_whole_spaces() {
  for (const std::string threads : {"1", "2"}) {
    add_once(
        "layers-3x4/threads-" + threads,
        [=] { return built("bfspath") + " layers 3x4 --threads " + threads; }, 239'500'800);
  }
#ifdef MPI_LAUNCHER
  for (const std::string ranks : {"1", "2"}) {
    add_once(
        "mpi-4x4/ranks-" + ranks, [] { return built("mpi_layers") + " 24"; }, 1,
        MPI_LAUNCHER " " + ranks);
  }
#endif
}

/// Solves the boards that `filter` takes from a public file. Their lengths are checked against the
/// published ones by `scripts/test slow`.
void add_public_boards(const std::string& name, const std::string& file, const std::string& filter,
                       const std::string& flags = "") {
  if (data_dir().empty()) return;
  add_once(name + "/puzzle", [=] {
    run_process("grep -v '^#' '" + data_dir() + '/' + file + "' | " + filter);
    std::filesystem::rename(PROGRAM_DIR "/output.txt", PROGRAM_DIR "/public_boards.txt");
    return built("bfspath") + " puzzle " + flags + ' ' + built("public_boards.txt");
  });
}

void add_fifteen_puzzles() {
  add_public_boards("korf100", "sliding/korf100.txt", "cut -d ' ' -f 2-17",
                    "--goal x123456789ABCDEF");
  add_public_boards("68-moves", "puzzles/hard15.txt", "head -n 1 | cut -d ' ' -f 1-16");
  add_public_boards("80-moves", "puzzles/hard15.txt", "tail -n 1 | cut -d ' ' -f 1-16");
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_maze_path();
  bench::add_many_boards();
  bench::add_compile_times();
  bench::add_large_mazes();
  bench::add_large_graph();
  bench::add_deep_layers();
  bench::add_whole_spaces();
  bench::add_fifteen_puzzles();
  return bench::run(argc, argv);
}
