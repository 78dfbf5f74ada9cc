#pragma once

// The search settles every state that costs no more than the first goal, and a backward pass then
// finds the paths.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "bfspath/search/cheapest.hpp"
#include "bfspath/search/detail/results/path_collector.hpp"

namespace bfspath {
namespace detail {

/// What `cheapest_paths` returns. The paths need not all have the same number of moves.
template <class State, class Cost>
class cheapest_path_set : public path_set<State> {
 public:
  Cost cost;

  cheapest_path_set(stop_reason ending, search_stats work, Cost least = unreached_cost<Cost>(),
                    path_graph<State> graph = {})
      : path_set<State>(ending, work, no_path, std::move(graph)), cost(least) {}

 private:
  using path_set<State>::length;
};

/// Wraps a user's moves, none of which may cost 0.
template <cost_type Cost, class Neighbors>
struct positive_moves {
  costed_moves<Cost, Neighbors> moves;
  bool has_rounded_costs = false;

  static constexpr const char* bad_cost() { return "a move's cost is 0, negative or NaN"; }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each(const State& from, Visit visit) {
    return moves.for_each(
        from, [&]<class Next, class Step>(Next&& next, Step step) BFSPATH_DETAIL_INLINE_LAMBDA {
          if (!is_bad_step(step) && step == Step{0}) return visit(std::forward<Next>(next), -1);
          if constexpr (std::floating_point<Cost>)
            has_rounded_costs |= looks_rounded(clamp_to_cost<Cost>(step));
          return visit(std::forward<Next>(next), step);
        });
  }

  /// An integer, or a number with many unused low bits, is assumed to be exact.
  static bool looks_rounded(Cost step) {
    constexpr auto all_whole = static_cast<Cost>(1ULL << (std::numeric_limits<Cost>::digits - 1));
    return key_of_cost(step) % 256 != 0 && step < all_whole &&
           static_cast<Cost>(static_cast<std::int64_t>(step)) != step;
  }
};

/// By how much the costs of two paths can differ through rounding alone: a unit in the last place
/// for each of their moves.
template <class Search>
cost_key rounding_slack(Search& search, const settling_order& settled) {
  if (!search.moves().has_rounded_costs) return 0;
  std::vector<short_id> moves(search.table().size());
  for (const state_id id : settled.ids) {
    const state_id parent = search.table().parent(id);
    moves[id] = parent == no_state ? 1 : moves[parent] + 1;
  }
  return 2 * cost_key{*std::max_element(moves.begin(), moves.end())};
}

/// After `found`: settles the other states that cost no more than `most`, and lists the goals.
template <class Search, class Goal>
std::vector<state_id> goals_up_to(cost_key most, Search& search, Goal& goal,
                                  settling_order& settled) {
  std::vector<state_id> goals{search.current()};
  auto loop = search.loop();
  auto& table = search.table();
  while (loop.has_open() && loop.next_key() <= most) {
    const state_id id = loop.settle();
    settled.ids.push_back(static_cast<short_id>(id));
    // A user's store holds one state for a goal state, and that has been found.
    if constexpr (!is_state_goal<Goal> || indexed_table<std::remove_reference_t<decltype(table)>>) {
      if (detail::meets(goal, table, table.state(id))) goals.push_back(id);
    }
  }
  return goals;
}

}  // namespace detail

/// Every cheapest path, as distinct lists of states. A move that costs 0 is `invalid_input`, since
/// it could make them endless.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::store_of<detail::state_of<Start>> Store>
detail::cheapest_path_set<detail::state_of<Start>, Cost> cheapest_paths(
    Start start, Neighbors neighbors, Goal goal, Store&& store, const cost_limits& limit = {}) {
  using State = detail::state_of<Start>;
  using Moves = detail::positive_moves<Cost, Neighbors>;
  detail::cost_search<Cost, Start, Moves, detail::by_cost, Store> search(
      std::move(start), {{std::move(neighbors)}}, {}, std::forward<Store>(store));
  auto target = detail::make_goal<State>(std::move(goal));
  detail::budget allowed(limit);
  detail::settling_order order;
  const detail::stop_reason end =
      search.run(target, allowed, detail::max_cost_key<Cost>(limit, allowed), order.listener());
  if (end != search_status::found) return {end, search.stats()};

  const std::size_t before_goals = order.ids.size() - 1;
  const Cost least = search.loop().cost(search.current());
  const detail::cost_key slack = detail::rounding_slack(search, order);
  const std::vector<detail::state_id> goals =
      detail::goals_up_to(detail::key_of_cost(least) + slack, search, target, order);
  search_stats stats = search.stats();
  std::vector<detail::cost_key> costs = order.costs_in(search.loop());
  auto moves = std::move(search.moves().moves);
  detail::settled_search<State, Store, detail::cost_key, Cost, decltype(moves)> settled(
      std::move(search).release_store(), stats, std::move(costs), std::move(moves), slack);
  detail::path_graph<State> graph = settled.pass_back(
      goals, before_goals, [&](std::size_t rank) { return order.ids[rank]; }, allowed);
  stats = settled.stats;
  if (settled.status != search_status::found) return {detail::why_ended(settled), stats};
  detail::keep_if_needed(std::move(settled), graph);
  return {end, stats, least, std::move(graph)};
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
