#pragma once

// Searches on several threads; a count of 0 is one for each core allowed. `neighbors`, a goal
// predicate, `index_of` and `state_of` are called concurrently, and `should_stop` only on the
// calling thread. What any of them throws reaches the caller.

#include <cstddef>
#include <utility>

#include "bfspath/scale/detail/threaded_search.hpp"
#include "bfspath/search/distance_table.hpp"

namespace bfspath::parallel {

/// A shortest path, though not always the first in the order of `neighbors`.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
result<detail::state_of<Start>> bfs_path(std::size_t thread_count, Start start, Neighbors neighbors,
                                         Goal goal, const limits& limit = {}) {
  return detail::threaded_search(thread_count, std::move(start), std::move(neighbors))
      .path(std::move(goal), limit);
}

template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors>
layers_result bfs_layer_sizes(std::size_t thread_count, Start start, Neighbors neighbors,
                              const limits& limit = {}) {
  return detail::threaded_search(thread_count, std::move(start), std::move(neighbors))
      .layers(limit);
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

}  // namespace bfspath::parallel
