#pragma once

// No one search is best on every map, so the router keeps the map in three forms and leads with:
//   on a cluttered map   the tile search, 64 cells at a time (detail/router/tile_search.hpp)
//   on a roomy map       the run search, a corridor at a time (detail/router/run_search.hpp)
//   on a narrow map      plain BFS, since the frontier is only ever a cell or two
// A backward probe searches from the goal (detail/router/race.hpp). Parts of a roomy map may be
// cluttered or narrow, so there the router falls back from the run search to the tile search, and
// then to plain BFS, whenever the current search is slower than BFS would be.

#include <cstddef>

#include "bfspath/grid/detail/router/router_map.hpp"
#include "bfspath/grid/detail/router/run_search.hpp"
#include "bfspath/grid/solve.hpp"

namespace bfspath {
namespace detail {

/// The members of `grid_router`. See `deferred` for why they are in a template.
template <class Lazy = void>
class basic_grid_router {
 public:
  template <grid Grid>
  explicit basic_grid_router(const Grid& map)
      : map_(map), runs_(map_.cell_count() / cells_per_waypoint + spare_waypoints) {}

  [[nodiscard]] const grid_map& map() const& { return map_.cells; }
  [[nodiscard]] grid_map map() const&& { return map_.cells; }

  /// Takes constant time. Returns false, and changes nothing, for a cell outside the map.
  bool set_wall(cell at, bool wall) { return map_.set_wall(at, wall); }

  /// A shortest path, though not always the one that `solve` gives, with the same statuses.
  result<cell> route(cell from, cell to, const limits& limit = {}) {
    if (const stop_reason end = detail::check_ends(map_.cells, from, to))
      return ended<result<cell>>(end);
    if (from == to) return bfspath::solve(map_.cells, from, to, map_.store, limit);
    const budget allowed(limit);
    // Only the tile search counts cells in the way that `max_states` requires.
    const map_style style = allowed.counts_states() ? map_style::cluttered : map_.rows.style();
    if (style == map_style::cluttered) return lead_with_tiles(map_.tiles, from, to, allowed);
    if (style == map_style::roomy) {
      runs_.begin(map_.rows, from, to);
      on_trial runs(runs_);
      result<cell> answer = map_.race_with_tile_probe(runs, from, to, allowed);
      if (!runs.has_failed() && !runs_.is_full()) return answer;
      on_trial tiles(map_.tiles);
      answer = lead_with_tiles(tiles, from, to, allowed);
      if (!tiles.has_failed()) return answer;
    }
    return map_.lead_with_bfs(from, to, allowed);
  }

 private:
  /// Keeps the router near four bytes a cell. A map with more forks suits the tile search.
  static constexpr std::size_t cells_per_waypoint = 64;
  /// Enough for a few forks on the smallest map.
  static constexpr std::size_t spare_waypoints = 64;

  /// `leader` is the map's tile search, or a wrapper of it.
  template <racer Leader>
  result<cell> lead_with_tiles(Leader& leader, cell from, cell to, budget allowed) {
    map_.tiles.begin(from, to, allowed.capacity(0));
    cell_search<Lazy> backward_probe(map_.cells, map_.store, to, from);
    return detail::race(leader, backward_probe, 0, allowed);
  }

  router_map<Lazy> map_;
  run_search<Lazy> runs_;
};

}  // namespace detail

/// Answers many four-way queries on its own copy of a map, which may change between them. A query
/// changes the router, so each thread needs its own.
class grid_router : public detail::basic_grid_router<> {
 public:
  using basic_grid_router::basic_grid_router;
};

}  // namespace bfspath
