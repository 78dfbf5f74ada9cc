#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "bfspath/search/detail/best_first/cost_search.hpp"
#include "bfspath/search/with_weight.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

/// A shortest path, by A*. The heuristic `lower_bound(state)` must never overestimate the moves
/// that are left. See `with_weight` for a faster and rougher search.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound,
          detail::store_of<detail::state_of<Start>> Store>
result<detail::state_of<Start>> bfs_path_guided(Start start, Neighbors neighbors, Goal goal,
                                                Bound lower_bound, Store&& store,
                                                const limits& limit = {}) {
  using Priority = detail::by_estimate<std::int64_t, Bound>;
  detail::cost_search<std::int64_t, Start, detail::unit_moves<Neighbors>, Priority, Store&> search(
      std::move(start), {std::move(neighbors)}, Priority(std::move(lower_bound)), store);
  auto target = detail::make_goal<detail::state_of<Start>>(std::move(goal));
  detail::budget allowed(limit);
  const detail::cost_key most_moves =
      limit.max_depth ? std::min<detail::cost_key>(*limit.max_depth, INT64_MAX) : detail::no_key;
  return search.answer(search.run(target, allowed, most_moves));
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound>
result<detail::state_of<Start>> bfs_path_guided(Start start, Neighbors neighbors, Goal goal,
                                                Bound lower_bound, const limits& limit = {}) {
  return bfspath::bfs_path_guided(std::move(start), std::move(neighbors), std::move(goal),
                                  std::move(lower_bound), hash_store<detail::state_of<Start>>(),
                                  limit);
}

}  // namespace bfspath
