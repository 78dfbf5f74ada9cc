#pragma once

// Solves one outer row or column at a time, never the one with the blank's home, until the
// remaining rectangle is small enough for one stage. That rectangle stays at least two cells wide,
// so a tile can be brought anywhere in it, and no stage can fail.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "bfspath/puzzle/sliding_puzzle.hpp"
#include "bfspath/puzzle/solve.hpp"
#include "bfspath/search/cheapest_guided.hpp"

namespace bfspath {
namespace detail {

// A stage is an A* search that brings a few tiles home. Its states are only the cells of those
// tiles and the blank, so for one tile there are under 10,000, on any board.
//
// The other tiles still affect the costs: sliding one away from its home costs more, so a stage
// prefers paths that help later stages. Those tiles are assumed to lie where they did when the
// stage began.

using cell_set = std::array<bool, puzzle_frame::most_cells>;

class puzzle_stage {
 public:
  static constexpr std::size_t most_tiles = 5;
  /// The cell of the blank, and then those of the stage's tiles.
  using places = std::array<std::uint8_t, 1 + most_tiles>;

  /// The blank keeps out of `settled`, and each of `tiles` is to end within `slack` of its home.
  puzzle_stage(const sliding_puzzle& puzzle, const std::string& board, const cell_set& settled,
               std::vector<std::size_t> tiles, std::size_t slack)
      : frame_(&puzzle_access::frame(puzzle)),
        settled_(settled),
        tiles_(std::move(tiles)),
        slack_(slack) {
    for (std::size_t at = 0; at < board.size(); ++at) {
      tile_at_[at] = static_cast<std::uint8_t>(puzzle_access::home_of(puzzle, board[at]));
    }
    start_[0] = static_cast<std::uint8_t>(board.find('x'));
    for (std::size_t nth = 0; nth < most_tiles && nth < tiles_.size(); ++nth) {
      start_[nth + 1] = static_cast<std::uint8_t>(board.find(puzzle.goal()[tiles_[nth]]));
    }
  }

  [[nodiscard]] const places& start() const { return start_; }

  template <class Add>
  void operator()(const places& now, Add&& add) const {
    const std::uint8_t blank = now[0];
    frame_->for_each_move(blank, [&](std::size_t to, char /*label*/) {
      if (settled_[to]) return;
      places next = now;
      next[0] = static_cast<std::uint8_t>(to);
      std::size_t slid = tile_at_[to];
      for (std::size_t nth = 0; nth < most_tiles && nth < tiles_.size(); ++nth) {
        if (now[nth + 1] != to) continue;
        next[nth + 1] = blank;
        slid = tiles_[nth];
      }
      add(next, frame_->distance(blank, slid) < frame_->distance(to, slid) ? homeward : astray);
    });
  }

  /// The heuristic, which is 0 only when the stage is done. The blank must get ahead of a tile
  /// before its first step, and go round it, in two moves or more, before each further step.
  [[nodiscard]] std::int64_t cost_left(const places& now) const {
    std::size_t moves = 0;
    for (std::size_t nth = 0; nth < tiles_.size(); ++nth) {
      const std::size_t steps = frame_->distance(now[nth + 1], tiles_[nth]);
      if (steps <= slack_) continue;
      std::size_t approach = SIZE_MAX;
      frame_->for_each_move(now[nth + 1], [&](std::size_t ahead, char /*label*/) {
        if (frame_->distance(ahead, tiles_[nth]) > steps) return;
        approach = (std::min)(approach, frame_->distance(now[0], ahead));
      });
      moves = (std::max)(moves, approach + 1 + 3 * (steps - slack_ - 1));
    }
    return static_cast<std::int64_t>(moves) * homeward;
  }

 private:
  static constexpr std::int64_t homeward = 1;
  static constexpr std::int64_t astray = 2;

