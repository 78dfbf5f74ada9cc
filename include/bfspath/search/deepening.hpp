#pragma once

// IDA*: repeated depth-first passes, each of which prunes a branch when its depth plus its
// heuristic exceeds a threshold. The least pruned sum is the next threshold, so the first goal
// found is the nearest.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/best_first/priority.hpp"
#include "bfspath/search/detail/path_stack.hpp"

namespace bfspath {
namespace detail {

/// Matches a goal as the default store does, for a search that has no store.
struct storeless_matcher {
  static bool is_in_range(const auto& /*state*/) { return true; }
  template <class State>
  static bool is_goal(const State& fresh, const State& goal) {
    return detail::same_value<sameness::given>(fresh, goal);
  }
};

template <class State, class Neighbors, class Goal, class Bound>
class deepening {
 public:
  deepening(Neighbors neighbors, Goal goal, Bound bound, const limits& limit)
      : neighbors_(std::move(neighbors)),
        goal_(std::move(goal)),
        bound_(std::move(bound)),
        allowed_(limit) {}

  result<State> run(const auto& starts) {
    if (const stop_reason fault = detail::check_goal(goal_, matcher_))
      return ended<result<State>>(fault);
    if (const stop_reason fault = detail::check_weight(bound_)) return ended<result<State>>(fault);
    std::uint64_t threshold = nothing_cut;
    for (const State& start : starts) threshold = (std::min)(threshold, estimate(start));
    for (; threshold != nothing_cut; threshold = std::exchange(least_cut_, nothing_cut)) {
      if (threshold > allowed_.deepest()) return ended<result<State>>(past_max_depth, stats_);
      for (const State& start : starts) generate(start);
      const stop_reason end = pass(threshold);
      if (end == search_status::found) return {search_status::found, stack_.path(), stats_};
      if (end) return ended<result<State>>(end, stats_);
    }
    return {search_status::unreachable, {}, stats_};
  }

 private:
  static constexpr std::uint64_t nothing_cut = UINT64_MAX;

  std::uint64_t estimate(const State& state) {
    return stack_.depth() + key_of_cost(clamp_to_cost<std::int64_t>(bound_(state)));
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE bool generate(Next&& next) {
    if (stats_.discovered == allowed_.capacity(0)) {
      is_full_ = true;
      return false;
    }
    ++stats_.discovered;
    stack_.add_candidate(std::forward<Next>(next));
    return true;
  }

  stop_reason pass(std::uint64_t threshold) {
    while (const State* const state = stack_.next_candidate()) {
      if (const std::uint64_t moves = estimate(*state); moves > threshold) {
        if (moves < least_cut_ && !stack_.contains(*state)) least_cut_ = moves;
        continue;
      }
      if (stack_.contains(*state)) continue;
      stack_.descend();
      if (detail::meets(goal_, matcher_, *state)) return succeeded;
      if (is_full_) continue;  // Those that were counted may still hold the goal.
      if (const stop_reason end = allowed_.poll(stats_)) return end;
      ++stats_.expanded;
      const bool all_fit = detail::for_each_successor(
          neighbors_, *state, [this]<class Next>(Next&& next) BFSPATH_DETAIL_INLINE_LAMBDA {
            return this->generate(std::forward<Next>(next));
          });
      if (!all_fit) return unfit_successor;
    }
    return is_full_ ? past_max_states : stop_reason();
  }

  Neighbors neighbors_;
  Goal goal_;
  Bound bound_;
  budget allowed_;
  storeless_matcher matcher_;
  path_stack<State> stack_;
  search_stats stats_;
  std::uint64_t least_cut_ = nothing_cut;
  bool is_full_ = false;
};

}  // namespace detail

/// A shortest path, in memory for one path. `lower_bound(s)` must never overestimate the moves
/// left. A state counts towards `max_states` each time that it is generated.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound>
result<detail::state_of<Start>> bfs_path_deepening(Start start, Neighbors neighbors, Goal goal,
                                                   Bound lower_bound, const limits& limit = {}) {
  using State = detail::state_of<Start>;
  detail::deepening<State, Neighbors, detail::goal_for<State, Goal>, Bound> search(
      std::move(neighbors), detail::make_goal<State>(std::move(goal)), std::move(lower_bound),
      limit);
  return search.run(detail::list_starts(std::move(start)));
}

}  // namespace bfspath
