#pragma once

#include "bfspath/grid/neighbors.hpp"
#include "bfspath/grid/store.hpp"
#include "bfspath/search/path.hpp"

namespace bfspath {
namespace detail {

/// Ends the search at once if either end is outside the grid or on a wall.
template <class Grid>
stop_reason check_ends(const Grid& map, cell from, cell to) {
  if (!map.contains(from) || !map.contains(to)) return outside_grid;
  if (!map.is_open(from) || !map.is_open(to)) return exhausted;
  return {};
}

}  // namespace detail

/// `bfs_path` between two cells of a `grid_map` or a `grid_view`. An end outside the grid is
/// `invalid_input`, and one on a wall is `unreachable`.
template <detail::grid Grid, detail::store_of<cell> Store>
result<cell> solve(const Grid& map, cell from, cell to, diagonal rule, Store&& store,
                   const limits& limit = {}) {
  if (const detail::stop_reason end = detail::check_ends(map, from, to)) {
    detail::clear_store<cell>(store);
    return detail::ended<result<cell>>(end);
  }
  return bfspath::bfs_path(from, detail::grid_neighbors<Grid>{&map, rule}, to, store, limit);
}

template <detail::grid Grid, detail::store_of<cell> Store>
result<cell> solve(const Grid& map, cell from, cell to, Store&& store, const limits& limit = {}) {
  return bfspath::solve(map, from, to, diagonal::never, store, limit);
}

template <detail::grid Grid>
result<cell> solve(const Grid& map, cell from, cell to, diagonal rule, const limits& limit = {}) {
  return bfspath::solve(map, from, to, rule, typename detail::grid_neighbors<Grid>::default_store(),
                        limit);
}

template <detail::grid Grid>
result<cell> solve(const Grid& map, cell from, cell to, const limits& limit = {}) {
  return bfspath::solve(map, from, to, diagonal::never, limit);
}

}  // namespace bfspath
