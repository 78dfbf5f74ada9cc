#pragma once

// The search runs until it has settled all that costs as much as the first goal, and a pass back
// finds the paths.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/search/cheapest.hpp"
#include "bfspath/search/detail/costs/best_first.hpp"
#include "bfspath/search/detail/results/path_collector.hpp"

namespace bfspath {
namespace detail {

/// What `cheapest_paths` returns. The paths need not all have the same number of moves.
template <class State, class Cost>
class cheapest_path_set : public path_set<State> {
 public:
  Cost cost;

  cheapest_path_set(search_status ending, search_stats work, Cost least = unreached_cost<Cost>(),
                    path_graph<State> graph = {})
      : path_set<State>(ending, work, no_path, std::move(graph)), cost(least) {}

 private:
  using path_set<State>::length;
};

/// By how much the costs of two paths can differ through rounding alone: a unit in the last place
/// for each of their moves.
template <class Search>
std::uint64_t rounding_slack(Search& search, const settling_order& settled) {
  if (!search.prices().has_rounded_costs) return 0;
  std::vector<short_number> moves(search.ledger().size());
  for (const std::size_t number : settled.numbers) {
    const std::size_t parent = search.ledger().parent_of(number);
    moves[number] = parent == nowhere ? 1 : moves[parent] + 1;
  }
  return 2 * std::uint64_t{*std::max_element(moves.begin(), moves.end())};
}

/// After `found`: settles the other states that cost no more than `cap`, and lists the goals.
/// The list is empty if a move is invalid.
template <class Search, class Goal>
std::vector<std::size_t> goals_up_to(std::uint64_t cap, Search& search, Goal& goal,
                                     settling_order& settled) {
  std::vector<std::size_t> goals{search.current()};
  auto any_state = [](const auto& /*state*/) { return true; };
  budget unlimited;
  for (;;) {
    search.pass_current();
    const search_status status = search.run(any_state, unlimited, cap, settled.noter());
    if (status == search_status::invalid_input) return {};
    if (status != search_status::found) return goals;
    auto& ledger = search.ledger();
    // A user's store holds one state for a goal state, and that has been found.
    if constexpr (!is_state_goal<Goal> ||
                  linking_ledger<std::remove_reference_t<decltype(ledger)>>) {
      if (detail::meets(goal, ledger, ledger.at(search.current())))
        goals.push_back(search.current());
    }
  }
}

}  // namespace detail

/// Every cheapest path, as distinct lists of states. A move that costs 0 is `invalid_input`, since
/// it could make them endless.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          predecessor_store<detail::state_of<Start>> Store>
detail::cheapest_path_set<detail::state_of<Start>, Cost> cheapest_paths(
    Start start, Neighbors neighbors, Goal goal, Store&& store, const cost_limits& limit = {}) {
  using State = detail::state_of<Start>;
  using Prices = detail::old_costed_moves<Cost, Neighbors, detail::free_moves::invalid>;
  detail::old_best_first<Start, Store, Prices> search(std::move(start), {std::move(neighbors)},
                                                      std::forward<Store>(store));
  auto target = detail::make_goal<State>(std::move(goal));
  detail::budget allowed(limit);
  detail::settling_order order;
  const std::uint64_t cap = detail::cap_of<Cost>(limit, allowed);
  const search_status status = search.run(target, allowed, cap, order.noter());
  if (status != search_status::found) return {status, search.stats()};

  const std::size_t before_goals = order.numbers.size() - 1;
  const std::uint64_t least = search.cost_of(search.current());
  const std::uint64_t slack = detail::rounding_slack(search, order);
  const std::vector<std::size_t> goals = detail::goals_up_to(least + slack, search, target, order);
  search_stats stats = search.stats();
  if (goals.empty()) return {search_status::invalid_input, stats};
  std::vector<std::uint64_t> costs = order.costs_in(search);
  Prices moves = std::move(search.prices());
  detail::settled_search<State, Store, std::uint64_t, Prices> settled(
      std::move(search).release_ledger(), stats, std::move(costs), std::move(moves), slack);
  detail::path_graph<State> graph = settled.pass_back(
      goals, before_goals, [&](std::size_t rank) { return order.numbers[rank]; }, allowed);
  stats = settled.stats;
  if (settled.status != search_status::found) return {settled.status, stats};
  detail::keep_if_needed(std::move(settled), graph);
  return {status, stats, detail::cost_keys<Cost>::cost_of(least), std::move(graph)};
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
detail::cheapest_path_set<detail::state_of<Start>, Cost> cheapest_paths(
    Start start, Neighbors neighbors, Goal goal, const cost_limits& limit = {}) {
  return bfspath::cheapest_paths<Cost>(std::move(start), std::move(neighbors), std::move(goal),
                                       hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
