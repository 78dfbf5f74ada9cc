#pragma once

// The goals are the cells nearest to the target among those that may be reachable, and A* finds the
// cheapest of them. At first every open cell may be, and the search is kept short. If it fails, the
// reachable cells are learnt, from that search if it ran out and else from the grid's regions, and
// a second search goes to the nearest of those.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bfspath/grid/regions.hpp"
#include "bfspath/grid/solve_cheapest.hpp"
#include "bfspath/grid/view.hpp"

namespace bfspath {
namespace detail {

/// As `one_goal`. The bound aims at the box round the goals.
struct several_goals {
  std::span<const cell> sorted;
  cell low;
  cell high;

  [[nodiscard]] BFSPATH_DETAIL_INLINE cell aim_from(cell at) const {
    return {std::clamp(at.row, low.row, high.row), std::clamp(at.col, low.col, high.col)};
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool operator()(cell at) const {
    return aim_from(at) == at && std::binary_search(sorted.begin(), sorted.end(), at);
  }
  [[nodiscard]] bool is_at(const grid_shape& shape, std::size_t index) const {
    return (*this)(shape.cell_at(static_cast<std::uint32_t>(index)));
  }
};

/// From a cell of a grid to any cell. It is below 2^64, as a grid has at most one very long side.
constexpr std::uint64_t squared_distance(cell a, cell b) {
  const auto rows = static_cast<std::uint64_t>(gap<std::int64_t>(a.row, b.row));
  const auto cols = static_cast<std::uint64_t>(gap<std::int64_t>(a.col, b.col));
  return rows * rows + cols * cols;
}

template <class Lazy = void>
class nearest_goals {
 public:
  /// The nearest to `to`, of `from` and the cells that `qualify`. They last until the next call.
  template <class Grid, class Qualifies>
  several_goals among(const Grid& map, cell from, cell to, Qualifies qualifies) {
    cells_.assign(1, from);
    std::uint64_t least = squared_distance(from, to);
    // Each half of a row is read outwards, until it is farther off than the best so far.
    const auto scan = [&](cell at, int step) {
      for (; map.contains(at) && squared_distance(at, to) <= least; at.col += step) {
        if (at == from || !qualifies(at)) continue;
        if (squared_distance(at, to) < least) cells_.clear();
        least = squared_distance(at, to);
        cells_.push_back(at);
      }
    };
    const cell middle(std::clamp(to.row, 0, map.rows() - 1), std::clamp(to.col, 0, map.cols() - 1));
    const auto scan_row = [&](int row) {
      const cell at(row, middle.col);
      if (!map.contains(at) || squared_distance(at, to) > least) return false;
      scan(at, 1);
      scan({row, middle.col - 1}, -1);
      return true;
    };
    scan_row(middle.row);
    for (int apart = 1;; ++apart) {
      const bool is_above_in_range = scan_row(middle.row - apart);
      if (!scan_row(middle.row + apart) && !is_above_in_range) return goals();
    }
  }

  /// The same, of the cells that can be reached. If `from` is a wall, it may join several regions.
  template <class Grid>
  several_goals among_reachable(const Grid& map, cell from, cell to, diagonal rule) {
    if (regions_) {
      regions_->assign(map, rule);
    } else {
      regions_.emplace(map, rule);
    }
    const reusable_regions& regions = *regions_;
    std::array<std::size_t, 8> beside{};
    std::size_t count = 0;
    for (std::size_t way = 0; way < (rule == diagonal::always ? 8U : 4U); ++way) {
      const cell next(from.row + step_order[way].row, from.col + step_order[way].col);
      if (const auto number = regions.region(next)) beside[count++] = *number;
    }
    const std::span<const std::size_t> joined(beside.data(), count);
    return among(map, from, to, [&](cell at) {
      const auto number = regions.region(at);
      return number && std::find(joined.begin(), joined.end(), *number) != joined.end();
    });
  }

 private:
  struct reusable_regions : basic_grid_regions<Lazy> {
    using basic_grid_regions<Lazy>::basic_grid_regions;
    using basic_grid_regions<Lazy>::assign;
  };

  several_goals goals() {
    std::sort(cells_.begin(), cells_.end());
    several_goals box{cells_, cells_.front(), cells_.back()};
    for (const cell at : cells_) {
      box.low.col = (std::min)(box.low.col, at.col);
      box.high.col = (std::max)(box.high.col, at.col);
    }
    return box;
  }

