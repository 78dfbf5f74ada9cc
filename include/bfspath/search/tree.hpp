#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/engine.hpp"
#include "bfspath/search/detail/results/search_record.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// The states of a user's store need no hash here: the store is asked for the way back.
struct no_index {
  explicit no_index(const auto& /*ledger*/) {}
};

template <class State, class Store, class Ledger = ledger_for<State, Store>>
using depth_record =
    search_record<State, Store, short_number,
                  std::conditional_t<linking_ledger<Ledger>, number_index<Ledger>, no_index>>;

}  // namespace detail

/// What `bfs_tree` returns: a range of `{state, depth}`, nearest first. `Store` is a reference
/// where the store is borrowed, and the tree is then good until that store is next used.
template <std::copy_constructible State, predecessor_store<State> Store = hash_store<State>>
class search_tree : public detail::depth_record<State, Store> {
  using base = detail::depth_record<State, Store>;
  using iterator_type = detail::tree_iterator<search_tree, detail::state_at_depth<State>>;
  static constexpr bool linked = detail::linking_ledger<typename base::Ledger>;

 public:
  search_tree(detail::ledger_holder<State, Store> holder, search_status ending, search_stats work,
              std::vector<detail::short_number> depths)
      : base(std::move(holder), ending, work, std::move(depths)) {}

  template <std::convertible_to<State> Given = State>
  [[nodiscard]] bool contains(const Given& state) const {
    if constexpr (linked) {
      return base::contains(state);
    } else {
      return this->is_current() && detail::keeps_value<State>(state) &&
             ledger().contains(detail::as_state<State>(state));
    }
  }

  /// The next state on the way back. Empty for a start, and for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::optional<State> predecessor(const Given& state) const {
    if constexpr (linked) {
      return base::predecessor(state);
    } else {
      return contains(state) ? ledger().predecessor(detail::as_state<State>(state)) : std::nullopt;
    }
  }

  /// `no_path` for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::size_t distance(const Given& state) const {
    if constexpr (linked) {
      const std::size_t number = this->number_of(state);
      return number == detail::nowhere ? no_path : measures_[number];
    } else {
      return contains(state) ? walk_back(detail::as_state<State>(state)).length() : no_path;
    }
  }

  /// For a state that was not reached, `unreachable` only if the tree is complete.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] result<State> path_to(const Given& goal) const {
    if (!contains(goal)) return {this->why_not_reached(goal), {}, this->stats};
    if constexpr (linked) {
      return path_at(this->number_of_goal(goal));
    } else {
      return walk_back(twin_of(detail::as_state<State>(goal)));
    }
  }

  /// The path to the state in the tree with the lowest score, and of those, the fewest moves.
  template <std::invocable<const State&> Score>
  [[nodiscard]] result<State> nearest(Score score) const {
    if (size() == 0) return {this->why_not_reached(), {}, this->stats};
    std::size_t best = 0;
    auto lowest = score(ledger().at(0));
    for (std::size_t number = 1, end = size(); number < end; ++number) {
      auto next = score(ledger().at(number));
      if (next < lowest) {
        lowest = std::move(next);
        best = number;
      }
    }
    return path_at(best);
  }

  [[nodiscard]] iterator_type begin() const { return {this, 0}; }
  [[nodiscard]] iterator_type end() const { return {this, size()}; }

 private:
  friend iterator_type;
  using base::ledger;
  using base::measures_;

  [[nodiscard]] std::size_t size() const { return this->is_current() ? measures_.size() : 0; }
  [[nodiscard]] detail::state_at_depth<State> entry_at(std::size_t number) const {
    return {ledger().at(number), measures_[number]};
  }
  [[nodiscard]] result<State> path_at(std::size_t number) const {
    return {search_status::found, detail::old_path_by_parents(ledger(), number), this->stats};
  }
  [[nodiscard]] result<State> walk_back(const State& state) const {
    return detail::path_result(ledger(), state, 0, this->stats);
  }

  /// A user's store cannot say which twin it holds, so that is looked for by its key, in its layer.
  [[nodiscard]] State twin_of(const State& state) const {
    if constexpr (detail::keyed<State> && !requires { ledger().map(); }) {
      const auto [first, last] =
          std::equal_range(measures_.begin(), measures_.end(), distance(state));
      std::vector<std::size_t> twins;
      for (auto at = first; at != last; ++at) {
        const auto number = static_cast<std::size_t>(at - measures_.begin());
        if (detail::same_value<detail::sameness::given>(ledger().at(number), state))
          twins.push_back(number);
      }
      if (twins.size() == 1) return ledger().at(twins[0]);
    }
    return detail::recorded_twin(ledger(), state);
  }
};

/// Shortest paths from `start` to everything. A temporary store moves into the tree.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          predecessor_store<detail::state_of<Start>> Store>
search_tree<detail::state_of<Start>, Store> bfs_tree(Start start, Neighbors neighbors,
                                                     Store&& store, const limits& limit = {}) {
  detail::engine<Start, Neighbors, Store> search(std::move(start), std::move(neighbors),
                                                 std::forward<Store>(store), detail::history::keep);
  detail::no_goal goal;
  detail::budget allowed(limit);
  const search_status status = detail::survey_status(search.run(goal, allowed));
  const search_stats stats = search.stats();
  std::vector<detail::short_number> depths = detail::depths_in(search.ledger());
  return {std::move(search).release_ledger(), status, stats, std::move(depths)};
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
search_tree<detail::state_of<Start>> bfs_tree(Start start, Neighbors neighbors,
                                              const limits& limit = {}) {
  return bfspath::bfs_tree(std::move(start), std::move(neighbors),
                           hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
