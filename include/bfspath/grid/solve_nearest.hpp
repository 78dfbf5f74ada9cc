#pragma once

// The goals are the cells nearest to the target among those that may be reachable, and A* finds the
// cheapest of them. A first, short search assumes that every open cell is reachable. If it fails,
// the reachable cells are taken from that search if it was exhaustive, or else from the grid's
// regions, and a second search goes to the nearest of them.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/padded/steps.hpp"
#include "bfspath/grid/regions.hpp"
#include "bfspath/grid/solve_cheapest.hpp"

namespace bfspath {
namespace detail {

/// A goal predicate, with the bounding box of its cells for the heuristic.
struct goal_cells {
  std::span<const cell> sorted;
  cell low = sorted.front();
  cell high = sorted.back();

  explicit goal_cells(std::span<const cell> cells) : sorted(cells) {
    for (const cell at : cells) {
      low.col = (std::min)(low.col, at.col);
      high.col = (std::max)(high.col, at.col);
    }
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE cell aim_from(cell at) const {
    return {std::clamp(at.row, low.row, high.row), std::clamp(at.col, low.col, high.col)};
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool operator()(cell at) const {
    return aim_from(at) == at && std::binary_search(sorted.begin(), sorted.end(), at);
  }
};

/// The squared distance from a cell of a grid to any cell. It is below 2^64, as a grid has at most
/// one very long side.
constexpr std::uint64_t squared_distance(cell a, cell b) {
  const auto rows = static_cast<std::uint64_t>(gap<std::int64_t>(a.row, b.row));
  const auto cols = static_cast<std::uint64_t>(gap<std::int64_t>(a.col, b.col));
  return rows * rows + cols * cols;
}

template <class Grid>
class nearest_search {
 public:
  nearest_search(const Grid& map, cell from, cell to, const grid_moves& moves,
                 const cost_limits& limit)
      : map_(map), from_(from), to_(to), moves_(moves), limit_(limit), allowed_(limit) {}

  template <class Store>
  grid_path run(Store& store) {
    // Labelling regions takes one step per 64 cells, so the first search gets about the same time.
    const std::size_t few = grid_shape(map_.rows(), map_.cols()).padded_size() / 64 + 64;
    choose_goals([&](cell at) { return map_.is_open(at); });
    grid_path first = search(store, (std::min)(few, limit_.max_states.value_or(few)));
    earlier_ = first.stats;
    if (first.status == search_status::unreachable) {
      choose_goals([&](cell at) { return store.contains(at); });
    } else if (first.status != search_status::limit_reached) {
      return first;
    } else if (end_ = allowed_.poll_now(earlier_); !end_) {
      choose_goals_by_regions();
    }
    return search(store, limit_.max_states);
  }

 private:
  /// Called for each small piece of the work between the searches.
  bool may_go_on() {
    if (!end_ && ++pieces_ % 1024 == 0) end_ = allowed_.poll_now(earlier_);
    return !end_;
  }

  [[nodiscard]] search_stats in_all(const search_stats& own) const {
    return {(std::max)(earlier_.discovered, own.discovered), earlier_.expanded + own.expanded};
  }

  grid_path search(auto& store, std::optional<std::size_t> max_states) {
    if (end_) return ended<grid_path>(end_, earlier_);
    cost_limits limit{limit_.max_cost, max_states, limit_.deadline};
    if (limit_.should_stop)
      limit.should_stop = [this](const search_stats& own) {
        return limit_.should_stop(in_all(own));
      };
    std::sort(goals_.begin(), goals_.end());
    const goal_cells goals(goals_);
    const auto aim = [goals](cell at) { return goals.aim_from(at); };
    grid_path answer =
        detail::search_grid(map_, from_, goals, aim, moves_, store, std::move(limit));
    answer.stats = in_all(answer.stats);
    return answer;
  }

  /// Sets the goals to the cells nearest to the target, among the start and the cells that qualify.
  void choose_goals(auto qualifies) {
    goals_.assign(1, from_);
    std::uint64_t least = squared_distance(from_, to_);
    const auto is_in_range = [&](cell at) {
      return map_.contains(at) && squared_distance(at, to_) <= least && may_go_on();
    };
    // Each half of a row is read outwards, until it is farther off than the best so far.
    const auto scan = [&](cell at, int step) {
      for (; is_in_range(at); at.col += step) {
        if (at == from_ || !qualifies(at)) continue;
        if (squared_distance(at, to_) < least) goals_.clear();
        least = squared_distance(at, to_);
        goals_.push_back(at);
      }
    };
    const cell middle(std::clamp(to_.row, 0, map_.rows() - 1),
                      std::clamp(to_.col, 0, map_.cols() - 1));
    const auto scan_row = [&](int row) {
      if (!is_in_range({row, middle.col})) return false;
      scan({row, middle.col}, 1);
      scan({row, middle.col - 1}, -1);
      return true;
    };
    scan_row(middle.row);
    for (int apart = 1;; ++apart) {
      const bool is_above_in_range = scan_row(middle.row - apart);
      if (!scan_row(middle.row + apart) && !is_above_in_range) return;
    }
  }

  /// If the start is a wall, it may join several regions.
  void choose_goals_by_regions() {
    const region_labels<> regions(map_, moves_.diagonals, [this] { return may_go_on(); });
    if (end_) return;
    std::vector<std::size_t> joined;
    for (std::size_t way = 0; way < (moves_.diagonals == diagonal::always ? 8U : 4U); ++way) {
      if (const auto number = regions.region(from_ + step_order[way])) joined.push_back(*number);
    }
    choose_goals([&](cell at) {
      const auto number = regions.region(at);
      return number && std::find(joined.begin(), joined.end(), *number) != joined.end();
    });
  }

  const Grid& map_;
  cell from_;
  cell to_;
  grid_moves moves_;
  const cost_limits& limit_;
  budget allowed_;
  std::vector<cell> goals_;
  search_stats earlier_;  // Of the first search.
  std::size_t pieces_ = 0;
  stop_reason end_;
};

template <class Grid, class Store>
grid_path solve_nearest_in(Store& store, const Grid& map, cell from, cell to,
                           const grid_moves& moves, const cost_limits& limit) {
  if (!is_valid(moves)) return ended<grid_path>(bad_moves);
  if (!map.contains(from)) return ended<grid_path>(outside_grid);
  return nearest_search<Grid>(map, from, to, moves, limit).run(store);
}

}  // namespace detail

/// A cheapest path to `to`, or else to the reachable cell nearest to it in a straight line, and of
/// those the cheapest. `to` may be a wall or off the grid, and `from` counts as open. The store is
/// used as by `solve_cheapest`.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves, detail::store_of<cell> Store>
cheapest_result<cell, double> solve_nearest(const Grid& map, cell from, cell to, Moves moves,
                                            Store&& store, const cost_limits& limit = {}) {
  return detail::solve_with_store(store, [&](auto& used) {
    return detail::solve_nearest_in(used, map, from, to, detail::as_moves(moves), limit);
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
  return detail::solve_with_new_store(map, from, to, [&](auto& store) {
    return detail::solve_nearest_in(store, map, from, to, detail::as_moves(moves), limit);
  });
}

template <detail::grid Grid>
cheapest_result<cell, double> solve_nearest(const Grid& map, cell from, cell to,
                                            const cost_limits& limit = {}) {
  return bfspath::solve_nearest(map, from, to, grid_moves(), limit);
}

}  // namespace bfspath
