#pragma once

#include <cstdint>
#include <utility>

#include "bfspath/search/detail/costs/best_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

/// A cheapest path, by Dijkstra's algorithm. `neighbors` calls `add(next, cost)` or
/// `add(next, cost, move)`, or returns a range of pairs of a state and a cost.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          predecessor_store<detail::state_of<Start>> Store>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path(Start start, Neighbors neighbors,
                                                             Goal goal, Store&& store,
                                                             const cost_limits& limit = {}) {
  return detail::find_cheapest<Cost>(std::move(start),
                                     detail::costed_moves<Cost, Neighbors>{std::move(neighbors)},
                                     std::move(goal), store, limit);
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path(Start start, Neighbors neighbors,
                                                             Goal goal,
                                                             const cost_limits& limit = {}) {
  return bfspath::cheapest_path<Cost>(std::move(start), std::move(neighbors), std::move(goal),
                                      hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
