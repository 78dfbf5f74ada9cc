#pragma once

// The search runs until it has recorded all that costs as much as the first goal. A pass back over
// the states then keeps each that has a move to a kept one whose cost is just that much higher.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/search/detail/costed_moves.hpp"
#include "bfspath/search/detail/path_collector.hpp"
#include "bfspath/search/detail/position_index.hpp"
#include "bfspath/store/hash_store.hpp"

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

/// A finished search, as a `path_collector` sees it: a state's number is its position.
template <class State, class Store, class Prices>
struct settled_states {
  using state_type = State;

  // Not an aggregate: GCC 11 would leak the earlier members if building the index threw.
  settled_states(std::pair<ledger_holder<State, Store>, Prices> search,
                 stable_list<std::uint64_t> keys)
      : holder(std::move(search.first)), prices(std::move(search.second)), costs(std::move(keys)) {}

  ledger_holder<State, Store> holder;
  Prices prices;
  stable_list<std::uint64_t> costs;
  position_index<ledger_for<State, Store>> positions{*holder};
  std::uint64_t slack = 0;  ///< Sums tie if they differ by no more.

  [[nodiscard]] std::size_t number_bound() const { return costs.size(); }
  static std::size_t number_at(std::size_t position) { return position; }
  [[nodiscard]] std::size_t number_of(const State& state) const {
    return (*holder).contains(state) ? positions.find(*holder, state) : nowhere;
  }

  /// Calls `visit(next, position)` for the moves that lie on a cheapest path to where they lead.
  template <class Visit>
  void for_each_tight_move(const State& from, std::size_t position, Visit visit) {
    prices.for_each_move(from, [&](const State& next, std::uint64_t step) {
      const std::size_t to = number_of(next);
      if (to != nowhere && Prices::sum(costs[position], step) - costs[to] <= slack) visit(next, to);
      return true;
    });
  }

  State real_successor(const State& from, const State& kept) {
    std::optional<State> real;
    if (const std::size_t position = holder.is_current() ? number_of(from) : nowhere;
        position != nowhere) {
      for_each_tight_move(from, position,
                          [&, wanted = number_of(kept)](const State& next, std::size_t to) {
                            if (!real && to == wanted) real.emplace(next);
                          });
    }
    return real.value_or(kept);
  }
};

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
  using Prices = detail::costed_moves<Cost, Neighbors, detail::free_moves::invalid>;
  detail::cost_search<Start, Store, Prices> search(std::move(start), {std::move(neighbors)},
                                                   std::forward<Store>(store));
  auto target = detail::make_goal<State>(std::move(goal));
  detail::budget allowed(limit);
  detail::stable_list<std::uint64_t> costs;
  const auto note = [&](std::uint64_t cost) { costs.push_back(cost); };
  const search_status status =
      search.run(target, allowed, detail::cap_of<Cost>(limit, allowed), note);
  if (status != search_status::found) return {status, search.stats()};
  // Each move of each of two paths may be rounded by a unit in the last place.
  const std::uint64_t slack =
      search.prices().has_rounded_costs ? 2 * search.outcome(status).path.size() : 0;
  const std::vector<std::size_t> goals = search.find_equal_goals(target, note, slack);
  search_stats stats = search.stats();

  using Settled = detail::settled_states<State, Store, Prices>;
  const auto settled = std::make_shared<Settled>(std::move(search).release(), std::move(costs));
  settled->slack = slack;
  const auto& ledger = *settled->holder;
  detail::path_collector<Settled, true> kept(*settled);
  for (const std::size_t position : goals) kept.keep(position, ledger.at(position));
  for (std::size_t from = goals.front(); from-- > 0; ++stats.expanded) {
    if (const detail::stop_reason end = allowed.poll(stats)) return {*end, stats};
    const State& state = ledger.at(from);
    kept.open_layer();
    settled->for_each_tight_move(state, from,
                                 [&](const State& next, std::size_t to) { kept.link(next, to); });
    kept.keep_if_linked(from, state);
  }
  std::size_t starts = 0;
  while (starts < ledger.size() && settled->costs[starts] == 0) ++starts;

  const bool has_twins = kept.has_twins();
  detail::path_graph<State> graph = std::move(kept).finish(starts);
  if (has_twins) {
    graph.real_successor = [settled](const State& from, const State& to) {
      return settled->real_successor(from, to);
    };
  }
  return {status, stats, detail::cost_keys<Cost>::cost_of(settled->costs[goals.front()]),
          std::move(graph)};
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
