#pragma once

// A parallel search begins as the ordinary BFS on the calling thread, which is faster until there
// is enough work to share. Its states are then copied to the shards, which continue from where it
// paused.

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/thread_team.hpp"

namespace bfspath::detail {

/// Decides when to switch to threads. Sending a successor to another thread costs about as much as
/// a hash probe that misses the cache. So threads help if the probes do miss it, or if generating a
/// successor costs much more than that.
class sharing_rule {
 public:
  /// The number of expansions at which to check the rule again.
  static std::size_t next_pause(std::size_t expanded) {
    return expanded + std::clamp<std::size_t>(expanded, 32, 4096);
  }

  template <class Search>
  bool is_met(Search& alone) const {
    const auto [discovered, expanded] = alone.stats();
    const std::size_t queued = discovered - expanded;
    if constexpr (requires { alone.table().index(); }) {
      if (alone.table().index().wants_batches(discovered) && discovered >= states_past_cache &&
          queued >= wide_layer)
        return true;
    }
    if (queued < fewest_queued || clock::now() - began_ < round_worth_waking) return false;
    for (state_id id = expanded - samples; id < expanded; ++id) {
      if (!is_expensive(alone, id, queued)) return false;
    }
    return true;
  }

 private:
  using clock = std::chrono::steady_clock;

  static constexpr std::size_t states_past_cache = 1U << 17U;
  static constexpr std::size_t wide_layer = 8192;
  static constexpr std::size_t fewest_queued = 16;
  /// Every sample must be expensive, so that one interrupted measurement cannot decide.
  static constexpr std::size_t samples = 3;
  static constexpr std::chrono::nanoseconds expensive_move{150};
  static constexpr std::chrono::microseconds round_worth_waking{300};

  /// Expands a state again, and times it. The successors are looked up, so that the compiler cannot
  /// optimise them away.
  template <class Search>
  static bool is_expensive(Search& alone, state_id id, std::size_t queued) {
    using State = typename Search::State;
    const State state = alone.table().state(id);
    clock::rep moves = 1;
    const clock::time_point start = clock::now();
    detail::for_each_successor(alone.neighbors(), state, [&](const State& next) {
      moves += alone.table().contains(next) ? 1 : 0;
      return true;
    });
    const clock::duration took = clock::now() - start;
    return took >= moves * expensive_move &&
           took * static_cast<clock::rep>(queued) >= round_worth_waking;
  }

  clock::time_point began_ = clock::now();
};

template <class Start, class Neighbors, class Rule = sharing_rule>
class threaded_search {
  using State = state_of<Start>;
  using Team = thread_team<State>;

 public:
  threaded_search(std::size_t threads, Start start, Neighbors neighbors, Rule rule = Rule())
      : threads_(threads),
        rule_(std::move(rule)),
        alone_(std::move(start), std::move(neighbors), {}) {
    alone_.keep_all_states();
  }

  template <class Goal>
  result<State> path(Goal goal, const limits& limit) {
    auto target = detail::make_goal<State>(std::move(goal));
    budget allowed(limit);
    do {
      const std::size_t pause = rule_.next_pause(alone_.next().id);
      if (const stop_reason end = alone_.run(target, allowed, pause)) return alone_.answer(end);
    } while (!is_time_to_share());

    Team team(threads_);
    sharded_search<State, Team, decltype(target)> shared(team, target, limit);
    std::vector<std::size_t> unknown_sizes(alone_.next().depth + 1);
    const layers_result end =
        shared.take_over(alone_, std::move(unknown_sizes), alone_.neighbors());
    auto answer = ended<result<State>>(why_ended(end), end.stats);
    if (answer) answer = from_start(shared.path());
    free_states(team, end.stats);
    return answer;
  }

  layers_result layers(const limits& limit) {
    no_goal goal;
    budget allowed(limit);
    layers_result layers;
    do {
      const std::size_t pause = rule_.next_pause(alone_.next().id);
      while (alone_.next().id < pause) {
        const cursor& next = alone_.next();
        if (const stop_reason end = alone_.run(goal, allowed, (std::min)(pause, next.layer_end)))
          return {without_goal(end).status(), std::move(layers.sizes), alone_.stats(), end.text()};
        if (next.depth == layers.sizes.size()) layers.sizes.push_back(next.layer_end - next.id);
      }
    } while (!is_time_to_share());

    Team team(threads_);
    layers = sharded_search<State, Team, no_goal>(team, goal, limit)
                 .take_over(alone_, std::move(layers.sizes), alone_.neighbors());
    layers.status = without_goal(layers.status);
    free_states(team, layers.stats);
    return layers;
  }

 private:
  bool is_time_to_share() {
    return threads_ != 1 && rule_.is_met(alone_) &&
           (threads_ = thread_pool::size_for(threads_)) > 1;
  }

  /// Freeing the states takes a tenth as long as finding them, so it is also done in parallel.
  static void free_states(Team& team, const search_stats& held) {
    team.each(held.discovered, [](auto& part) { part.storage = {}; });
  }

  /// The shards' path begins at a state of the single-threaded search. This prepends the path to
  /// it.
  [[nodiscard]] result<State> from_start(result<State> rest) const {
    result<State> whole =
        detail::trace_path(alone_.table(), rest.path.front(), rest.length(), rest.stats);
    for (std::size_t at = 1; at < rest.path.size(); ++at)
      whole.path.push_back(std::move(rest.path[at]));
    return whole;
  }

  std::size_t threads_;
  Rule rule_;
  breadth_first<Start, Neighbors, default_store<State, Neighbors>> alone_;
};

}  // namespace bfspath::detail