  const puzzle_frame* frame_;
  cell_set settled_;
  std::vector<std::size_t> tiles_;
  std::size_t slack_;
  std::array<std::uint8_t, puzzle_frame::most_cells> tile_at_{};
  places start_{};
};

/// Extends the path of `so_far` through `stage`, which starts from its last board.
template <class Stage>  // A template, so that only its users compile the search.
void run_stage(const Stage& stage, result<std::string>& so_far) {
  const auto bound = [&](const puzzle_stage::places& now) { return stage.cost_left(now); };
  const auto done = [&](const puzzle_stage::places& now) { return stage.cost_left(now) == 0; };
  const auto found = bfspath::cheapest_path_guided(stage.start(), stage, done, bound);
  std::string board = so_far.path.back();
  for (std::size_t step = 1; step < found.path.size(); ++step) {
    std::swap(board[found.path[step - 1][0]], board[found.path[step][0]]);
    so_far.path.push_back(board);
  }
  so_far.stats = detail::sum(so_far.stats, found.stats);
}

/// A short side of the rectangle `open`: of the two, the farther from the blank's home.
template <class Cells>
Cells next_line(const puzzle_frame& frame, Cells open, std::size_t blank_home) {
  const bool by_row = frame.row_of(open.back()) - frame.row_of(open.front()) >=
                      frame.col_of(open.back()) - frame.col_of(open.front());
  const auto line_of = [&](std::size_t at) { return by_row ? frame.row_of(at) : frame.col_of(at); };
  const std::size_t first = line_of(open.front());
  const std::size_t last = line_of(open.back());
  const std::size_t line = 2 * line_of(blank_home) >= first + last ? first : last;
  std::erase_if(open, [&](std::size_t at) { return line_of(at) != line; });
  return open;
}

/// Extends the path of `so_far` to the goal.
template <class Puzzle>
void solve_in_stages(const Puzzle& puzzle, result<std::string>& so_far) {
  const puzzle_frame& frame = puzzle_access::frame(puzzle);
  const std::size_t blank_home = puzzle_access::home_of(puzzle, 'x');
  cell_set settled{};
  std::vector<std::size_t> open(frame.cells());
  for (std::size_t at = 0; at < open.size(); ++at) open[at] = at;
  const auto bring = [&](const std::vector<std::size_t>& tiles, std::size_t slack = 0) {
    detail::run_stage(puzzle_stage(puzzle, so_far.path.back(), settled, tiles, slack), so_far);
  };
  while (open.size() > 1 + puzzle_stage::most_tiles) {
    const std::vector<std::size_t> line = detail::next_line(frame, open, blank_home);
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
      bring({line[at]});
      settled[line[at]] = true;
    }
    // The last home is a dead end, which its tile can enter only if the one before makes way.
    // Bringing it near first keeps the search for both small.
    bring({line.back()}, 1);
    settled[line[line.size() - 2]] = false;
    bring({line[line.size() - 2], line.back()});
    for (const std::size_t home : line) settled[home] = true;
    std::erase_if(open, [&](std::size_t at) { return settled[at]; });
  }
  std::erase(open, blank_home);
  bring(open);
}

}  // namespace detail

/// Some path from `board` to the goal, found at once for any size. It need not be a shortest one.
/// The statuses are those of `solve`, and the stats add up all the searches made.
template <
    std::derived_from<sliding_puzzle> Puzzle>  // A template, so that only its users compile it.
result<std::string> solve_any(const Puzzle& puzzle, const std::string& board) {
  // Enough for a board near its goal, and for any single row or column, which stages cannot solve.
  constexpr std::size_t brief_search = 2'000;
  result<std::string> shortest = bfspath::solve(puzzle, board, {.max_states = brief_search});
  if (shortest.status != search_status::limit_reached) return shortest;
  result<std::string> answer{search_status::found, {board}, shortest.stats};
  detail::solve_in_stages(puzzle, answer);
  return answer;
}

}  // namespace bfspath
