#pragma once

#include <any>
#include <type_traits>

#include "bfspath/grid/detail/flood/guided_flood.hpp"
#include "bfspath/grid/solve.hpp"

namespace bfspath {
namespace detail {

/// One type for all grids, so that a store can keep it. It is compiled only once a grid is known.
template <class Grid>
using flood_for = std::conditional_t<grid<Grid>, guided_flood<>, void>;

template <class Grid>
cheapest_result<cell, double> solve_cheapest_in(flood_for<Grid>& search, const Grid& map, cell from,
                                                cell to, const grid_moves& moves,
                                                const cost_limits& limit) {
  if (!is_valid(moves)) return {{search_status::invalid_input}};
  if (const stop_reason end = detail::check_ends(map, from, to)) return {{*end}};
  const search_status status = search.run(map, from, to, moves, limit);
  if (status != search_status::found) return {{status, {}, search.stats()}};
  return search.path_to(to, moves);
}

}  // namespace detail

/// A cheapest path between two cells, by the grid's costs. Its ends are treated as by `solve`. The
/// store holds the path afterwards, and a built-in one keeps the search's memory.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves,
          predecessor_store<cell> Store>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to, Moves moves,
                                             Store&& store, const cost_limits& limit = {}) {
  store.clear();
  std::any spare;
  auto& search = detail::scratch_as<detail::flood_for<Grid>>(
      detail::ledger_holder<cell, Store&>(store).scratch(spare));
  auto answer = detail::solve_cheapest_in(search, map, from, to, detail::as_moves(moves), limit);
  for (std::size_t step = 0; step < answer.path.size(); ++step) {
    if (!(step == 0 ? store.insert_start(from)
                    : store.insert(answer.path[step], answer.path[step - 1]))) {
      return {{search_status::invalid_input, {}, answer.stats}};
    }
  }
  return answer;
}

template <detail::grid Grid, predecessor_store<cell> Store>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to, Store&& store,
                                             const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(map, from, to, grid_moves(), store, limit);
}

template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to, Moves moves,
                                             const cost_limits& limit = {}) {
  detail::flood_for<Grid> search;
  return detail::solve_cheapest_in(search, map, from, to, detail::as_moves(moves), limit);
}

template <detail::grid Grid>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to,
                                             const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(map, from, to, grid_moves(), limit);
}

}  // namespace bfspath
