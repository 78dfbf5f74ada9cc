#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/search/cheapest.hpp"
#include "bfspath/search/detail/costs/best_first.hpp"
#include "bfspath/search/detail/results/search_record.hpp"

namespace bfspath {
namespace detail {

template <class State, class Cost>
struct state_at_cost {
  State state;
  Cost cost;
};

/// What `cheapest_tree` returns: a range of `{state, cost}`, cheapest first.
template <class State, class Cost, class Store>
class cost_tree : public search_record<State, Store, std::uint64_t> {
  using base = search_record<State, Store, std::uint64_t>;
  using iterator_type = tree_iterator<cost_tree, state_at_cost<State, Cost>>;

 public:
  cost_tree(ledger_holder<State, Store> holder, search_status ending, search_stats work,
            std::vector<std::uint64_t> costs, std::vector<short_number> order)
      : base(std::move(holder), ending, work, std::move(costs)), order_(std::move(order)) {}

  using base::predecessor;

  /// Infinity, or the greatest integer, for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] Cost cost(const Given& state) const {
    const std::size_t number = this->number_of(state);
    return number == nowhere ? unreached_cost<Cost>() : cost_at(number);
  }

  /// For a state that was not reached, `unreachable` only if the tree is complete.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] cheapest_result<State, Cost> path_to(const Given& goal) const {
    const std::size_t number = this->number_of_goal(goal);
    if (number == nowhere) return {{this->why_not_reached(goal), {}, this->stats}};
    return {
        {search_status::found, detail::old_path_by_parents(this->ledger(), number), this->stats},
        cost_at(number)};
  }

  [[nodiscard]] iterator_type begin() const { return {this, 0}; }
  [[nodiscard]] iterator_type end() const { return {this, this->is_current() ? order_.size() : 0}; }

 private:
  friend iterator_type;

  [[nodiscard]] Cost cost_at(std::size_t number) const {
    return cost_keys<Cost>::cost_of(this->measures_[number]);
  }
  [[nodiscard]] state_at_cost<State, Cost> entry_at(std::size_t rank) const {
    return {this->ledger().at(order_[rank]), cost_at(order_[rank])};
  }

  std::vector<short_number> order_;  // In which the states were settled.
};

}  // namespace detail

/// Cheapest paths from `start` to everything. A temporary store moves into the tree.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          predecessor_store<detail::state_of<Start>> Store>
[[nodiscard]] auto cheapest_tree(Start start, Neighbors neighbors, Store&& store,
                                 const cost_limits& limit = {}) {
  detail::old_best_first<Start, Store, detail::old_costed_moves<Cost, Neighbors>> search(
      std::move(start), {std::move(neighbors)}, std::forward<Store>(store));
  detail::no_goal goal;
  detail::budget allowed(limit);
  detail::settling_order settled;
  const std::uint64_t cap = detail::cap_of<Cost>(limit, allowed);
  const search_status status =
      detail::survey_status(search.run(goal, allowed, cap, settled.noter()));
  const search_stats stats = search.stats();
  std::vector<std::uint64_t> costs = settled.costs_in(search);
  return detail::cost_tree<detail::state_of<Start>, Cost, Store>(std::move(search).release_ledger(),
                                                                 status, stats, std::move(costs),
                                                                 std::move(settled.numbers));
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
[[nodiscard]] auto cheapest_tree(Start start, Neighbors neighbors, const cost_limits& limit = {}) {
  return bfspath::cheapest_tree<Cost>(std::move(start), std::move(neighbors),
                                      hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
