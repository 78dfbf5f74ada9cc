#pragma once

// The main search is jump point search (detail/router/jump_search.hpp). Diagonal moves that cut no
// corner connect the same cells as straight moves do, so the four-way tile search can be the
// backward probe. A diagonal move needs an open 2x2 block, so a maze with none uses plain BFS.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/grid/detail/router/jump_search.hpp"
#include "bfspath/grid/detail/router/router_map.hpp"
#include "bfspath/grid/grid_moves.hpp"
#include "bfspath/grid/solve.hpp"

namespace bfspath {
namespace detail {

/// The members of `octile_router`. See `deferred` for why they are in a template.
template <class Lazy = void>
class basic_octile_router {
 public:
  template <grid Grid>
  explicit basic_octile_router(const Grid& map)
      : map_(map), jumps_(map_.rows, map.rows(), map.cols()) {}

  [[nodiscard]] const grid_map& map() const& { return map_.cells; }
  [[nodiscard]] grid_map map() const&& { return map_.cells; }

  /// Takes constant time. Returns false, and changes nothing, for a cell outside the map.
  bool set_wall(cell at, bool wall) {
    if (!map_.set_wall(at, wall)) return false;
    jumps_.set_wall(at, wall);
    return true;
  }

  /// A shortest path, with every cell. Its ends are treated as by `solve`.
  cheapest_result<cell, double> route(cell from, cell to, const cost_limits& limit = {}) {
    if (const stop_reason end = detail::check_ends(map_.cells, from, to))
      return ended<cheapest_result<cell, double>>(end);
    const double most = std::min<double>(finite_max_cost(limit), longest_path);
    if (most < 0) return ended<cheapest_result<cell, double>>(past_max_cost);
    budget allowed(limit, static_cast<std::size_t>(most));
    if (map_.rows.has_open_square() || map_.rows.style() == map_style::roomy ||
        allowed.counts_states()) {
      return lead_with_jumps(from, to, most, allowed);
    }
    cheapest_result<cell, double> answer{map_.lead_with_bfs(from, to, allowed)};
    if (answer) answer.cost = static_cast<double>(answer.length());
    return answer;
  }

 private:
  static constexpr double longest_path = 2.0 * max_grid_cells;
  /// In jump points. Batches start small, so that the limits are checked early, and grow to take
  /// some tens of microseconds.
  static constexpr std::size_t first_batch = 32;
  static constexpr std::size_t largest_batch = 512;
  /// The tiles that the backward probe visits after each batch. Most enclosed areas are small, and
  /// on most queries the probe's work is wasted.
  static constexpr std::size_t probe_batch = 32;

  cheapest_result<cell, double> lead_with_jumps(cell from, cell to, double most, budget& allowed) {
    const auto cap = static_cast<std::uint64_t>(most * jump_search<Lazy>::straight) + 1;
    jumps_.begin(from, to);
    stop_reason probe_end;
    for (std::size_t batch = first_batch;; batch = (std::min)(2 * batch, largest_batch)) {
      stop_reason end = allowed.poll_now(jumps_.stats());
      if (!end) end = jumps_.advance(batch, cap, allowed.capacity(0));
      if (end == search_status::found) return jumps_.path();
      if (!end && !probe_end) {
        if (batch == first_batch) map_.tiles.begin(to, from);
        probe_end = map_.tiles.advance(probe_batch);
      }
      if (probe_end == search_status::unreachable) end = probe_end;
      if (end) return ended<cheapest_result<cell, double>>(end, jumps_.stats());
    }
  }

  router_map<Lazy> map_;
  jump_search<Lazy> jumps_;
};

}  // namespace detail

/// An eight-way `grid_router`. Moves cut no corner, and have length 1 or the square root of 2. Cell
/// costs are ignored. A query changes the router, so each thread needs its own.
class octile_router : public detail::basic_octile_router<> {
 public:
  using basic_octile_router::basic_octile_router;
};

}  // namespace bfspath
