#pragma once

// Settles an outer row or column at a time, never the one with the blank's home, until the
// rectangle that is left is small enough for one stage. That rectangle stays two cells wide or
// more, so a tile can be brought anywhere in it, and no stage can fail.

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "bfspath/puzzle/detail/stages.hpp"
#include "bfspath/puzzle/solve.hpp"

namespace bfspath {
namespace detail {

/// A short side of the rectangle `open`: of the two, the farther from the blank's home.
inline std::vector<std::size_t> next_line(const puzzle_frame& frame, std::vector<std::size_t> open,
                                          std::size_t blank_home) {
  const bool by_row = frame.row_of(open.back()) - frame.row_of(open.front()) >=
                      frame.col_of(open.back()) - frame.col_of(open.front());
  const auto line_of = [&](std::size_t at) { return by_row ? frame.row_of(at) : frame.col_of(at); };
  const std::size_t first = line_of(open.front());
  const std::size_t last = line_of(open.back());
  const std::size_t line = 2 * line_of(blank_home) >= first + last ? first : last;
  std::erase_if(open, [&](std::size_t at) { return line_of(at) != line; });
  return open;
}

/// Carries the path of `so_far` on to the goal.
template <class Puzzle>
void solve_in_stages(const Puzzle& puzzle, result<std::string>& so_far) {
  const puzzle_frame& frame = puzzle_access::frame(puzzle);
  const std::size_t blank_home = puzzle_access::home_of(puzzle, 'x');
  cell_set settled{};
  std::vector<std::size_t> open(frame.cells());
  for (std::size_t at = 0; at < open.size(); ++at) open[at] = at;
  const auto bring = [&](std::span<const std::size_t> tiles, std::size_t slack = 0) {
    detail::run_stage(puzzle_stage(puzzle, so_far.path.back(), settled, tiles, slack), so_far);
  };
  while (open.size() > 1 + puzzle_stage::most_tiles) {
    const std::vector<std::size_t> homes = next_line(frame, open, blank_home);
    const std::span line(homes);
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
      bring(line.subspan(at, 1));
      settled[line[at]] = true;
    }
    // The last home is a dead end, which its tile can enter only if the one before makes way.
    // Bringing it near first keeps the search for both small.
    bring(line.last(1), 1);
    settled[line[line.size() - 2]] = false;
    bring(line.last(2));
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
