#pragma once

#include <any>
#include <cstddef>
#include <optional>
#include <type_traits>

#include "bfspath/grid/costed_neighbors.hpp"
#include "bfspath/grid/detail/flood/guided_flood.hpp"
#include "bfspath/grid/solve.hpp"
#include "bfspath/search/cheapest_guided.hpp"

namespace bfspath {
namespace detail {

/// The general A* behind the members of a `guided_flood`, for costs that do not fit in a byte.
template <class Lazy = void>
class floating_search {
 public:
  /// `from` is open.
  template <class Grid, class Goal>
  cheapest_result<cell, double> run(const Grid& map, cell from, const Goal& goal,
                                    const grid_moves& moves, const cost_limits& limit) {
    const auto neighbors = bfspath::costed_neighbors(map, moves);
    if (neighbors.cost_of(from) < 0)
      return ended<cheapest_result<cell, double>>(invalid(bad_cell_cost));
    if (const grid_shape shape(map.rows(), map.cols()); !store_ || shape != shape_) {
      store_.emplace(map);
      shape_ = shape;
    }
    const auto bound = [goal, any = bfspath::cost_bound(map, from, moves)](cell at) {
      return octile_bound{goal.aim_from(at), any.straight, any.saved_by_diagonal}(at);
    };
    return bfspath::cheapest_path_guided<double>(from, neighbors, goal, bound, *store_, limit);
  }

  [[nodiscard]] bool has_reached(cell at) const { return store_ && store_->predecessor(at); }

 private:
  std::optional<deferred<grid_store, Lazy>> store_;
  grid_shape shape_;
};

/// What a store keeps from one search by cost on a grid to the next.
template <class Search>
struct grid_workspace {
  Search search;
  std::any for_nearest;
};

template <class Grid>
using workspace_for =
    grid_workspace<std::conditional_t<has_floating_costs<Grid>, floating_search<>, guided_flood<>>>;

template <class Grid>
cheapest_result<cell, double> solve_cheapest_in(workspace_for<Grid>& work, const Grid& map,
                                                cell from, cell to, const grid_moves& moves,
                                                const cost_limits& limit) {
  if (!is_valid(moves)) return ended<cheapest_result<cell, double>>(bad_moves);
  if (const stop_reason end = detail::check_ends(map, from, to))
    return ended<cheapest_result<cell, double>>(end);
  return work.search.run(map, from, one_goal{to}, moves, limit);
}

/// Calls `solve(workspace)` with the store's workspace, and leaves just the path in the store.
template <class Grid, class Store, class Solve>
cheapest_result<cell, double> solve_with_store(Store& store, Solve solve) {
  const store_handle<cell, Store&, store_use::paths> handle(store);
  auto answer = solve(detail::scratch_as<workspace_for<Grid>>(handle.scratch()));
  for (std::size_t step = 0; step < answer.path.size(); ++step) {
    if (!(step == 0 ? store.insert_start(answer.path[0])
                    : store.insert(answer.path[step], answer.path[step - 1]))) {
      return ended<cheapest_result<cell, double>>(outside_store, answer.stats);
    }
  }
  return answer;
}

}  // namespace detail

/// A cheapest path between two cells, by the grid's costs. Its ends are treated as by `solve`. The
/// store holds the path afterwards, and a built-in one keeps the search's memory.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves, detail::store_of<cell> Store>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to, Moves moves,
                                             Store&& store, const cost_limits& limit = {}) {
  return detail::solve_with_store<Grid>(store, [&](auto& work) {
    return detail::solve_cheapest_in(work, map, from, to, detail::as_moves(moves), limit);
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
  detail::workspace_for<Grid> work;
  return detail::solve_cheapest_in(work, map, from, to, detail::as_moves(moves), limit);
}

template <detail::grid Grid>
cheapest_result<cell, double> solve_cheapest(const Grid& map, cell from, cell to,
                                             const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(map, from, to, grid_moves(), limit);
}

}  // namespace bfspath
