#pragma once

#include <cstdint>
#include <utility>

#include "bfspath/search/detail/best_first/cost_search.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

template <cost_type Cost, class Start, class Neighbors, class Goal, class Priority, class Store>
cheapest_result<state_of<Start>, Cost> find_cheapest(Start start, Neighbors neighbors, Goal goal,
                                                     Priority priority, Store& store,
                                                     const cost_limits& limit) {
  cost_search<Cost, Start, costed_moves<Cost, Neighbors>, Priority, Store&> search(
      std::move(start), {std::move(neighbors)}, std::move(priority), store);
  auto target = detail::make_goal<state_of<Start>>(std::move(goal));
  budget allowed(limit);
  return search.answer(search.run(target, allowed, max_cost_key<Cost>(limit, allowed)));
}

}  // namespace detail

/// A cheapest path, by Dijkstra's algorithm. `neighbors` calls `add(next, cost)` or
/// `add(next, cost, move)`, or returns a range of pairs of a state and a cost.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::store_of<detail::state_of<Start>> Store>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path(Start start, Neighbors neighbors,
                                                             Goal goal, Store&& store,
                                                             const cost_limits& limit = {}) {
  return detail::find_cheapest<Cost>(std::move(start), std::move(neighbors), std::move(goal),
                                     detail::by_cost(), store, limit);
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
