#pragma once

// A* on a grid is the generic best-first search, with `costed_neighbors` and `cost_bound`.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/grid/costed_neighbors.hpp"
#include "bfspath/grid/solve.hpp"
#include "bfspath/search/cheapest_guided.hpp"

namespace bfspath {
namespace detail {

using grid_path = cheapest_result<cell, double>;

/// A grid's moves, which also lead out of a start that is on a wall.
template <class Grid>
struct steps_from_anywhere : costed_grid_neighbors<Grid> {
  BFSPATH_DETAIL_INLINE void operator()(cell from, auto&& add) const {
    this->for_each_step(from, add);
  }
};

/// Recomputes a path's cost with the exact `diagonal_cost`, which the search rounds.
template <class Grid>
double cost_of_path(const Grid& map, const std::vector<cell>& path, double diagonal_cost) {
  double straight = 0;
  double slanted = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const bool is_diagonal =
        path[step - 1].row != path[step].row && path[step - 1].col != path[step].col;
    (is_diagonal ? slanted : straight) += map.cost(path[step]);
  }
  return straight + slanted * diagonal_cost;
}

/// `aim(at)` gives a cell that is no farther from `at`, in rows or in columns, than any goal.
/// `from` counts as open.
template <class Grid, class Goal, class Aim, class Store>
grid_path search_grid(const Grid& map, cell from, Goal goal, Aim aim, const grid_moves& moves,
                      Store& store, cost_limits limit) {
  // If a diagonal costs no more than a straight step, a path could zigzag at no extra cost.
  grid_moves rules = moves;
  if (moves.diagonals != diagonal::never && exact_diagonal_cost(moves) == 1) {
    rules.diagonal_cost = 1 + diagonal_grain;
    if (limit.max_cost) *limit.max_cost *= rules.diagonal_cost;
  }
  const costed_grid_neighbors<Grid> steps(map, rules);
  if (map.is_open(from) && !steps.is_good(map.cost(from)))
    return ended<grid_path>(invalid(bad_cell_cost));
  const auto heuristic =
      [aim, any = bfspath::cost_bound(map, from, rules)](cell at) BFSPATH_DETAIL_INLINE_LAMBDA {
        return octile_bound{aim(at), any.straight, any.saved_by_diagonal}(at);
      };
  grid_path answer = bfspath::cheapest_path_guided<double>(from, steps_from_anywhere<Grid>{steps},
                                                           goal, heuristic, store, limit);
  if (answer) answer.cost = detail::cost_of_path(map, answer.path, moves.diagonal_cost);
  return answer;
}

template <class Grid, class Store>
grid_path solve_cheapest_in(Store& store, const Grid& map, cell from, cell to,
                            const grid_moves& moves, const cost_limits& limit) {
  if (!is_valid(moves)) return ended<grid_path>(bad_moves);
  if (const stop_reason end = detail::check_ends(map, from, to)) return ended<grid_path>(end);
  return detail::search_grid(map, from, to, [to](cell /*at*/) { return to; }, moves, store, limit);
}

/// Calls `solve(store)` with a new store. A `grid_store` is faster, but making one takes time in
/// proportion to the grid, so it is used only for a query that crosses a good part of the grid.
template <class Grid, class Solve>
grid_path solve_with_new_store(const Grid& map, cell from, cell to, Solve solve) {
  const auto steps = static_cast<double>(gap<std::int64_t>(from.row, to.row) +
                                         gap<std::int64_t>(from.col, to.col));
  if (map.contains(to) && 32 * steps * steps >= static_cast<double>(map.rows()) * map.cols()) {
    grid_store store(map);
    return solve(store);
  }
  hash_store<cell> store;
  return solve(store);
}

/// Calls `solve(store)`, and leaves only the path in the store. A user-defined store would slow the
/// search down, so the search itself then runs in a built-in one.
template <class Store, class Solve>
grid_path solve_with_store(Store& store, Solve solve) {
  grid_path answer;
  if constexpr (built_in<Store, cell>) {
    answer = solve(store);
  } else {
    hash_store<cell> own;
    answer = solve(own);
  }
  detail::clear_store<cell>(store);
  for (std::size_t step = 0; step < answer.path.size(); ++step) {
    const bool is_kept = step == 0 ? store.insert_start(answer.path[0])
                                   : store.insert(answer.path[step], answer.path[step - 1]);
    if (!is_kept) return ended<grid_path>(outside_store, answer.stats);
  }
  return answer;
}

}  // namespace detail

/// A cheapest path between two cells, by the grid's costs. Its ends are treated as by `solve`. The
/// store holds the path afterwards, and a built-in one keeps the search's memory.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves, detail::store_of<cell> Store>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to, Moves moves,
                                             Store&& store, const cost_limits& limit = {}) {
  return detail::solve_with_store(store, [&](auto& used) {
    return detail::solve_cheapest_in(used, map, from, to, detail::as_moves(moves), limit);
  });
}

template <detail::grid Grid, detail::store_of<cell> Store>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to, Store&& store,
                                             const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(map, from, to, grid_moves(), store, limit);
}

template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to, Moves moves,
                                             const cost_limits& limit = {}) {
  return detail::solve_with_new_store(map, from, to, [&](auto& store) {
    return detail::solve_cheapest_in(store, map, from, to, detail::as_moves(moves), limit);
  });
}

template <detail::grid Grid>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to,
                                             const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(map, from, to, grid_moves(), limit);
}

}  // namespace bfspath
