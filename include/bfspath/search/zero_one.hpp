#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "bfspath/search/detail/ranked.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

template <class State>
struct cost_result : result<State> {
  std::size_t cost = no_path;  ///< `no_path` unless found.
};

namespace detail {

template <class Cost, class State>
concept move_cost = std::is_arithmetic_v<
    std::remove_cvref_t<std::invoke_result_t<Cost&, const State&, const State&>>>;

template <class Cost>
struct rank_by_cost {
  static constexpr bool newest_first = false;

  Cost cost;

  static std::size_t level_of_start(const auto& /*start*/) { return 0; }
  static std::size_t least_moves(std::size_t /*level*/, std::size_t depth) { return depth; }

  std::size_t level_after(std::size_t level, std::size_t /*depth*/, const auto& from,
                          const auto& to) {
    const auto price = static_cast<double>(cost(from, to));
    if (price == 0) return level;
    return price == 1 ? level + 1 : nowhere;
  }
};

}  // namespace detail

/// A cheapest path, where `cost(from, to)` is 0 or 1; any other is `invalid_input`. `max_depth`
/// counts moves, free ones too.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::move_cost<detail::state_of<Start>> Cost,
          predecessor_store<detail::state_of<Start>> Store>
cost_result<detail::state_of<Start>> bfs_path_01(Start start, Neighbors neighbors, Goal goal,
                                                 Cost cost, Store&& store,
                                                 const limits& limit = {}) {
  detail::engine<Start, Neighbors, Store&> search(std::move(start), std::move(neighbors), store);
  auto target = detail::make_goal<detail::state_of<Start>>(std::move(goal));
  detail::rank_by_cost<Cost> rank{std::move(cost)};
  detail::ranked_search cheapest_first(search, rank);
  detail::budget allowed(limit);
  cost_result<detail::state_of<Start>> answer{cheapest_first.run(target, allowed)};
  if (answer) answer.cost = cheapest_first.level();
  return answer;
}

template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::move_cost<detail::state_of<Start>> Cost>
cost_result<detail::state_of<Start>> bfs_path_01(Start start, Neighbors neighbors, Goal goal,
                                                 Cost cost, const limits& limit = {}) {
  return bfspath::bfs_path_01(std::move(start), std::move(neighbors), std::move(goal),
                              std::move(cost), hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
