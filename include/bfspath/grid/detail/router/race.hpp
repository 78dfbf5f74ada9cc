#pragma once

// Two searches run in alternate batches from the two ends of a query, and the first to finish
// answers it. The leader searches from the start and gets nearly all of the time. The backward
// probe searches from the goal, and ends the query early if the goal is walled in.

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
  // The steps in one batch, chosen so that a batch takes about as long in every kind of search.
  { Search::batch_size } -> std::convertible_to<std::size_t>;
  { search.advance(steps) } -> std::same_as<stop_reason>;
  { search.stats() } -> std::same_as<search_stats>;
  // A lower bound on the path's length. After `found`, it is the exact length.
  { search.least_length() } -> std::same_as<std::size_t>;
  { search.path() } -> std::same_as<std::vector<cell>>;
};

/// In cells. A batch takes some tens of microseconds, so a deadline may be noticed that late.
inline constexpr std::size_t bfs_batch_size = 2048;

/// Plain BFS, with the interface of a `racer`.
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

/// Wraps a leader, and gives up with `limit_reached` once plain BFS would have covered the same
/// cells in less time. Trying the leader therefore wastes only a fraction of the time of the BFS.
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
  /// An allowance in cells, since a query may start in a tight corner of a map that otherwise suits
  /// the search.
  static constexpr std::size_t grace = 2 * bfs_batch_size;

  Search* search_;
  bool has_failed_ = false;
};

/// Runs both searches until one ends. The backward probe first takes `head_start` steps.
template <racer Leader, racer Probe>
result<cell> race(Leader& leader, Probe& backward_probe, std::size_t head_start, budget& allowed) {
  // The probe's work is wasted on most queries, so its batches are this many times smaller.
  constexpr std::size_t probe_divisor = 16;
  // At this size the probe costs under 2%, and larger batches would only delay the limit checks.
  constexpr std::size_t batch_limit = 4 * Leader::batch_size;
  const auto conclude = [&](stop_reason end, const auto& winner) -> result<cell> {
    const search_stats stats = winner.stats();
    if (end != search_status::found) return ended<result<cell>>(end, stats);
    if (winner.least_length() > allowed.deepest())
      return ended<result<cell>>(allowed.too_far(), stats);
    return {search_status::found, winner.path(), stats};
  };
  // Most enclosed areas are small, so the leader's batches grow while the probe keeps going.
  std::size_t batch = Leader::batch_size;
  for (std::size_t steps = head_start;; steps = Probe::batch_size / probe_divisor) {
    if (const stop_reason end = allowed.poll(leader.stats())) return conclude(end, leader);
    if (const stop_reason end = backward_probe.advance(steps)) {
      result<cell> answer = conclude(end, backward_probe);
      std::reverse(answer.path.begin(), answer.path.end());
      return answer;
    }
    if (const stop_reason end = leader.advance(batch)) return conclude(end, leader);
    batch = std::min<std::size_t>(2 * batch, batch_limit);
    if (leader.least_length() > allowed.deepest()) {
      return conclude(allowed.too_far(), leader);
    }
  }
}

}  // namespace bfspath::detail
