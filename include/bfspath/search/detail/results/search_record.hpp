#pragma once

// What a finished search leaves to a tree, a set of components or a set of paths: its store, and
// for each state one measure, such as its depth or its cost.

#include <concepts>
#include <cstddef>
#include <iterator>
#include <limits>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/core/detail/states/conversion.hpp"
#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/search/detail/results/equal_states.hpp"
#include "bfspath/search/detail/results/id_finder.hpp"
#include "bfspath/store/detail/store_handle.hpp"

namespace bfspath::detail {

template <class State, class Store>
using kept_store = store_handle<State, Store, store_use::ids>;
template <class State, class Store>
using kept_table = table_for<State, Store, store_use::ids>;

/// The depth of each state of a breadth-first search. A parent's id is below its child's.
template <class Table>
std::vector<short_id> depths_in(const Table& table) {
  std::vector<short_id> depths(table.size());
  for (state_id id = 0; id < depths.size(); ++id) {
    const state_id parent = table.parent(id);
    depths[id] = parent == no_state ? 0 : depths[parent] + 1;
  }
  return depths;
}

/// It holds nothing if its search was invalid, or if its store is borrowed and has been used again.
/// A state whose measure is `unreached` was met, but is no part of the result.
template <class State, class Store, class Measure,
          class Finder = id_finder<kept_table<State, Store>>>
class search_record {
 public:
  search_status status;  ///< `found` if complete, or else why not.
  search_stats stats;
  std::string_view reason;

  /// Whether every state that can be reached was.
  [[nodiscard]] bool complete() const { return status == search_status::found && has_answers(); }

  template <std::convertible_to<State> Given = State>
  [[nodiscard]] bool contains(const Given& state) const {
    return id_of(state) != no_state;
  }

 protected:
  using Table = kept_table<State, Store>;
  static constexpr Measure unreached = (std::numeric_limits<Measure>::max)();

  search_record(kept_store<State, Store> store, stop_reason end, search_stats work,
                std::vector<Measure> measures)
      : status(end.status()),
        stats(work),
        reason(end.text()),
        measures_(std::move(measures)),
        store_(std::move(store)),
        finder_(table(), [this](state_id id) { return measures_[id] != unreached; }),
        equals_(table()) {}

  [[nodiscard]] const Table& table() const { return store_.table(); }
  [[nodiscard]] bool has_answers() const {
    return status != search_status::invalid_input && store_.is_current() &&
           table().size() == measures_.size();
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE state_id recorded_id(const State& state) const {
    return finder_.find(table(), state);
  }

  /// The id of this exact state if it was reached, or else of the first state that is `==` to it.
  template <class Given>
  [[nodiscard]] state_id id_of(const Given& given) const {
    if (!has_answers() || !detail::keeps_value<State>(given)) return no_state;
    const State& state = detail::as_state<State>(given);
    state_id id = recorded_id(state);
    if (id == no_state || measures_[id] == unreached) id = equals_.least(state, measures_);
    return id != no_state && measures_[id] != unreached ? id : no_state;
  }

  [[nodiscard]] const equal_states<Table>& equals() const { return equals_; }

  /// The next state on the way back. Empty for a start, and for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::optional<State> predecessor(const Given& state) const {
    const state_id id = id_of(state);
    if (id == no_state || table().parent(id) == no_state) return std::nullopt;
    return table().state(table().parent(id));
  }

  /// The goal of a path is the nearest state that is `==` to the one given.
  template <class Given>
  [[nodiscard]] state_id id_of_goal(const Given& goal) const {
    const state_id id = id_of(goal);
    const state_id least = id == no_state ? no_state : equals_.least(table().state(id), measures_);
    return least == no_state ? id : least;
  }

  /// For a goal that was not reached, `unreachable` only if the search was complete.
  template <class Given>
  [[nodiscard]] stop_reason why_not_reached(const Given& goal) const {
    if (!detail::keeps_value<State>(goal)) return unfit_goal;
    if constexpr (!indexed_table<Table>) {
      if (has_answers() && table().contains(detail::as_state<State>(goal)))
        return invalid("the store merges states that need a bfs_key to merge them too");
    }
    return why_not_reached();
  }
  [[nodiscard]] stop_reason why_not_reached() const {
    if (status == search_status::invalid_input) return why_ended(*this);
    if (!has_answers()) return store_reused;
    return complete() ? exhausted : cut_short(why_ended(*this));
  }

  std::vector<Measure> measures_;

 private:
  kept_store<State, Store> store_;
  Finder finder_;
  equal_states<Table> equals_;
};

/// Reads what a tree holds, in order, through its `entry_at`.
template <class Tree, class Entry>
class tree_iterator {
 public:
  using value_type = Entry;
  using difference_type = std::ptrdiff_t;

  tree_iterator() = default;
  tree_iterator(const Tree* tree, std::size_t rank) : tree_(tree), rank_(rank) {}

  [[nodiscard]] std::size_t rank() const { return rank_; }
  Entry operator*() const { return tree_->entry_at(rank_); }
  tree_iterator& operator++() {
    ++rank_;
    return *this;
  }
  tree_iterator operator++(int) { return {tree_, rank_++}; }
  bool operator==(const tree_iterator&) const = default;

 private:
  const Tree* tree_ = nullptr;
  std::size_t rank_ = 0;
};

}  // namespace bfspath::detail
