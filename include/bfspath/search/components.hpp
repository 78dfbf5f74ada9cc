#pragma once

// One search grows a tree from each state that it has not reached yet, so a tree is a range of ids.
// A one-way move may lead into an earlier tree, so a second pass joins such trees.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/search/detail/results/search_record.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// What `bfs_components` returns. A state's measure is its tree, if that is whole.
template <class State, class Store>
class component_set : public search_record<State, Store, short_id> {
  using base = search_record<State, Store, short_id>;

 public:
  template <class Neighbors>
  component_set(kept_store<State, Store> store, stop_reason end, search_stats work,
                std::vector<short_id> trees, Neighbors& neighbors, budget& allowed)
      : base(std::move(store), end, work, std::move(trees)) {
    if (this->has_answers()) join_trees(neighbors, allowed);
    number_components();
  }

  [[nodiscard]] std::size_t count() const { return sizes_.size(); }

  /// The number of states in a component, or 0 if there is no such component.
  [[nodiscard]] std::size_t size(std::size_t number) const {
    return number < count() ? sizes_[number] : 0;
  }

  /// Components are numbered from 0, in the order of their first states in the range.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::optional<std::size_t> component(const Given& state) const {
    const std::size_t tree = tree_of(state);
    return tree < labels_.size() ? std::optional(labels_[tree]) : std::nullopt;
  }

  template <std::convertible_to<State> One = State, std::convertible_to<State> Other = State>
  [[nodiscard]] bool connected(const One& a, const Other& b) const {
    const std::optional<std::size_t> number = component(a);
    return number && number == component(b);
  }

 private:
  using base::contains;
  using base::measures_;

  template <class Given>
  [[nodiscard]] std::size_t tree_of(const Given& given) const {
    state_id id = this->id_of(given);
    if constexpr (!indexed_table<typename base::Table>) {
      // Only a user's store knows this to be equivalent to a recorded state, but it can tell where
      // it came from.
      if (id == no_state && detail::keeps_value<State>(given) &&
          this->table().contains(detail::as_state<State>(given))) {
        const std::optional<State> before =
            this->table().predecessor(detail::as_state<State>(given));
        if (before) id = this->id_of(*before);
      }
    }
    return id == no_state ? no_state : measures_[id];
  }

  std::size_t root_of(std::size_t tree) {
    while (labels_[tree] != tree) tree = labels_[tree] = labels_[labels_[tree]];
    return tree;
  }

  void join(std::size_t tree, std::size_t earlier) {
    if (earlier >= tree) return;
    const std::size_t one = root_of(tree);
    const std::size_t other = root_of(earlier);
    labels_[(std::max)(one, other)] = (std::min)(one, other);
  }

  /// No move leaves the first tree, and none leads into a later one.
  template <class Neighbors>
  void join_trees(Neighbors& neighbors, budget& allowed) {
    const bool is_whole = this->status == search_status::found;
    for (state_id id = 0; id < measures_.size(); ++id) {
      const std::size_t tree = measures_[id];
      if (tree == base::unreached) return;
      if (tree == labels_.size()) labels_.push_back(tree);
      if (tree == 0) continue;
      if (const stop_reason end = is_whole ? allowed.poll(this->stats) : stop_reason()) {
        detail::end_with(*this, end);
        return labels_.resize(tree);
      }
      const State& state = this->table().state(id);
      if (const std::size_t equal = this->equals().least(state, measures_); equal != no_state)
        join(tree, measures_[equal]);
      detail::for_each_successor(neighbors, state, [&](const State& next) {
        join(tree, tree_of(next));
        return true;
      });
      ++this->stats.expanded;
    }
  }

  /// A tree's parent is an earlier tree, so it has already been numbered.
  void number_components() {
    for (std::size_t tree = 0; tree < labels_.size(); ++tree) {
      const bool is_root = labels_[tree] == tree;
      if (is_root) sizes_.push_back(0);
      labels_[tree] = is_root ? sizes_.size() - 1 : labels_[labels_[tree]];
    }
    for (const std::size_t tree : measures_) {
      if (tree < labels_.size()) ++sizes_[labels_[tree]];
    }
  }

  std::vector<std::size_t> labels_;  // For each tree: its parent while joining, then its component.
  std::vector<std::size_t> sizes_;
};

template <class States>
struct listed_state {
  using type = std::iter_value_t<decltype(std::ranges::begin(std::declval<States&>()))>;
};
template <class State>
struct listed_state<start_set<State>> {
  using type = State;
};

/// A range, or a `from_any`.
template <class States>
concept state_range = iterable<States> || is_instance<std::remove_cvref_t<States>, start_set>;

template <state_range States>
using state_among = typename listed_state<
    std::conditional_t<iterable<States>, States, std::remove_cvref_t<States>>>::type;

}  // namespace detail

/// Splits `states`, and all that they lead to, into components: the states that moves join, in
/// either direction. `max_depth` counts from each of `states` that had not been reached.
template <detail::state_range States, detail::neighbors_of<detail::state_among<States>> Neighbors,
          detail::store_of<detail::state_among<States>> Store>
[[nodiscard]] auto bfs_components(States&& states, Neighbors neighbors, Store&& store,
                                  const limits& limit = {}) {
  using State = detail::state_among<States>;
  if constexpr (!detail::iterable<States>) {
    return bfspath::bfs_components(states.states, std::move(neighbors), std::forward<Store>(store),
                                   limit);
  } else {
    detail::breadth_first<detail::start_set<State>, Neighbors, Store, detail::store_use::ids>
        search({}, std::move(neighbors), std::forward<Store>(store));
    detail::no_goal goal;
    detail::budget allowed(limit);
    std::vector<detail::short_id> trees;
    detail::stop_reason end = detail::succeeded;
    for (const State& state : states) {
      if (search.table().contains(state)) continue;
      search.continue_from(state);
      end = detail::without_goal(search.run(goal, allowed));
      if (end != search_status::found) break;
      trees.resize(search.table().size(), trees.empty() ? 0 : trees.back() + 1);
    }
    trees.resize(search.table().size(), UINT32_MAX);
    const search_stats stats = search.stats();
    auto& moves = search.neighbors();
    return detail::component_set<State, Store>(std::move(search).release_store(), end, stats,
                                               std::move(trees), moves, allowed);
  }
}

template <detail::state_range States, detail::neighbors_of<detail::state_among<States>> Neighbors>
[[nodiscard]] auto bfs_components(States&& states, Neighbors neighbors, const limits& limit = {}) {
  return bfspath::bfs_components(std::forward<States>(states), std::move(neighbors),
                                 hash_store<detail::state_among<States>>(), limit);
}

}  // namespace bfspath
