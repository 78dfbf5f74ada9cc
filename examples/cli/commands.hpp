#pragma once

// What each command is asked. main.cpp fills these in, and each command has a file of its own.

#include <bfspath/grid/neighbors.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "graph/graph_file.hpp"

namespace cli {

enum exit_code { answered = 0, no_answer = 1, bad_input = 2, over_limit = 3 };

/// Ends the program with one line on standard error.
struct failure : std::runtime_error {
  explicit failure(const std::string& message, exit_code why = bad_input)
      : std::runtime_error(message), code(why) {}

  exit_code code;
};

/// Rows before columns.
using int_pair = std::pair<int, int>;

inline std::string size_text(int rows, int cols) {
  return std::to_string(rows) + 'x' + std::to_string(cols);
}

struct maze_options {
  std::string file = "-";
  std::optional<int_pair> from;
  std::optional<int_pair> to;
  std::optional<std::string> format;
  std::optional<std::string> wall;
  std::optional<std::string> open;
  std::optional<std::string> start;
  std::optional<std::string> goal;
  std::optional<int> threshold;
  bool no_crop = false;
  std::optional<double> inflate;
  bfspath::diagonal rule = bfspath::diagonal::never;
  std::optional<double> diagonal_cost;
  std::string print = "path";
  bool one_based = false;
  std::optional<std::string> image;

  [[nodiscard]] int origin() const { return one_based ? 1 : 0; }
};

/// The names that `--format` takes.
std::vector<std::string> maze_formats();

struct scen_options {
  std::string file = "-";
  std::optional<std::string> map;
  bfspath::diagonal rule = bfspath::diagonal::never;
  std::optional<double> diagonal_cost;
  bool check = false;
};

struct graph_options {
  std::string file = "-";
  graph_flags flags;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::string print;  // Empty if the ends decide.
};

struct puzzle_options {
  std::string file = "-";
  std::optional<int_pair> size;
  std::optional<std::string> goal;
  std::string print = "moves";
  std::optional<std::size_t> max_states;
  bool any = false;
};

struct layers_options {
  int_pair size;
  std::size_t threads = 0;
  std::optional<std::size_t> max_depth;
  std::string work_dir;  // Empty for a search in memory.
  std::optional<std::size_t> memory;
};

struct generate_options {
  std::string kind;
  int_pair size;
  std::uint64_t seed = 1;
  std::optional<unsigned> walls;
};

exit_code run(const maze_options& options);
exit_code run(const scen_options& options);
exit_code run(const graph_options& options);
exit_code run(const puzzle_options& options);
exit_code run(const layers_options& options);
exit_code run(const generate_options& options);

}  // namespace cli
