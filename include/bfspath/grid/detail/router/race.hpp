#pragma once

// Two searches take turns from the two ends of a query, and the first to finish answers it. The
// leader, from the start, has nearly all of the time. The scout, from the goal, ends the query
// early if the goal is walled in.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

#include "bfspath/grid/store.hpp"
#include "bfspath/search/detail/breadth_first.hpp"

namespace bfspath::detail {

template <class Search>
concept racer = requires(Search& search, std::size_t steps) {
  // A number of steps that take about as long as the other racers' turns do.
  { Search::batch_size } -> std::convertible_to<std::size_t>;
  { search.advance(steps) } -> std::same_as<stop_reason>;
  { search.stats() } -> std::same_as<search_stats>;
  // No path is shorter. After `found`, the length of the one found.
  { search.least_length() } -> std::same_as<std::size_t>;
  { search.path() } -> std::same_as<std::vector<cell>>;
};

/// In cells: some tens of microseconds, which is how late a deadline may be noticed.
inline constexpr std::size_t bfs_batch_size = 2048;

/// The engine, as a racer.
template <class Lazy = void>
class cell_search {
 public:
  static constexpr std::size_t batch_size = bfs_batch_size;

  cell_search(const grid_map& map, grid_store& store, cell from, cell to)
      : search_(from, map.neighbors(), store), goal_{to} {}

  stop_reason advance(std::size_t steps) {
    budget unlimited;
    return search_.run(goal_, unlimited, search_.next().id + steps);
  }

  [[nodiscard]] search_stats stats() const { return search_.stats(); }
  [[nodiscard]] std::size_t least_length() const { return search_.newest_depth(); }
  [[nodiscard]] std::vector<cell> path() const { return search_.answer(succeeded).path; }

 private:
  breadth_first<cell, grid_neighbors<grid_map>, deferred<grid_store, Lazy>&> search_;
  state_goal<cell> goal_;
};

/// A leader that gives up, with `limit_reached`, once the engine would have covered the same ground
/// for less. What is lost by trying it is then a fraction of the engine's own time.
template <racer Search>
class on_trial {
 public:
  static constexpr std::size_t batch_size = Search::batch_size;

  explicit on_trial(Search& search) : search_(&search) {}

  stop_reason advance(std::size_t steps) {
    if (const stop_reason end = search_->advance(steps)) return end;
    has_failed_ = search_->steps_taken() * Search::step_price > search_->cells_covered() + grace;
    return has_failed_ ? limited("another search would be faster") : stop_reason();
  }

  [[nodiscard]] bool has_failed() const { return has_failed_; }
  [[nodiscard]] search_stats stats() const { return search_->stats(); }
  [[nodiscard]] std::size_t least_length() const { return search_->least_length(); }
  [[nodiscard]] std::vector<cell> path() const { return search_->path(); }

 private:
  /// In cells. A query may start in a tight corner of ground that suits the search.
  static constexpr std::size_t grace = 2 * bfs_batch_size;

  Search* search_;
  bool has_failed_ = false;
};

/// The scout first takes `head_start` steps.
template <racer Leader, racer Probe>
result<cell> race(Leader& leader, Probe& backward_probe, std::size_t head_start, budget& allowed) {
  // The scout's turns are wasted on most queries, so they are this many times shorter.
  constexpr std::size_t probe_divisor = 16;
  // By then the scout costs under 2%, and longer turns would only delay the limits.
  constexpr std::size_t largest_batch = 4 * Leader::batch_size;
  const auto conclude = [&](stop_reason end, const auto& winner) -> result<cell> {
    const search_stats stats = winner.stats();
    if (end != search_status::found) return ended<result<cell>>(end, stats);
    if (winner.least_length() > allowed.deepest())
      return ended<result<cell>>(allowed.too_far(), stats);
    return {search_status::found, winner.path(), stats};
  };
  // Most pockets are small, so the leader's turns grow as the scout fails to close one.
  std::size_t batch = Leader::batch_size;
  for (std::size_t steps = head_start;; steps = Probe::batch_size / probe_divisor) {
    if (const stop_reason end = allowed.poll(leader.stats())) return conclude(end, leader);
    if (const stop_reason end = backward_probe.advance(steps)) {
      result<cell> answer = conclude(end, backward_probe);
      std::reverse(answer.path.begin(), answer.path.end());
      return answer;
    }
    if (const stop_reason end = leader.advance(batch)) return conclude(end, leader);
    batch = std::min<std::size_t>(2 * batch, largest_batch);
    if (leader.least_length() > allowed.deepest()) {
      return conclude(allowed.too_far(), leader);
    }
  }
}

}  // namespace bfspath::detail
