#pragma once

#include <cstdint>
#include <utility>

#include "bfspath/search/cheapest.hpp"

namespace bfspath {

/// A cheapest path, by A*. If `lower_bound(s)` overestimates the cost that is left by some factor,
/// the path may be dearer by that factor.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound,
          predecessor_store<detail::state_of<Start>> Store>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path_guided(Start start,
                                                                    Neighbors neighbors, Goal goal,
                                                                    Bound lower_bound,
                                                                    Store&& store,
                                                                    const cost_limits& limit = {}) {
  using Prices = detail::with_bound<detail::costed_moves<Cost, Neighbors>, Bound>;
  static_assert(detail::guided_pricing<Prices, detail::state_of<Start>>);
  return detail::find_cheapest<Cost>(std::move(start),
                                     Prices{{std::move(neighbors)}, std::move(lower_bound)},
                                     std::move(goal), store, limit);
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
