#pragma once

// Searches on several threads; a count of 0 is one for each core allowed. `neighbors`, a goal
// predicate, `index_of` and `state_of` are called concurrently, and `should_stop` only on the
// calling thread. What any of them throws reaches the caller.

#include <cstddef>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/sharded_search.hpp"
#include "bfspath/scale/detail/thread_pool.hpp"
#include "bfspath/search/distance_table.hpp"

namespace bfspath {
namespace detail {

template <class State>
class thread_team {
 public:
  std::vector<shard<State>> shards;

  explicit thread_team(std::size_t thread_count) : pool_(thread_count) {
    shards.reserve(size());
    for (std::size_t number = 0; number < size(); ++number) shards.emplace_back(number, size());
  }

  [[nodiscard]] std::size_t size() const { return pool_.size(); }

  void each(std::size_t work, auto job) {
    if (work >= states_worth_waking * size())
      return pool_.run([&](std::size_t number) { job(shards[number]); });
    for (shard<State>& part : shards) job(part);
  }

  void exchange() {
    for (shard<State>& sender : shards) {
      sender.send([&](std::size_t owner, std::vector<hashed<State>>& messages) {
        messages.swap(shards[owner].new_inbox());
      });
    }
  }

  static void add_up(const auto& /*counts*/) {}
  auto ask(std::size_t number, auto get) const { return get(shards[number]); }

 private:
  /// For each thread. A handful of states is done before another thread has woken.
  static constexpr std::size_t states_worth_waking = 8;

  thread_pool pool_;
};

static_assert(team_of<thread_team<int>, int>);

}  // namespace detail

namespace parallel {

/// A shortest path, though not always the first in the order of `neighbors`.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
result<detail::state_of<Start>> bfs_path(std::size_t thread_count, Start start, Neighbors neighbors,
                                         Goal goal, const limits& limit = {}) {
  return detail::sharded_path(detail::thread_team<detail::state_of<Start>>(thread_count),
                              std::move(start), neighbors, std::move(goal), limit);
}

template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors>
layers_result bfs_layer_sizes(std::size_t thread_count, Start start, Neighbors neighbors,
                              const limits& limit = {}) {
  return detail::sharded_layers(detail::thread_team<detail::state_of<Start>>(thread_count),
                                std::move(start), neighbors, limit);
}

template <class Goal, detail::neighbors_of<detail::state_of<Goal>> Neighbors,
          detail::index_function<detail::state_of<Goal>> IndexOf,
          detail::state_function<detail::state_of<Goal>> StateOf>
[[nodiscard]] auto make_distance_table(std::size_t thread_count, Goal goal, Neighbors neighbors,
                                       std::size_t count, IndexOf index_of, StateOf state_of,
                                       const limits& limit = {}) {
  return detail::build_table(detail::thread_pool(thread_count), std::move(goal),
                             std::move(neighbors), count, std::move(index_of), std::move(state_of),
                             limit);
}

}  // namespace parallel
}  // namespace bfspath
