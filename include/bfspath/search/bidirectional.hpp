#pragma once

#include <concepts>
#include <memory>
#include <utility>

#include "bfspath/search/detail/two_ended_bfs.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

/// A shortest path, searched from both ends. `reverse_neighbors` gives the states that lead to a
/// state. The stores must be two objects, and the limits count both sides together.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse,
          detail::store_of<detail::state_of<Start>> Store,
          detail::store_of<detail::state_of<Start>> ReverseStore>
result<detail::state_of<Start>> bfs_path_bidirectional(Start start, Neighbors neighbors,
                                                       Target target, Reverse reverse_neighbors,
                                                       Store&& store, ReverseStore&& reverse_store,
                                                       const limits& limit = {}) {
  using State = detail::state_of<Start>;
  if constexpr (std::same_as<Store&, ReverseStore&>) {
    if (std::addressof(store) == std::addressof(reverse_store))
      return detail::ended<result<State>>(detail::one_store_for_both);
  }
  detail::breadth_first<Start, Neighbors, Store&> forward(std::move(start), std::move(neighbors),
                                                          store);
  const auto search_back_from = [&]<class End>(End end) {
    detail::breadth_first<End, Reverse, ReverseStore&> backward(
        std::move(end), std::move(reverse_neighbors), reverse_store);
    return detail::two_ended_bfs(forward, backward, limit).run();
  };
  if constexpr (std::same_as<Target, detail::start_set<State>>) {
    return search_back_from(std::move(target));
  } else {
    auto goal = detail::make_goal<State>(std::move(target));
    if (!goal.representable) return detail::ended<result<State>>(detail::unfit_goal);
    return search_back_from(std::move(goal.state));
  }
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse>
result<detail::state_of<Start>> bfs_path_bidirectional(Start start, Neighbors neighbors,
                                                       Target target, Reverse reverse_neighbors,
                                                       const limits& limit = {}) {
  using State = detail::state_of<Start>;
  return bfspath::bfs_path_bidirectional(
      std::move(start), std::move(neighbors), std::move(target), std::move(reverse_neighbors),
      detail::default_store<State, Neighbors>(), detail::default_store<State, Reverse>(), limit);
}

}  // namespace bfspath
