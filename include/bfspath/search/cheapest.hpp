#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/costs/best_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// The states that a search has settled, in that order.
struct settling_order {
  std::vector<short_number> numbers;

  auto noter() {
    return [this](std::size_t number) { numbers.push_back(static_cast<short_number>(number)); };
  }

  /// By number, with `no_cost` for the states that still wait.
  [[nodiscard]] std::vector<std::uint64_t> costs_in(const auto& search) const {
    std::vector<std::uint64_t> costs(search.ledger().size(), no_cost);
    for (const std::size_t number : numbers) costs[number] = search.cost_of(number);
    return costs;
  }
};

/// `max_cost` as a key. No key is below 0, so there the budget is told to refuse the starts.
template <cost_type Cost>
std::uint64_t cap_of(const cost_limits& limit, budget& allowed) {
  const double most = limit.max_cost.value_or(0);
  if (is_nan(most) || is_negative(most)) allowed.refuse_all();
  return limit.max_cost ? cost_keys<Cost>::at_most(*limit.max_cost) : no_cost;
}

/// The answer of a search whose costs are `cost_keys<Cost>`.
template <cost_type Cost, class Search>
auto costed_outcome(const Search& search, search_status status) {
  cheapest_result<state_in<std::remove_reference_t<decltype(search.ledger())>>, Cost> answer{
      search.outcome(status)};
  if (answer) answer.cost = cost_keys<Cost>::cost_of(search.cost_of(search.current()));
  return answer;
}

template <cost_type Cost, class Start, class Prices, class Goal, class Store>
cheapest_result<state_of<Start>, Cost> find_cheapest(Start start, Prices prices, Goal goal,
                                                     Store& store, const cost_limits& limit) {
  best_first<Start, Store&, Prices> search(std::move(start), std::move(prices), store);
  auto target = detail::make_goal<state_of<Start>>(std::move(goal));
  budget allowed(limit);
  const std::uint64_t cap = cap_of<Cost>(limit, allowed);
  return detail::costed_outcome<Cost>(search, search.run(target, allowed, cap));
}

}  // namespace detail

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