  std::vector<deferred<cell, Lazy>> cells_;
  std::optional<reusable_regions> regions_;
};

/// Floating costs need a `from` that really is open.
template <class Search, class Grid>
cheapest_result<cell, double> run_from_anywhere(Search& search, const Grid& map, cell from,
                                                const several_goals& goals, const grid_moves& moves,
                                                const cost_limits& limit) {
  if constexpr (has_floating_costs<Grid>) {
    const double own = map.is_open(from) ? map.cost(from) : moves.least_cost.value_or(0) + 1;
    const grid_view opened(
        map.rows(), map.cols(), [&](cell at) { return at == from || map.is_open(at); },
        [&](cell at) { return at == from ? own : map.cost(at); });
    return search.run(opened, from, goals, moves, limit);
  } else {
    return search.run(map, from, goals, moves, limit);
  }
}

template <class Grid>
cheapest_result<cell, double> solve_nearest_in(workspace_for<Grid>& work, const Grid& map,
                                               cell from, cell to, const grid_moves& moves,
                                               const cost_limits& limit) {
  if (!is_valid(moves) || !map.contains(from))
    return ended<cheapest_result<cell, double>>(is_valid(moves) ? outside_grid : bad_moves);
  auto& nearest =
      detail::scratch_as<std::conditional_t<grid<Grid>, nearest_goals<>, void>>(work.for_nearest);
  search_stats earlier;
  const auto in_all = [&earlier](const search_stats& own) {
    return search_stats{(std::max)(earlier.discovered, own.discovered),
                        earlier.expanded + own.expanded};
  };
  cost_limits each{.max_cost = limit.max_cost, .deadline = limit.deadline};
  if (limit.should_stop)
    each.should_stop = [&](const search_stats& own) { return limit.should_stop(in_all(own)); };

  // The regions take a step for 64 cells, so the first search costs about as much as they would.
  const std::size_t few = grid_shape(map.rows(), map.cols()).padded_size() / 64 + 64;
  each.max_states = (std::min)(few, limit.max_states.value_or(few));
  several_goals goals = nearest.among(map, from, to, [&](cell at) { return map.is_open(at); });
  auto answer = detail::run_from_anywhere(work.search, map, from, goals, moves, each);
  if (answer.status == search_status::unreachable) {
    goals = nearest.among(map, from, to, [&](cell at) { return work.search.has_reached(at); });
  } else if (answer.status == search_status::limit_reached) {
    if (const stop_reason stop = budget(limit).poll_now(answer.stats))
      return ended<cheapest_result<cell, double>>(stop, answer.stats);
    goals = nearest.among_reachable(map, from, to, moves.diagonals);
  } else {
    return answer;
  }

  earlier = answer.stats;
  each.max_states = limit.max_states;
  answer = detail::run_from_anywhere(work.search, map, from, goals, moves, each);
  answer.stats = in_all(answer.stats);
  return answer;
}

}  // namespace detail

/// A cheapest path to `to`, or else to the reachable cell nearest to it in a straight line, and of
/// those the cheapest. `to` may be a wall or off the grid, and `from` counts as open. The store is
/// used as by `solve_cheapest`.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves, detail::store_of<cell> Store>
cheapest_result<cell, double> solve_nearest(const Grid& map, cell from, cell to, Moves moves,
                                            Store&& store, const cost_limits& limit = {}) {
  return detail::solve_with_store<Grid>(store, [&](auto& work) {
    return detail::solve_nearest_in(work, map, from, to, detail::as_moves(moves), limit);
  });
}

template <detail::grid Grid, detail::store_of<cell> Store>
cheapest_result<cell, double> solve_nearest(const Grid& map, cell from, cell to, Store&& store,
                                            const cost_limits& limit = {}) {
  return bfspath::solve_nearest(map, from, to, grid_moves(), store, limit);
}

template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
cheapest_result<cell, double> solve_nearest(const Grid& map, cell from, cell to, Moves moves,
                                            const cost_limits& limit = {}) {
  detail::workspace_for<Grid> work;
  return detail::solve_nearest_in(work, map, from, to, detail::as_moves(moves), limit);
}

template <detail::grid Grid>
cheapest_result<cell, double> solve_nearest(const Grid& map, cell from, cell to,
                                            const cost_limits& limit = {}) {
  return bfspath::solve_nearest(map, from, to, grid_moves(), limit);
}

}  // namespace bfspath
