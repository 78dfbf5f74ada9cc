#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/search/cheapest.hpp"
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
class cost_tree : public search_record<State, Store, cost_key> {
  using base = search_record<State, Store, cost_key>;
  using iterator_type = tree_iterator<cost_tree, state_at_cost<State, Cost>>;

 public:
  cost_tree(kept_store<State, Store> store, stop_reason ending, search_stats work,
            std::vector<cost_key> costs, std::vector<short_id> order)
      : base(std::move(store), ending, work, std::move(costs)), order_(std::move(order)) {}

  using base::predecessor;

  /// Infinity, or the greatest integer, for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] Cost cost(const Given& state) const {
    const state_id id = this->id_of(state);
    return id == no_state ? unreached_cost<Cost>() : cost_at(id);
  }

  /// For a state that was not reached, `unreachable` only if the tree is complete.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] cheapest_result<State, Cost> path_to(const Given& goal) const {
    const state_id id = this->id_of_goal(goal);
    if (id == no_state)
      return ended<cheapest_result<State, Cost>>(this->why_not_reached(goal), this->stats);
    return {{search_status::found, detail::path_by_parents(this->table(), id), this->stats},
            cost_at(id)};
  }

  [[nodiscard]] iterator_type begin() const { return {this, 0}; }
  [[nodiscard]] iterator_type end() const {
    return {this, this->has_answers() ? order_.size() : 0};
  }

 private:
  friend iterator_type;

  [[nodiscard]] Cost cost_at(state_id id) const { return cost_of_key<Cost>(this->measures_[id]); }
  [[nodiscard]] state_at_cost<State, Cost> entry_at(std::size_t rank) const {
    return {this->table().state(order_[rank]), cost_at(order_[rank])};
  }

  std::vector<short_id> order_;  // In which the states were settled.
};

}  // namespace detail

/// Cheapest paths from `start` to everything. A temporary store moves into the tree.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::store_of<detail::state_of<Start>> Store>
[[nodiscard]] auto cheapest_tree(Start start, Neighbors neighbors, Store&& store,
                                 const cost_limits& limit = {}) {
  detail::cost_search<Cost, Start, detail::costed_moves<Cost, Neighbors>, detail::by_cost, Store>
      search(std::move(start), {std::move(neighbors)}, {}, std::forward<Store>(store));
  detail::no_goal goal;
  detail::budget allowed(limit);
  detail::settling_order settled;
  const detail::stop_reason end = detail::without_goal(
      search.run(goal, allowed, detail::max_cost_key<Cost>(limit, allowed), settled.listener()));
  const search_stats stats = search.stats();
  std::vector<detail::cost_key> costs = settled.costs_in(search.loop());
  return detail::cost_tree<detail::state_of<Start>, Cost, Store>(
      std::move(search).release_store(), end, stats, std::move(costs), std::move(settled.ids));
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
[[nodiscard]] auto cheapest_tree(Start start, Neighbors neighbors, const cost_limits& limit = {}) {
  return bfspath::cheapest_tree<Cost>(std::move(start), std::move(neighbors),
                                      hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
