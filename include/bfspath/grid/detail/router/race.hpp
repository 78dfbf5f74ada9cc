#pragma once

// Two searches take turns from the two ends of a query, and the first to finish answers it. The one
// from the start has nearly all of the time. The scout from the goal is there to run out of cells
// if the goal is walled in.
//
// Each has `advance(steps)`, `stats()`, `least_length()`, `path()`, and a `turn` of steps that take
// about as long as the others' do.

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "bfspath/grid/store.hpp"
#include "bfspath/search/detail/engine.hpp"

namespace bfspath::detail {

/// The engine, as a runner in the race.
class cell_search {
 public:
  static constexpr std::size_t turn = 2048;

  cell_search(const grid_map& map, grid_store& store, cell from, cell to)
      : search_(from, map.neighbors(), store), goal_{to} {}

  stop_reason advance(std::size_t steps) {
    const limits none;
    budget unlimited(none);
    return search_.run(goal_, unlimited, search_.next().position + steps);
  }

  [[nodiscard]] search_stats stats() const { return search_.stats(); }
  [[nodiscard]] std::size_t least_length() const { return search_.newest_depth(); }
  [[nodiscard]] std::vector<cell> path() const {
    return search_.outcome(search_status::found).path;
  }

 private:
  engine<cell, grid_neighbors<grid_map>, grid_store&> search_;
  state_goal<cell> goal_;
};

/// The scout first takes `head_start` steps.
template <class Leader, class Scout>
result<cell> race(Leader& leader, Scout& scout, std::size_t head_start, const limits& limit) {
  constexpr std::size_t scout_share = 16;
  constexpr std::size_t longest_turn = 4 * Leader::turn;
  budget allowed(limit);
  const auto conclude = [&](search_status status, const auto& winner) -> result<cell> {
    const search_stats stats = winner.stats();
    if (status != search_status::found) return {status, {}, stats};
    if (winner.least_length() > allowed.max_depth) return {search_status::limit_reached, {}, stats};
    return {status, winner.path(), stats};
  };
  // Most pockets are small, so the leader's turns grow as the scout fails to close one.
  std::size_t turn = Leader::turn / 2;
  for (std::size_t steps = head_start;; steps = Scout::turn / scout_share) {
    if (const stop_reason end = allowed.poll(leader.stats())) return conclude(*end, leader);
    if (const stop_reason end = scout.advance(steps)) {
      result<cell> answer = conclude(*end, scout);
      std::reverse(answer.path.begin(), answer.path.end());
      return answer;
    }
    turn = std::min<std::size_t>(2 * turn, longest_turn);
    if (const stop_reason end = leader.advance(turn)) return conclude(*end, leader);
    if (leader.least_length() > allowed.max_depth) {
      return conclude(search_status::limit_reached, leader);
    }
  }
}

}  // namespace bfspath::detail
