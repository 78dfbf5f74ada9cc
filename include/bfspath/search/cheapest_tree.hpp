#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/search/detail/costed_moves.hpp"
#include "bfspath/search/detail/position_index.hpp"
#include "bfspath/search/detail/search_record.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

template <class State, class Cost>
struct state_at_cost {
  State state;
  Cost cost;
};

/// What `cheapest_tree` returns: a range of `{state, cost}`, cheapest first.
template <class State, class Cost, class Store>
class cost_tree : public search_record<State, Store> {
  using base = search_record<State, Store>;
  using iterator_type = tree_iterator<cost_tree, state_at_cost<State, Cost>>;

 public:
  cost_tree(ledger_holder<State, Store> holder, search_status ending, search_stats work,
            stable_list<Cost> costs)
      : base(std::move(holder), ending, work),
        positions_(this->ledger()),
        costs_(std::move(costs)) {}

  using base::predecessor;

  /// Infinity, or the greatest integer, for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] Cost cost(const Given& state) const {
    return this->ask(state, unreached_cost<Cost>(), [&](const State& recorded) {
      const std::size_t position = find(recorded);
      return position == nowhere ? unreached_cost<Cost>() : costs_[position];
    });
  }

  /// For a state that was not reached, `unreachable` only if the tree is complete.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] cheapest_result<State, Cost> path_to(const Given& state) const {
    using Path = cheapest_result<State, Cost>;
    return this->ask_for_path(state, Path{this->not_reached()}, [&](const State& recorded) {
      const std::size_t position = find(recorded);
      if (position == nowhere) return Path{{search_status::invalid_input, {}, this->stats}};
      return Path{
          detail::path_result<State>(this->ledger(), this->ledger().at(position), 0, this->stats),
          costs_[position]};
    });
  }

  [[nodiscard]] iterator_type begin() const { return {this, 0}; }
  [[nodiscard]] iterator_type end() const { return {this, this->recorded()}; }

 private:
  friend iterator_type;

  [[nodiscard]] std::size_t find(const State& state) const {
    return positions_.find(this->ledger(), state);
  }
  [[nodiscard]] state_at_cost<State, Cost> entry_at(std::size_t position) const {
    return {this->ledger().at(position), costs_[position]};
  }

  position_index<typename base::Ledger> positions_;
  stable_list<Cost> costs_;
};

}  // namespace detail

/// Cheapest paths from `start` to everything. A temporary store moves into the tree.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          predecessor_store<detail::state_of<Start>> Store>
[[nodiscard]] auto cheapest_tree(Start start, Neighbors neighbors, Store&& store,
                                 const cost_limits& limit = {}) {
  detail::cost_search<Start, Store, detail::costed_moves<Cost, Neighbors>> search(
      std::move(start), {std::move(neighbors)}, std::forward<Store>(store));
  detail::no_goal goal;
  detail::budget allowed(limit);
  detail::stable_list<Cost> costs;
  const auto note = [&](std::uint64_t key) {
    costs.push_back(detail::cost_keys<Cost>::cost_of(key));
  };
  const search_status status =
      detail::survey_status(search.run(goal, allowed, detail::cap_of<Cost>(limit, allowed), note));
  const search_stats stats = search.stats();
  return detail::cost_tree<detail::state_of<Start>, Cost, Store>(std::move(search).release().first,
                                                                 status, stats, std::move(costs));
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
[[nodiscard]] auto cheapest_tree(Start start, Neighbors neighbors, const cost_limits& limit = {}) {
  return bfspath::cheapest_tree<Cost>(std::move(start), std::move(neighbors),
                                      hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
