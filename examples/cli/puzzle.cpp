#include <algorithm>
#include <bfspath/bfspath.hpp>
#include <bfspath/io.hpp>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "files.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using bfspath::board_entry;
using bfspath::sliding_puzzle;

std::vector<board_entry> read_sized(std::istream& in, const std::optional<int_pair>& size) {
  return size ? bfspath::read_boards(in, size->first, size->second) : bfspath::read_boards(in);
}

std::optional<board_entry> read_goal(const puzzle_options& options) {
  if (!options.goal) return std::nullopt;
  try {
    std::istringstream text(*options.goal);
    const std::vector<board_entry> goals = read_sized(text, options.size);
    if (goals.size() != 1) throw failure("--goal: expected one board");
    return goals[0];
  } catch (const bfspath::parse_error& error) {
    throw failure(std::string("--goal: ") + error.what());
  }
}

/// Keeps a search under 4 GB. The costs are measured ones, with the states that wait, rounded up.
/// Up to 16 cells, a search with no limit needs little memory.
std::optional<std::size_t> affordable_states(std::size_t cells) {
  if (cells <= 16) return std::nullopt;
  const std::size_t bytes_each = cells <= 36 ? 280 : 640;
  return std::size_t{3'600'000'000} / bytes_each;
}

/// Solves the boards of one size: many small ones from a single tree, grown from the goal. Before
/// each search it flushes the answers so far, so that an interrupt loses none.
class solver {
 public:
  solver(sliding_puzzle puzzle, bool any, std::size_t boards, const bfspath::limits& limit)
      : puzzle_(std::move(puzzle)), any_(any) {
    const std::size_t cells = puzzle_.goal().size();
    if (!any && cells <= 10 && boards >= (cells == 10 ? 200 : 50)) {
      std::cout.flush();
      tree_ = bfs_tree(puzzle_.goal(), puzzle_.neighbors(), limit);
    }
  }

  [[nodiscard]] const sliding_puzzle& puzzle() const { return puzzle_; }

  [[nodiscard]] bfspath::result<std::string> solve(const std::string& board,
                                                   const bfspath::limits& limit) const {
    if (!tree_ || !tree_->contains(board)) {
      std::cout.flush();
      return any_ ? solve_any(puzzle_, board) : bfspath::solve(puzzle_, board, limit);
    }
    bfspath::result<std::string> found = tree_->path_to(board);
    std::ranges::reverse(found.path);
    return found;
  }

 private:
  sliding_puzzle puzzle_;
  bool any_;
  std::optional<bfspath::search_tree<std::string>> tree_;
};

void print_board(const std::string& board, int cols) {
  int col = 0;
  for (const char tile : board) {
    const int number = sliding_puzzle::tile_number(tile);
    std::cout << std::setw(board.size() > 10 ? 2 : 1)
              << (number == 0 ? "x" : std::to_string(number)) << (++col % cols == 0 ? '\n' : ' ');
  }
  std::cout << '\n';
}

void print(const std::string& what, const sliding_puzzle& puzzle,
           const bfspath::result<std::string>& found) {
  if (!found) {
    std::cout << "unsolvable\n";
  } else if (what == "length") {
    std::cout << found.length() << '\n';
  } else if (what == "boards") {
    for (const std::string& board : found.path) print_board(board, puzzle.cols());
  } else if (const auto moves = bfspath::moves_along<char>(found.path, puzzle.neighbors())) {
    std::cout << std::string_view(moves->data(), moves->size()) << '\n';
  }
}

}  // namespace

exit_code run(const puzzle_options& options) {
  const std::optional<board_entry> goal = read_goal(options);
  const std::vector<board_entry> boards =
      read_input(options.file, [&](std::istream& in) { return read_sized(in, options.size); });
  std::map<int, std::size_t> boards_with_rows;
  for (const board_entry& board : boards) {
    ++boards_with_rows[board.rows];
    if (!goal || goal->rows == board.rows) continue;
    throw failure(at_line(options.file, board.line,
                          "this board is " + size_text(board.rows, board.cols) +
                              ", but the goal is " + size_text(goal->rows, goal->cols)));
  }

  exit_code code = answered;
  std::map<int, solver> solvers;
  progress meter;
  for (const board_entry& board : boards) {
    const std::optional<std::size_t> most =
        options.max_states ? options.max_states : affordable_states(board.tiles.size());
    const bfspath::limits limit{.max_states = most,
                                .should_stop = [&](bfspath::search_stats so_far) {
                                  meter.show([&] {
                                    return "line " + std::to_string(board.line) + ": " +
                                           std::to_string(so_far.discovered) + " states";
                                  });
                                  return false;
                                }};
    if (!solvers.contains(board.rows)) {
      solvers.try_emplace(board.rows,
                          goal ? sliding_puzzle(board.rows, board.cols, goal->tiles)
                               : sliding_puzzle(board.rows, board.cols),
                          options.any, boards_with_rows[board.rows], limit);
    }
    const solver& sized = solvers.at(board.rows);
    const bfspath::result<std::string> found = sized.solve(board.tiles, limit);
    meter.wipe();
    if (found.status == bfspath::search_status::limit_reached) {
      throw failure(at_line(options.file, board.line,
                            "gave up on this board after " +
                                std::to_string(most.value_or(found.stats.discovered)) +
                                " states; use --any for a solution that need not be shortest, or "
                                "raise --max-states if there is memory for more"),
                    over_limit);
    }
    print(options.print, sized.puzzle(), found);
    if (!found) code = no_answer;
  }
  return code;
}

}  // namespace cli
