#pragma once

// A* on a `cost_map`. The bound is the cost over open ground of the cheapest kind. Costs are exact,
// so equal estimates really tie, and taking the newest of them dives straight for the goal.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/grid/detail/flood/cost_map.hpp"
#include "bfspath/grid/detail/radix_queue.hpp"

namespace bfspath::detail {

/// Where a search on a grid may end. Its bound aims at `aim_from(at)`, which is no farther from
/// `at`, in rows or in columns, than any goal.
struct one_goal {
  cell goal;

  [[nodiscard]] BFSPATH_DETAIL_INLINE cell aim_from(cell /*at*/) const { return goal; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool operator()(cell at) const { return at == goal; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_at(const grid_shape& shape, std::size_t index) const {
    return index == shape.index_of(goal);
  }
};

template <class Lazy = void>
class guided_flood {
 public:
  /// `from` counts as open.
  template <class Grid, class Goal>
  cheapest_result<cell, double> run(const Grid& grid, cell from, const Goal& goal,
                                    const grid_moves& moves, const cost_limits& limit) {
    if (const grid_shape shape(grid.rows(), grid.cols()); shape != costs_.shape())
      costs_ = cost_map(shape);
    // Costs are whole, and none is as high as 256.
    const double least = std::ceil((std::min)(detail::least_cost_in(grid, moves), 256.0));
    least_ = static_cast<std::uint64_t>(least);
    const double highest_bound = least * grid.rows() + least * grid.cols();
    costs_.reset(moves, cost_map::dearest_path(grid) + highest_bound);
    costs_.break_ties();
    queue_.clear();
    stats_ = {};
    const stop_reason end = moves.diagonals == diagonal::never
                                ? search<false>(grid, from, goal, limit)
                                : search<true>(grid, from, goal, limit);
    if (end != search_status::found) return ended<cheapest_result<cell, double>>(end, stats_);
    return path_to(end_, moves);
  }

  /// By the last run, for a cell of the grid other than its start.
  [[nodiscard]] bool has_reached(cell at) const {
    const std::uint64_t cost = cost_map::cost_in(bits_of(costs_.get(costs_.shape().index_of(at))));
    return cost != 0 && cost != cost_map::unreached;
  }

 private:
  /// It goes on in one direction for as long as that is as cheap as any.
  [[nodiscard]] cheapest_result<cell, double> path_to(cell at, const grid_moves& moves) {
    const std::size_t ways = moves.diagonals == diagonal::never ? 4 : 8;
    std::array<std::uint64_t, 2> terrain{};  // Entered by straight steps, and by diagonal ones.
    trail_.assign(1, at);
    for (std::size_t way = 0, index = 0; (index = costs_.shape().index_of(at)) != start_;) {
      if (!costs_.leads_back(index, way, heading::forwards)) {
        for (way = 0; way + 1 < ways && !costs_.leads_back(index, way, heading::forwards);) ++way;
      }
      terrain[way / 4] += cost_map::terrain_in(bits_of(costs_.get(index)));
      at = {at.row + step_order[way].row, at.col + step_order[way].col};
      trail_.push_back(at);
    }
    return {
        {search_status::found, {trail_.rbegin(), trail_.rend()}, stats_},
        static_cast<double>(terrain[0]) + static_cast<double>(terrain[1]) * moves.diagonal_cost};
  }

  struct entry {
    std::uint64_t key;  ///< The estimate, in the smallest steps that a cost can differ by.
    std::uint32_t index;
  };

  template <bool Diagonals, class Grid, class Goal>
  stop_reason search(const Grid& grid, cell start, const Goal goal, const cost_limits& limit) {
    const cost_map::relaxer step = costs_.begin_relaxing();
    const grid_shape shape = costs_.shape();
    // With four ways every cost is whole.
    const unsigned shift = Diagonals ? cost_map::terrain_bits : costs_.unit_shift();
    const std::uint64_t least = least_;
    const std::uint64_t straight = least * step.straight;
    const std::uint64_t slanted = Diagonals ? least * step.slanted : 2 * straight;
    const auto key_of = [&](cell at, std::uint64_t cost) BFSPATH_DETAIL_INLINE_LAMBDA {
      return (cost + octile_cost(at, goal.aim_from(at), straight, slanted)) >> shift;
    };
    const auto terrain_at = [words = step.words](std::size_t index) BFSPATH_DETAIL_INLINE_LAMBDA {
      return cost_map::terrain_in(bits_of(words[index]));
    };
    const std::uint64_t cap = costs_.cap_for(finite_max_cost(limit)) >> shift;
    budget allowed(limit);
    const std::size_t capacity = allowed.capacity(0);

    start_ = shape.index_of(start);
    costs_.cover(grid, start_, 0);
    const bool is_wall = step.words[start_] == cost_word::wall;
    if (!is_wall && terrain_at(start_) < least) return invalid(bad_cell_cost);
    step.words[start_] = cost_word{step.straight | (is_wall ? 1 : terrain_at(start_))};
    bool is_too_cheap = false;
    queue_.push({key_of(start, step.straight), start_});
    for (stats_.discovered = 1; queue_.size() > 0;) {
      const entry next = queue_.pop();
      std::size_t from = next.index;
      cell at = shape.cell_at(next.index);
      const std::uint64_t word = bits_of(step.words[from]);
      if (key_of(at, cost_map::cost_in(word)) != next.key && cost_map::terrain_in(word) != 0)
        continue;
      if (next.key > cap || stats_.discovered > capacity) {
        stats_.discovered = (std::min)(stats_.discovered, capacity);
        return next.key > cap ? past_max_cost : past_max_states;
      }
      if (cost_map::terrain_in(word) == 0) return invalid(bad_cell_cost);
      if (goal(at)) {
        end_ = at;
        return succeeded;
      }
      if (const stop_reason stop = allowed.poll(stats_)) return stop;
      ++stats_.expanded;
      if (!costs_.is_covered(from)) costs_.cover(grid, from, stats_.expanded);
      if (queue_.size() == 0) {
        const std::size_t room =
            (std::min)(capacity - stats_.discovered, allowed.expansions_until_poll(stats_));
        const std::size_t taken = step.follow<Diagonals, heading::forwards>(
            costs_.covered(), from, room, [=](std::size_t to, std::uint64_t cost) {
              return cost >> shift <= cap && terrain_at(to) >= least && !goal.is_at(shape, to);
            });
        stats_ = sum(stats_, {taken, taken});
        at = shape.cell_at(static_cast<std::uint32_t>(from));
      }
      step.relax<Diagonals, heading::forwards>(
          from, [&](std::size_t way, std::size_t to, std::uint64_t cost, std::uint64_t before)
                    BFSPATH_DETAIL_INLINE_LAMBDA {
                      stats_.discovered += static_cast<std::size_t>(before == cost_map::unreached);
                      if constexpr (has_own_costs<Grid>)
                        is_too_cheap |= terrain_at(to) != 0 && terrain_at(to) < least;
                      const cell there(at.row + step_order[way].row, at.col + step_order[way].col);
                      // Only a step into a cell whose cost is bad can lower the estimate.
                      queue_.push({(std::max)(key_of(there, cost), next.key),
                                   static_cast<std::uint32_t>(to)});
                    });
      if (is_too_cheap) return invalid(bad_cell_cost);
    }
    return exhausted;
  }

  deferred<cost_map, Lazy> costs_;
  radix_queue<entry> queue_;
  std::vector<deferred<cell, Lazy>> trail_;
  std::uint64_t least_ = 1;  // No open cell may cost less.
  std::uint32_t start_ = 0;
  cell end_;
  search_stats stats_;
};

}  // namespace bfspath::detail
