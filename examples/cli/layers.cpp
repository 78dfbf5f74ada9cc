#include <algorithm>
#include <array>
#include <bfspath/puzzle/numbering.hpp>
#include <bfspath/scale/disk.hpp>
#include <bfspath/scale/parallel.hpp>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <functional>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <system_error>
#include <vector>

#include "commands.hpp"
#include "memory_limits.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using bfspath::layers_result;
using bfspath::sliding_puzzle;

constexpr std::size_t most_numbered_cells = 20;

/// What each way of counting is given.
struct question {
  const layers_options* options;
  sliding_puzzle puzzle;
  std::size_t memory;
  bfspath::limits limit;

  [[nodiscard]] std::size_t cells() const { return puzzle.goal().size(); }
  [[nodiscard]] std::string size() const { return size_text(puzzle.rows(), puzzle.cols()); }
};

std::string in_units(double bytes) {
  constexpr std::array units{"MB", "GB", "TB", "PB", "EB"};
  std::size_t unit = 0;
  double amount = bytes / 1e6;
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

layers_result count_in_table(const question& asked) {
  const bfspath::puzzle_numbering boards(asked.puzzle);
  const auto count = static_cast<std::size_t>(boards.size());  // It is known to fit in memory.
  const std::identity same;
  const auto table = bfspath::parallel::make_distance_table(
      asked.options->threads, boards.index_of(asked.puzzle.goal()), boards.neighbors(), count, same,
      same, asked.limit);
  return {table.status, table.sizes, table.stats};
}

/// Memory follows the states reached, and not the size of the space.
layers_result count_in_hash(const question& asked) {
  const std::size_t bytes_each = asked.cells() <= most_numbered_cells ? 32 : 96 + asked.cells();
  bfspath::limits limit = asked.limit;
  limit.max_states = asked.memory / 5 * 4 / bytes_each;
  const auto count = [&](auto start, auto moves) {
    return bfspath::parallel::bfs_layer_sizes(asked.options->threads, start, moves, limit);
  };
  if (asked.cells() > most_numbered_cells) {
    return count(asked.puzzle.goal(), asked.puzzle.neighbors());
  }
  const bfspath::puzzle_numbering boards(asked.puzzle);
  return count(boards.index_of(asked.puzzle.goal()), boards.neighbors());
}

layers_result count_in_memory(const question& asked) {
  const double needed = table_bytes(asked.puzzle);
  const auto memory = static_cast<double>(asked.memory);
  const bool fits = needed <= 0.9 * memory;
  if (asked.options->max_depth && (needed > 1e8 || !fits)) return count_in_hash(asked);
  if (!fits) {
    throw failure("the " + asked.size() + " puzzle needs " + in_units(needed) + ", and " +
                      in_units(memory) +
                      " is at hand; bound it with --max-depth, or use --work-dir",
                  over_limit);
  }
  return count_in_table(asked);
}

/// For each place of the blank, the places that it can move to.
std::vector<std::vector<std::size_t>> blank_moves(const sliding_puzzle& puzzle) {
  std::string board = puzzle.goal();
  std::vector<std::vector<std::size_t>> moves(board.size());
  for (std::size_t blank = 0; blank < board.size(); ++blank) {
    std::swap(board[blank], board[board.find('x')]);
    puzzle.neighbors()(board, [&](const std::string& next, auto... /*label*/) {
      moves[blank].push_back(next.find('x'));
    });
  }
  return moves;
}

/// A board that has no number is stored as its letters, and then zeros.
template <std::size_t Cells>
layers_result count_letters(const sliding_puzzle& puzzle, auto count) {
  using board = std::array<char, Cells>;
  board goal{};
  std::ranges::copy(puzzle.goal(), goal.begin());
  return count(goal, [moves = blank_moves(puzzle)](const board& from, auto&& add) {
    const auto blank = static_cast<std::size_t>(std::ranges::find(from, 'x') - from.begin());
    for (const std::size_t to : moves[blank]) {
      board next = from;
      std::swap(next[blank], next[to]);
      add(next);
    }
  });
}

/// The name and the states are in users' folders, so neither may change.
layers_result count_on_disk(const question& asked) {
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on a file's size is then an error like a full disk.
  bfspath::disk::options where{.name = "bfspath layers " + asked.size(),
                               .folder = asked.options->work_dir,
                               .threads = asked.options->threads,
                               .reversible = true};
  where.memory_bytes =
      std::min(asked.options->memory.value_or(where.memory_bytes), memory_at_hand() / 2);
  const auto count = [&](auto start, auto moves) {
    return bfspath::disk::bfs_layer_sizes(where, start, moves, asked.limit);
  };
  if (asked.cells() > 25) return count_letters<100>(asked.puzzle, count);
  if (asked.cells() > most_numbered_cells) return count_letters<25>(asked.puzzle, count);
  const bfspath::puzzle_numbering boards(asked.puzzle);
  return count(boards.index_of(asked.puzzle.goal()), boards.neighbors());
}

/// The library's message, less the name that the tool puts before it.
std::string cause_of(const std::exception& error) {
  const std::string message = error.what();
  const std::string name = "bfspath: ";
  return message.substr(message.starts_with(name) ? name.size() : 0);
}

layers_result count(const question& asked) {
  try {
    return asked.options->work_dir.empty() ? count_in_memory(asked) : count_on_disk(asked);
  } catch (const failure&) {
    throw;
  } catch (const std::system_error& error) {
    const int cause = error.code().value();
    if (cause == EAGAIN)
      throw failure("cannot start a thread; ask for fewer --threads", over_limit);
    const bool is_full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
    throw failure(cause_of(error), is_full ? over_limit : bad_input);
  } catch (const std::runtime_error& error) {
    throw failure(cause_of(error));
  }
}

}  // namespace

exit_code run(const layers_options& options) {
  progress meter;
  const auto show_progress = [&](bfspath::search_stats so_far) {
    meter.show([&] { return std::to_string(so_far.discovered) + " states"; });
    return false;
  };
  std::size_t printed = 0;
  const auto print = [&](std::size_t depth, std::size_t size) {
    meter.wipe();
    std::cout << depth << ' ' << size << '\n';
    ++printed;
    if (!std::cout.flush()) throw failure("cannot write to standard output");
  };
  const layers_result layers = count(
      {.options = &options,
       .puzzle = sliding_puzzle(options.size.first, options.size.second),
       .memory = std::min(options.memory.value_or(SIZE_MAX), memory_at_hand()),
       .limit = {.max_depth = options.max_depth, .should_stop = show_progress, .on_layer = print}});
  if (layers.status == bfspath::search_status::invalid_input) {
    throw failure(options.work_dir +
                  " holds another search; remove it, or give another --work-dir");
  }
  if (layers.complete() || (printed > 0 && printed - 1 == options.max_depth)) return answered;
  throw failure("there is no memory for layer " + std::to_string(printed) + "; use --work-dir",
                over_limit);
}

}  // namespace cli
