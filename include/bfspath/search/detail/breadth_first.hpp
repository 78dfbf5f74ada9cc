#pragma once

// A breadth-first search: its starts, its store and its position in the queue. It runs the loop in
// expansion.hpp a step at a time, and checks the limits between the steps.

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/budget.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/expansion.hpp"
#include "bfspath/store/detail/store_handle.hpp"

namespace bfspath::detail {

template <class State>
struct state_at_depth {
  State state;
  std::size_t depth;
};

inline constexpr stop_reason wrong_predecessors =
    invalid("the store's predecessors do not lead back to a start");

/// The path from a start to `last`, which is at most `depth` moves from one.
template <table Table>
result<state_in<Table>> trace_path(const Table& table, const state_in<Table>& last,
                                   std::size_t depth, const search_stats& stats) {
  result<state_in<Table>> answer{search_status::found, {}, stats};
  answer.path.reserve(depth + 1);
  if (!table.walk_back(last, depth, answer.path))
    return ended<result<state_in<Table>>>(wrong_predecessors, stats);
  std::reverse(answer.path.begin(), answer.path.end());
  return answer;
}

template <class Start, class Neighbors, class Store, store_use Use = store_use::paths>
class breadth_first {
 public:
  using State = state_of<Start>;

  breadth_first(Start start, Neighbors neighbors, Store store)
      : starts_(detail::list_starts(std::move(start))),
        neighbors_(std::move(neighbors)),
        store_(std::forward<Store>(store)) {}

  /// Searches until it has a reason to stop, or until `pause_at` states have been expanded.
  template <class Goal>
  stop_reason run(Goal& goal, budget& allowed, state_id pause_at = no_state) {
    bool is_new_layer = starts_added_ < starts_.size();
    stop_reason end = add_starts(goal, allowed);
    while (!end) {
      if (!next_.has_next()) return exhausted;
      if (is_new_layer) allowed.report_layer(next_.depth, next_.layer_end - next_.id);
      if (next_.id >= pause_at) break;
      if (const stop_reason interrupted = allowed.poll(stats())) return interrupted;
      const std::size_t depth = next_.depth;
      end = detail::expand_states(table(), neighbors_, goal, next_, next_step(allowed, pause_at));
      if (end == search_status::limit_reached) end = allowed.why_full(depth + 1, table().size());
      is_new_layer = next_.depth != depth;
      found_in_expansion_ = end == search_status::found;
      if (!keeps_all_) table().forget_before(next_.id);
    }
    return end;
  }

  /// Expands the rest of the layer. The first call only adds the starts.
  template <class Goal>
  stop_reason run_layer(Goal& goal, budget& allowed) {
    return run(goal, allowed, next_.layer_end);
  }

  /// For a search that has run out of states: begins again at depth 0, and keeps what it knows.
  void continue_from(const State& start) {
    starts_.clear();
    starts_.push_back(start);
    starts_added_ = next_.depth = 0;
  }

  /// Keeps `table().state(id)` valid for the states that have been expanded too.
  void keep_all_states() { keeps_all_ = true; }

  [[nodiscard]] auto& table() const { return store_.table(); }
  [[nodiscard]] store_handle<State, Store, Use> release_store() && { return std::move(store_); }
  [[nodiscard]] const start_list<Start>& starts() const { return starts_; }
  [[nodiscard]] bool is_current() const { return store_.is_current(); }
  Neighbors& neighbors() { return neighbors_; }
  [[nodiscard]] const cursor& next() const { return next_; }
  [[nodiscard]] search_stats stats() const {
    return {table().size(), next_.id + static_cast<std::size_t>(found_in_expansion_)};
  }

  /// The last state discovered, which after `found` is the goal, and its depth.
  [[nodiscard]] decltype(auto) newest() const { return table().state(table().size() - 1); }
  [[nodiscard]] std::size_t newest_depth() const {
    return next_.depth + static_cast<std::size_t>(table().size() > next_.layer_end);
  }

  [[nodiscard]] result<State> answer(stop_reason end) const {
    if (end != search_status::found) return ended<result<State>>(end, stats());
    return detail::trace_path(table(), newest(), newest_depth(), stats());
  }

 private:
  /// Between steps a table forgets what it can, and the form of the loop is chosen again.
  static constexpr std::size_t longest_step = 1024;

  template <class Goal>
  stop_reason add_starts(Goal& goal, const budget& allowed) {
    stop_reason end = starts_added_ == 0 ? detail::check_goal(goal, table()) : stop_reason();
    while (!end && starts_added_ < starts_.size()) {
      const State& start = starts_[starts_added_];
      if (detail::discover(table(), goal, end, start, no_state, allowed.capacity(0)))
        ++starts_added_;
      next_.layer_end = table().size();
    }
    return end == search_status::limit_reached ? allowed.why_full(0, table().size()) : end;
  }

  [[nodiscard]] allowance next_step(const budget& allowed, state_id pause_at) const {
    const std::size_t count = (std::min)(longest_step, allowed.expansions_until_poll(stats()));
    state_id stop = (std::min)(pause_at, next_.id + count);
    if (allowed.wants_layers()) stop = (std::min)(stop, next_.layer_end);
    stop = (std::min)(stop, stop_for_depth(allowed.deepest(), count));
    return {stop, allowed.capacity(next_.depth + 1)};
  }

  /// The loop does not watch the depth, so a step must stop before the layer at `max_depth`. Each
  /// layer has at least one state, so k more ids cross at most k layers.
  [[nodiscard]] state_id stop_for_depth(std::size_t max_depth, std::size_t count) const {
    if (next_.depth >= max_depth) return no_state;
    return next_.layer_end + (std::min)(max_depth - next_.depth - 1, count);
  }

  start_list<Start> starts_;
  Neighbors neighbors_;
  store_handle<State, Store, Use> store_;
  std::size_t starts_added_ = 0;
  cursor next_;
  bool keeps_all_ = Use == store_use::ids;
  bool found_in_expansion_ = false;  // That state counts as expanded, though the cursor is at it.
};

}  // namespace bfspath::detail
