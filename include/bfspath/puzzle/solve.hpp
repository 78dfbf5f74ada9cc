#pragma once

// Picks a search by the size of the board: bidirectional BFS if the whole space is small, and
// otherwise A* with linear conflicts, or pattern tables once a board proves hard enough. With
// tables the search is IDA*, whose memory does not grow. IDA* counts a board at every visit, so
// under `max_states` the search is A*. The tables' heuristic is admissible but not consistent,
// which `bfs_path_guided` allows.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "bfspath/puzzle/detail/linear_conflicts.hpp"
#include "bfspath/puzzle/detail/packed_boards.hpp"
#include "bfspath/puzzle/detail/pattern_tables.hpp"
#include "bfspath/search/bidirectional.hpp"
#include "bfspath/search/deepening.hpp"
#include "bfspath/search/guided.hpp"

namespace bfspath {
namespace detail {

template <class Boards, class Packed>
result<std::string> unpack_result(const Boards& boards, const result<Packed>& packed) {
  result<std::string> answer{packed.status, {}, packed.stats, packed.reason};
  answer.path.reserve(packed.path.size());
  for (const Packed& board : packed.path) answer.path.push_back(boards.unpack(board));
  return answer;
}

template <std::size_t MostCells>
result<std::string> solve_by_conflicts(const sliding_puzzle& puzzle, const std::string& board,
                                       const limits& limit) {
  const bounded_boards<MostCells> boards(puzzle);
  const auto bound = [](const bounded_board<MostCells>& packed) { return packed.bound; };
  return detail::unpack_result(
      boards, bfspath::bfs_path_guided(boards.pack(board), boards, boards.pack(puzzle.goal()),
                                       bound, limit));
}

/// Returns null if the deadline or `should_stop` ended the build; `so_far` then says which.
template <class Puzzle>
const pattern_tables<puzzle_frame>* build_tables(const Puzzle& puzzle, const limits& limit,
                                                 result<std::string>& so_far) {
  limits building{.deadline = limit.deadline};
  building.should_stop = [&](const search_stats& /*of_table*/) {
    if (limit.should_stop && limit.should_stop(so_far.stats)) {
      end_with(so_far, asked_to_stop);
    }
    return so_far.status == search_status::cancelled;
  };
  auto tables = std::make_shared<pattern_tables<puzzle_frame>>(puzzle_access::frame(puzzle),
                                                               puzzle_access::home_of(puzzle, 'x'));
  if (!tables->fill(building)) {
    if (so_far.status != search_status::cancelled) end_with(so_far, past_deadline);
    return nullptr;
  }
  return puzzle_access::tables(puzzle).offer(std::move(tables));
}

template <class Puzzle>
result<std::string> solve_by_patterns(const Puzzle& puzzle, const std::string& board,
                                      const limits& limit) {
  // A search of this size takes a good part of the time that building the tables does.
  constexpr std::size_t worth_tables = 500'000;
  result<std::string> trial;
  const auto* tables = puzzle_access::tables(puzzle).get();
  if (tables == nullptr) {
    const bool room_for_more = limit.max_states.value_or(SIZE_MAX) > worth_tables;
    limits brief = limit;
    if (room_for_more) brief.max_states = worth_tables;
    trial = solve_by_conflicts<packed_boards::most_cells>(puzzle, board, brief);
    const bool too_hard =
        trial.status == search_status::limit_reached && trial.stats.discovered == worth_tables;
    if (room_for_more && too_hard) tables = detail::build_tables(puzzle, limit, trial);
    if (tables == nullptr) return trial;
  }
  const packed_boards boards(puzzle);
  const std::uint64_t start = boards.pack(board);
  const std::uint64_t goal = boards.pack(puzzle.goal());
  if (limit.max_states) {
    const auto bound = [tables](std::uint64_t word) { return tables->bound(tables->place(word)); };
    return detail::unpack_result(boards,
                                 bfspath::bfs_path_guided(start, boards, goal, bound, limit));
  }
  const auto bound = [tables](const placed_board& placed) { return tables->bound(placed); };
  return detail::unpack_result(boards,
                               bfspath::bfs_path_deepening(tables->place(start), std::cref(*tables),
                                                           tables->place(goal), bound, limit));
}

}  // namespace detail

/// A shortest path from `board` to the goal; which one may change between calls. A string that is
/// not a board is `invalid_input`, and a board of the wrong parity is `unreachable` without a
/// search.
template <
    std::derived_from<sliding_puzzle> Puzzle>  // A template, so that only its users compile it.
result<std::string> solve(const Puzzle& puzzle, const std::string& board,
                          const limits& limit = {}) {
  if (!puzzle.is_board(board))
    return detail::ended<result<std::string>>(
        detail::invalid("the string is not a board of this puzzle"));
  if (!puzzle.solvable(board)) return {search_status::unreachable};
  if (board.size() <= 10) {
    const detail::packed_boards boards(puzzle);
    return detail::unpack_result(
        boards, bfspath::bfs_path_bidirectional(boards.pack(board), boards,
                                                boards.pack(puzzle.goal()), boards, limit));
  }
  if (board.size() <= detail::packed_boards::most_cells) {
    return detail::solve_by_patterns(puzzle, board, limit);
  }
  if (board.size() <= 36) return detail::solve_by_conflicts<36>(puzzle, board, limit);
  return detail::solve_by_conflicts<detail::puzzle_frame::most_cells>(puzzle, board, limit);
}

}  // namespace bfspath
