#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "bfspath/search/detail/costs/best_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

template <class State>
using cost_result = cheapest_result<State, std::size_t>;

namespace detail {

template <class Cost, class State>
concept move_cost = std::is_arithmetic_v<
    std::remove_cvref_t<std::invoke_result_t<Cost&, const State&, const State&>>>;

/// key = cost << 32 | moves, so of equally cheap paths the shortest wins.
template <class Neighbors, class Cost>
struct zero_one_prices {
  static constexpr unsigned move_bits = 32;
  static constexpr std::uint64_t rounding = 0;

  Neighbors neighbors;
  Cost cost;

  static std::size_t cost_of(std::uint64_t key) {
    return static_cast<std::size_t>(key >> move_bits);
  }
  static std::uint64_t sum(std::uint64_t key, std::uint64_t step) {
    return step == no_cost ? no_cost : key + step;
  }
  static std::size_t depth_of(std::uint64_t key) { return static_cast<std::uint32_t>(key); }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each_move(const State& from, Visit visit) {
    return detail::for_each_successor<after_stop::harmless>(
        neighbors, from,
        [this, &from, visit]<class Next>(Next&& next) BFSPATH_DETAIL_INLINE_LAMBDA {
          const auto price = cost(from, std::as_const(next));
          using Price = decltype(price);
          if constexpr (std::floating_point<Price>) {
            if (is_nan(price)) return visit(std::forward<Next>(next), no_cost);
          }
          const auto dear = static_cast<std::uint64_t>(price == Price{1});
          const bool valid = static_cast<Price>(dear) == price;
          return visit(std::forward<Next>(next), valid ? (dear << move_bits) + 1 : no_cost);
        });
  }
};

}  // namespace detail

/// A cheapest path, where `cost(from, to)` is 0 or 1; any other is `invalid_input`. Of equally
/// cheap paths it has the fewest moves. `max_depth` counts moves, free ones too.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::move_cost<detail::state_of<Start>> Cost,
          predecessor_store<detail::state_of<Start>> Store>
cost_result<detail::state_of<Start>> bfs_path_01(Start start, Neighbors neighbors, Goal goal,
                                                 Cost cost, Store&& store,
                                                 const limits& limit = {}) {
  using Prices = detail::zero_one_prices<Neighbors, Cost>;
  detail::best_first<Start, Store&, Prices> search(std::move(start),
                                                   {std::move(neighbors), std::move(cost)}, store);
  auto target = detail::make_goal<detail::state_of<Start>>(std::move(goal));
  detail::budget allowed(limit);
  cost_result<detail::state_of<Start>> answer{search.outcome(search.run(target, allowed))};
  if (answer) answer.cost = Prices::cost_of(search.cost_of(search.current()));
  return answer;
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::move_cost<detail::state_of<Start>> Cost>
cost_result<detail::state_of<Start>> bfs_path_01(Start start, Neighbors neighbors, Goal goal,
                                                 Cost cost, const limits& limit = {}) {
  return bfspath::bfs_path_01(std::move(start), std::move(neighbors), std::move(goal),
                              std::move(cost), hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
