#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/search/detail/results/search_record.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// The states of a user's store need no hash here, since the store supplies the predecessors.
struct no_finder {
  no_finder(const auto& /*table*/, auto /*is_recorded*/) {}
};

template <class State, class Store, class Table = kept_table<State, Store>>
using depth_record =
    search_record<State, Store, short_id,
                  std::conditional_t<indexed_table<Table>, id_finder<Table>, no_finder>>;

}  // namespace detail

/// What `bfs_tree` returns: a range of `{state, depth}`, nearest first. If the store is borrowed,
/// `Store` is a reference, and the tree is valid until that store is next used.
template <std::copy_constructible State, detail::store_of<State> Store = hash_store<State>>
class search_tree : public detail::depth_record<State, Store> {
  using base = detail::depth_record<State, Store>;
  using iterator_type = detail::tree_iterator<search_tree, detail::state_at_depth<State>>;
  static constexpr bool is_indexed = detail::indexed_table<typename base::Table>;

 public:
  search_tree(detail::kept_store<State, Store> store, detail::stop_reason ending, search_stats work,
              std::vector<detail::short_id> depths)
      : base(std::move(store), ending, work, std::move(depths)) {}

  template <std::convertible_to<State> Given = State>
  [[nodiscard]] bool contains(const Given& state) const {
    if constexpr (is_indexed) {
      return base::contains(state);
    } else {
      return this->has_answers() && detail::keeps_value<State>(state) &&
             table().contains(detail::as_state<State>(state));
    }
  }

  /// The next state on the way back. Empty for a start, and for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::optional<State> predecessor(const Given& state) const {
    if constexpr (is_indexed) {
      return base::predecessor(state);
    } else {
      return contains(state) ? table().predecessor(detail::as_state<State>(state)) : std::nullopt;
    }
  }

  /// `no_path` for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::size_t distance(const Given& state) const {
    if constexpr (is_indexed) {
      const detail::state_id id = this->id_of(state);
      return id == detail::no_state ? no_path : measures_[id];
    } else {
      return contains(state) ? walk_back(detail::as_state<State>(state)).length() : no_path;
    }
  }

  /// For a state that was not reached, `unreachable` only if the tree is complete.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] result<State> path_to(const Given& goal) const {
    if (!contains(goal))
      return detail::ended<result<State>>(this->why_not_reached(goal), this->stats);
    if constexpr (is_indexed) {
      return path_at(this->id_of_goal(goal));
    } else {
      return walk_back(recorded_for(detail::as_state<State>(goal)));
    }
  }

  /// The path to the state in the tree with the lowest score, and of those, the fewest moves.
  template <std::invocable<const State&> Score>
  [[nodiscard]] result<State> nearest(Score score) const {
    if (size() == 0) return detail::ended<result<State>>(this->why_not_reached(), this->stats);
    std::size_t best = 0;
    auto lowest = score(table().state(0));
    for (detail::state_id id = 1, end = size(); id < end; ++id) {
      auto next = score(table().state(id));
      if (next < lowest) {
        lowest = std::move(next);
        best = id;
      }
    }
    return path_at(best);
  }

  [[nodiscard]] iterator_type begin() const { return {this, 0}; }
  [[nodiscard]] iterator_type end() const { return {this, size()}; }

 private:
  friend iterator_type;
  using base::measures_;
  using base::table;

  [[nodiscard]] std::size_t size() const { return this->has_answers() ? measures_.size() : 0; }
  [[nodiscard]] detail::state_at_depth<State> entry_at(detail::state_id id) const {
    return {table().state(id), measures_[id]};
  }
  [[nodiscard]] result<State> path_at(detail::state_id id) const {
    return {search_status::found, detail::path_by_parents(table(), id), this->stats};
  }
  [[nodiscard]] result<State> walk_back(const State& state) const {
    std::vector<State> back;
    if (!table().walk_back(state, measures_.back() + 1, back) || back.size() > measures_.back() + 1)
      return detail::ended<result<State>>(detail::wrong_predecessors, this->stats);
    std::reverse(back.begin(), back.end());
    return {search_status::found, std::move(back), this->stats};
  }

  /// A user's store cannot say which of several equivalent states it holds, so that is looked for
  /// by its key, in its layer.
  [[nodiscard]] State recorded_for(const State& state) const {
    if constexpr (detail::keyed<State> && !detail::over_map<typename base::Table>) {
      const auto [first, last] =
          std::equal_range(measures_.begin(), measures_.end(), distance(state));
      std::vector<std::size_t> matches;
      for (auto at = first; at != last; ++at) {
        const auto id = static_cast<detail::state_id>(at - measures_.begin());
        if (detail::same_value<detail::sameness::given>(table().state(id), state))
          matches.push_back(id);
      }
      if (matches.size() == 1) return table().state(matches[0]);
    }
    return detail::as_recorded(table(), state);
  }
};

/// Shortest paths from `start` to everything. A temporary store moves into the tree.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::store_of<detail::state_of<Start>> Store>
search_tree<detail::state_of<Start>, Store> bfs_tree(Start start, Neighbors neighbors,
                                                     Store&& store, const limits& limit = {}) {
  detail::breadth_first<Start, Neighbors, Store, detail::store_use::ids> search(
      std::move(start), std::move(neighbors), std::forward<Store>(store));
  detail::no_goal goal;
  detail::budget allowed(limit);
  const detail::stop_reason end = detail::without_goal(search.run(goal, allowed));
  const search_stats stats = search.stats();
  std::vector<detail::short_id> depths = detail::depths_in(search.table());
  return {std::move(search).release_store(), end, stats, std::move(depths)};
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
search_tree<detail::state_of<Start>> bfs_tree(Start start, Neighbors neighbors,
                                              const limits& limit = {}) {
  return bfspath::bfs_tree(std::move(start), std::move(neighbors),
                           hash_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
