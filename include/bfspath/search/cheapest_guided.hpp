#pragma once

#include <cstdint>
#include <utility>

#include "bfspath/search/cheapest.hpp"
#include "bfspath/search/with_weight.hpp"

namespace bfspath {

/// A cheapest path, by A*. The heuristic `lower_bound(state)` must never overestimate the cost that
/// is left. See `with_weight` for a faster and rougher search.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound,
          detail::store_of<detail::state_of<Start>> Store>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path_guided(Start start,
                                                                    Neighbors neighbors, Goal goal,
                                                                    Bound lower_bound,
                                                                    Store&& store,
                                                                    const cost_limits& limit = {}) {
  return detail::find_cheapest<Cost>(std::move(start), std::move(neighbors), std::move(goal),
                                     detail::by_estimate<Cost, Bound>(std::move(lower_bound)),
                                     store, limit);
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path_guided(Start start,
                                                                    Neighbors neighbors, Goal goal,
                                                                    Bound lower_bound,
                                                                    const cost_limits& limit = {}) {
  return bfspath::cheapest_path_guided<Cost>(std::move(start), std::move(neighbors),
                                             std::move(goal), std::move(lower_bound),
                                             hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
