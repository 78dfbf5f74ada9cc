#pragma once

#include <utility>

#include "bfspath/search/detail/costs/best_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

/// A shortest path, by A*. If `lower_bound(s)` overestimates the moves that are left by some
/// factor, the path may be longer by that factor.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound,
          predecessor_store<detail::state_of<Start>> Store>
result<detail::state_of<Start>> bfs_path_guided(Start start, Neighbors neighbors, Goal goal,
                                                Bound lower_bound, Store&& store,
                                                const limits& limit = {}) {
  using State = detail::state_of<Start>;
  using Moves = detail::with_bound<detail::unit_moves<Neighbors>, Bound>;
  static_assert(detail::guided_pricing<Moves, State>);
  detail::best_first<Start, Store&, Moves> search(
      std::move(start), {{std::move(neighbors)}, std::move(lower_bound)}, store);
  auto target = detail::make_goal<State>(std::move(goal));
  detail::budget allowed(limit);
  return search.outcome(search.run(target, allowed, allowed.deepest()));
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
