#pragma once

#include <utility>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

template <class Start, class Neighbors, class Goal, class Store>
result<state_of<Start>> find_path(Start start, Neighbors neighbors, Goal goal, Store& store,
                                  const limits& limit) {
  breadth_first<Start, Neighbors, Store&> search(std::move(start), std::move(neighbors), store);
  auto target = detail::make_goal<state_of<Start>>(std::move(goal));
  budget allowed(limit);
  return search.answer(search.run(target, allowed));
}

template <class State>
concept single_state = std::copy_constructible<State> && !is_instance<State, start_set>;

}  // namespace detail

/// A shortest path from `start` to `goal`, which is a state or a predicate. Of several, it is the
/// first in the order that `neighbors` gives. The store is cleared first, and can be read after.
template <detail::single_state State = detail::braced_start, detail::neighbors_of<State> Neighbors,
          detail::goal_of<State> Goal = State, detail::store_of<State> Store>
result<State> bfs_path(State start, Neighbors neighbors, Goal goal, Store&& store,
                       const limits& limit = {}) {
  return detail::find_path(std::move(start), std::move(neighbors), std::move(goal), store, limit);
}

template <detail::single_state State = detail::braced_start, detail::neighbors_of<State> Neighbors,
          detail::goal_of<State> Goal = State>
result<State> bfs_path(State start, Neighbors neighbors, Goal goal, const limits& limit = {}) {
  detail::default_store<State, Neighbors> store;
  return detail::find_path(std::move(start), std::move(neighbors), std::move(goal), store, limit);
}

/// The same from the nearest of several starts: see `from_any`.
template <class State, detail::neighbors_of<State> Neighbors, detail::goal_of<State> Goal = State,
          detail::store_of<State> Store>
result<State> bfs_path(detail::start_set<State> starts, Neighbors neighbors, Goal goal,
                       Store&& store, const limits& limit = {}) {
  return detail::find_path(std::move(starts), std::move(neighbors), std::move(goal), store, limit);
}

template <class State, detail::neighbors_of<State> Neighbors, detail::goal_of<State> Goal = State>
result<State> bfs_path(detail::start_set<State> starts, Neighbors neighbors, Goal goal,
                       const limits& limit = {}) {
  detail::default_store<State, Neighbors> store;
  return detail::find_path(std::move(starts), std::move(neighbors), std::move(goal), store, limit);
}

}  // namespace bfspath
