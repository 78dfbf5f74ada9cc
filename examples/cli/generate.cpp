#include <iostream>
#include <string>

#include "commands.hpp"
#include "grid_generator.hpp"

namespace cli {
namespace {

bfspath::grid_map make_grid(const generate_options& options) {
  const auto [rows, cols] = options.size;
  if (static_cast<std::uint64_t>(std::int64_t{rows} * cols) > bfspath::max_grid_cells) {
    throw failure("a grid may have at most 2^30 cells");
  }
  if (options.kind == "random") {
    return generator::random(rows, cols, options.seed, options.walls.value_or(30));
  }
  if (options.walls) throw failure("--walls is only for a random grid");
  if (options.kind == "maze") return generator::maze(rows, cols, options.seed);
  if (options.kind == "serpentine") return generator::serpentine(rows, cols);
  return {rows, cols};
}

}  // namespace

exit_code run(const generate_options& options) {
  const bfspath::grid_map grid = make_grid(options);
  std::cout << grid.rows() << ' ' << grid.cols() << '\n';
  for (int row = 0; row < grid.rows(); ++row) {
    std::string line;
    for (int col = 0; col < grid.cols(); ++col) line += grid.is_open({row, col}) ? '.' : '#';
    std::cout << line << '\n';
  }
  return answered;
}

}  // namespace cli
