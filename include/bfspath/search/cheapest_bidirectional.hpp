#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "bfspath/search/detail/best_first/two_ended_dijkstra.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

/// A cheapest path, searched from both ends. `reverse_neighbors` gives the states that lead to a
/// state, with the costs of those moves. The stores must be two objects, and the limits count both
/// sides together.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse,
          detail::store_of<detail::state_of<Start>> Store,
          detail::store_of<detail::state_of<Start>> ReverseStore>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path_bidirectional(
    Start start, Neighbors neighbors, Target target, Reverse reverse_neighbors, Store&& store,
    ReverseStore&& reverse_store, const cost_limits& limit = {}) {
  using State = detail::state_of<Start>;
  using Result = cheapest_result<State, Cost>;
  static_assert(
      detail::indexed_table<detail::table_for<State, Store&, detail::store_use::ids>> &&
          detail::indexed_table<detail::table_for<State, ReverseStore&, detail::store_use::ids>>,
      "bfspath: each side must look up the costs of the other, which a map_store or a "
      "store of your own cannot do. Use a hash_store or a dense_store, or cheapest_path");
  if constexpr (std::same_as<Store&, ReverseStore&>) {
    if (std::addressof(store) == std::addressof(reverse_store))
      return detail::ended<Result>(detail::one_store_for_both);
  }
  detail::dijkstra_side<Cost, Start, Neighbors, std::remove_reference_t<Store>> forward(
      std::move(start), std::move(neighbors), store);
  const auto search_back_from = [&]<class End>(End end) {
    detail::dijkstra_side<Cost, End, Reverse, std::remove_reference_t<ReverseStore>> backward(
        std::move(end), std::move(reverse_neighbors), reverse_store);
    return detail::cheapest_between<Cost, detail::reverse_moves::checked>(forward, backward, limit);
  };
  if constexpr (std::same_as<Target, detail::start_set<State>>) {
    return search_back_from(std::move(target));
  } else {
    auto goal = detail::make_goal<State>(std::move(target));
    if (!goal.representable) return detail::ended<Result>(detail::unfit_goal);
    return search_back_from(std::move(goal.state));
  }
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path_bidirectional(
    Start start, Neighbors neighbors, Target target, Reverse reverse_neighbors,
    const cost_limits& limit = {}) {
  using Store = hash_store<detail::state_of<Start>>;
  return bfspath::cheapest_path_bidirectional<Cost>(std::move(start), std::move(neighbors),
                                                    std::move(target), std::move(reverse_neighbors),
                                                    Store(), Store(), limit);
}

}  // namespace bfspath
