#include <algorithm>
#include <bfspath/bfspath.hpp>
#include <bfspath/io.hpp>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files.hpp"
#include "goals.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using bfspath::board_entry;
using bfspath::sliding_puzzle;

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

std::string tile_text(char tile) {
  return tile == 'x' ? "x" : std::to_string(sliding_puzzle::tile_number(tile));
}

void print_board(const std::string& board, int cols) {
  int col = 0;
  for (const char tile : board) {
    std::cout << std::setw(board.size() > 10 ? 2 : 1) << tile_text(tile)
              << (++col % cols == 0 ? '\n' : ' ');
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

/// A board that cannot be solved was often made for another goal.
void explain_unsolvable(const puzzle_options& options, const board_entry& board,
                        const sliding_puzzle& puzzle) {
  std::string cause = "this board cannot reach the goal";
  for (const char tile : puzzle.goal()) cause += ' ' + tile_text(tile);
  cause += "; for another, give --goal snail, --goal blank-first or --goal TILES";
  std::cerr << "bfspath: " << at_line(options.file, board.line, cause) << '\n';
}

/// The boards of one size.
struct batch {
  sliding_puzzle puzzle;
  std::size_t boards = 0;
  std::optional<solver> ready{};
  bool explained = false;
};

}  // namespace

exit_code run(const puzzle_options& options) {
  const std::vector<board_entry> boards =
      read_input(options.file, [&](std::istream& in) { return read_sized(in, options.size); });
  std::map<int_pair, batch> batches;
  for (const board_entry& board : boards) {
    const int_pair size(board.rows, board.cols);
    if (!batches.contains(size)) batches.emplace(size, batch{puzzle_for(board, options)});
    ++batches.at(size).boards;
  }

  exit_code code = answered;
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
    batch& same = batches.at({board.rows, board.cols});
    if (!same.ready) same.ready.emplace(same.puzzle, options.any, same.boards, limit);
    const bfspath::result<std::string> found = same.ready->solve(board.tiles, limit);
    meter.wipe();
    if (found.status == bfspath::search_status::limit_reached) {
      throw failure(at_line(options.file, board.line,
                            "gave up on this board after " +
                                std::to_string(most.value_or(found.stats.discovered)) +
                                " states; use --any for a solution that need not be shortest, or "
                                "raise --max-states if there is memory for more"),
                    over_limit);
    }
    print(options.print, same.puzzle, found);
    if (found) continue;
    code = no_answer;
    if (!std::exchange(same.explained, true)) explain_unsolvable(options, board, same.puzzle);
  }
  return code;
}

}  // namespace cli
