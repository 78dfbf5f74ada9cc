#include <unistd.h>

#include <array>
#include <bfspath/bfspath.hpp>
#include <bfspath/scale/parallel.hpp>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "commands.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

namespace parallel = bfspath::parallel;
using bfspath::sliding_puzzle;

constexpr std::size_t most_numbered_cells = 20;

double memory_bytes() {
  return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

std::string in_units(double bytes) {
  constexpr std::array units{"GB", "TB", "PB", "EB"};
  std::size_t unit = 0;
  double amount = bytes / 1e9;
  for (; amount >= 1000 && unit + 1 < units.size(); ++unit) amount /= 1000;
  std::ostringstream text;
  text << std::setprecision(3) << amount << ' ' << units[unit];
  return text.str();
}

/// A little over three bits for each solvable board.
double table_bytes(const sliding_puzzle& puzzle) {
  const auto cells = static_cast<double>(puzzle.goal().size());
  return 0.385 * (puzzle.rows() == 1 || puzzle.cols() == 1 ? cells : std::tgamma(cells + 1) / 2);
}

bfspath::layers_result count_in_table(const sliding_puzzle& puzzle, std::size_t threads,
                                      const bfspath::limits& limit) {
  if (table_bytes(puzzle) > 0.9 * memory_bytes()) {
    throw failure("the " + size_text(puzzle.rows(), puzzle.cols()) + " puzzle needs " +
                      in_units(table_bytes(puzzle)) + ", and this machine has " +
                      in_units(memory_bytes()) + "; bound it with --max-depth",
                  over_limit);
  }
  const bfspath::puzzle_numbering boards(puzzle);
  return parallel::make_distance_table(threads, boards.index_of(puzzle.goal()), boards.neighbors(),
                                       boards.size(), std::identity(), std::identity(), limit);
}

/// Memory follows the states reached, and not the size of the space.
bfspath::layers_result count_in_hash(const sliding_puzzle& puzzle, std::size_t threads,
                                     bfspath::limits limit) {
  const std::size_t cells = puzzle.goal().size();
  const std::size_t bytes_each = cells <= most_numbered_cells ? 32 : 96 + cells;
  limit.max_states = static_cast<std::size_t>(0.8 * memory_bytes()) / bytes_each;
  if (cells > most_numbered_cells) {
    return parallel::bfs_layer_sizes(threads, puzzle.goal(), puzzle.neighbors(), limit);
  }
  const bfspath::puzzle_numbering boards(puzzle);
  return parallel::bfs_layer_sizes(threads, boards.index_of(puzzle.goal()), boards.neighbors(),
                                   limit);
}

}  // namespace

exit_code run(const layers_options& options) {
  const sliding_puzzle puzzle(options.size.first, options.size.second);
  progress meter;
  const bfspath::limits limit{
      .max_depth = options.max_depth, .should_stop = [&](bfspath::search_stats so_far) {
        meter.show([&] { return std::to_string(so_far.discovered) + " states"; });
        return false;
      }};
  const bool hashed = options.max_depth && table_bytes(puzzle) > 1e8;
  const bfspath::layers_result layers = hashed ? count_in_hash(puzzle, options.threads, limit)
                                               : count_in_table(puzzle, options.threads, limit);
  meter.wipe();
  for (std::size_t depth = 0; depth < layers.sizes.size(); ++depth) {
    std::cout << depth << ' ' << layers.sizes[depth] << '\n';
  }
  if (layers.complete() || layers.sizes.size() - 1 == options.max_depth) return answered;
  throw failure("there is no memory for layer " + std::to_string(layers.sizes.size()), over_limit);
}

}  // namespace cli
