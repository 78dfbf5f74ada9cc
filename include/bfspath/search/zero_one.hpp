#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "bfspath/search/detail/best_first/cost_search.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

template <class State>
using cost_result = cheapest_result<State, std::size_t>;

namespace detail {

template <class Cost, class State>
concept move_cost = std::is_arithmetic_v<
    std::remove_cvref_t<std::invoke_result_t<Cost&, const State&, const State&>>>;

/// A total is `cost << 32 | moves`, so of equally cheap paths the shortest wins.
template <class Neighbors, class CostOf>
struct zero_one_moves {
  static constexpr std::int64_t one = std::int64_t{1} << 32U;

  Neighbors neighbors;
  CostOf cost;

  static constexpr const char* bad_cost() { return "a move's cost is neither 0 nor 1"; }
  static std::size_t cost_in(std::int64_t total) { return static_cast<std::size_t>(total / one); }
  static std::size_t moves_in(std::int64_t total) { return static_cast<std::uint32_t>(total); }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each(const State& from, Visit visit) {
    return detail::for_each_successor(
        neighbors, from,
        [this, &from, visit]<class Next>(Next&& next) BFSPATH_DETAIL_INLINE_LAMBDA {
          const std::int64_t step = step_for(cost(from, std::as_const(next)));
          return visit(std::forward<Next>(next), step);
        });
  }

  template <class Price>
  BFSPATH_DETAIL_INLINE static std::int64_t step_for(Price price) {
    const bool is_one = price == Price{1};
    const bool is_valid = !is_bad_step(price) && static_cast<Price>(is_one) == price;
    return is_valid ? std::int64_t{is_one} * one + 1 : -1;
  }
};

}  // namespace detail

/// A cheapest path, where `cost(from, to)` is 0 or 1; any other is `invalid_input`. Of equally
/// cheap paths it has the fewest moves. `max_depth` counts moves, free ones too.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::move_cost<detail::state_of<Start>> Cost,
          detail::store_of<detail::state_of<Start>> Store>
cost_result<detail::state_of<Start>> bfs_path_01(Start start, Neighbors neighbors, Goal goal,
                                                 Cost cost, Store&& store,
                                                 const limits& limit = {}) {
  using Moves = detail::zero_one_moves<Neighbors, Cost>;
  detail::cost_search<std::int64_t, Start, Moves, detail::by_cost, Store&> search(
      std::move(start), {std::move(neighbors), std::move(cost)}, {}, store);
  auto target = detail::make_goal<detail::state_of<Start>>(std::move(goal));
  detail::budget allowed(limit);
  const auto check_depth = [&](detail::state_id /*id*/, std::int64_t total) {
    return Moves::moves_in(total) > allowed.deepest() ? detail::past_max_depth
                                                      : detail::stop_reason();
  };
  auto answer = search.answer(search.run(target, allowed, detail::no_key, check_depth));
  const std::size_t paid = answer ? Moves::cost_in(answer.cost) : no_path;
  return {std::move(answer), paid};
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
