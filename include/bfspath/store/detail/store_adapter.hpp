#pragma once

// Makes a table of any class that has the members of the public store concepts. The store does the
// visited test and keeps the predecessors, and the adapter keeps a list of the states beside it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/detail/maybe_owned.hpp"
#include "bfspath/core/detail/states/equality.hpp"
#include "bfspath/store/detail/stable_list.hpp"
#include "bfspath/store/detail/table.hpp"

namespace bfspath::detail {

/// A store of ours whose inserts can also say that a state is out of range.
template <class Store, class State>
concept ranged_store = requires(Store& store, const State& state) {
  { store.insert_start(state) } -> std::same_as<insert_outcome>;
};

/// It owns the store, or borrows it if `Store` is a reference.
template <class State, class Store>
class store_adapter {
 public:
  using state_type = State;
  static constexpr bool compares_fields = false;

  explicit store_adapter(Store store) : store_(std::forward<Store>(store)) {}

  [[nodiscard]] Store& store() const { return *store_; }

  void clear() {
    store().clear();
    nodes_.clear();
  }

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const State& state(state_id id) const { return nodes_[id]; }
  [[nodiscard]] state_id parent(state_id id) const { return widen(nodes_.parent(id)); }
  void forget_before(state_id id) { nodes_.forget_before(id); }

  template <class Next>
  BFSPATH_DETAIL_INLINE insertion insert(Next&& state, state_id parent, std::size_t capacity) {
    if (size() >= capacity) [[unlikely]] {
      return {contains(state) ? insert_outcome::known : insert_outcome::full};
    }
    const insert_outcome outcome = record(state, parent);
    if (outcome != insert_outcome::added) return {outcome};
    nodes_.push_back(std::forward<Next>(state), parent);
    return {outcome, size() - 1};
  }

  /// The first half of `insert`, for a search by cost. A store cannot change a predecessor, so each
  /// move to a state that it lacks gets a node, and only the first to be settled is recorded.
  template <class Next>
  insertion add_candidate(Next&& state, state_id parent) {
    if (contains(state)) return {insert_outcome::known};
    if (size() >= INT32_MAX) return {insert_outcome::full};
    nodes_.push_back(std::forward<Next>(state), parent);
    return {insert_outcome::added, size() - 1};
  }

  /// The second half of `insert`, which records the state in the store.
  BFSPATH_DETAIL_INLINE insert_outcome record(const State& state, state_id parent) {
    return parent == no_state ? outcome_of(store().insert_start(state))
                              : outcome_of(store().insert(state, std::as_const(nodes_[parent])));
  }

  [[nodiscard]] bool contains(const State& state) const { return store().contains(state); }
  [[nodiscard]] bool is_in_range([[maybe_unused]] const State& state) const {
    if constexpr (ranged_store<Store, State>) return store().is_in_range(state);
    return true;
  }
  /// Only the store knows which states it takes to be the same.
  [[nodiscard]] bool is_goal(const State& /*state*/, const State& goal) const {
    return contains(goal);
  }

  /// A store may make a start its own predecessor.
  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    std::optional<State> before = store().predecessor(state);
    if (before && detail::same_value<sameness::hashed>(*before, state)) before.reset();
    return before;
  }

  /// Appends a known state, which is at most `depth` moves from a start, and its ancestors. False
  /// if the store's predecessors are seen to lead further than that.
  bool walk_back(const State& last, std::size_t depth, std::vector<State>& path) const {
    path.push_back(last);
    for (; depth > 0; --depth) {
      std::optional<State> before = predecessor(path.back());
      if (!before) return true;
      path.push_back(std::move(*before));
    }
    return is_incomparable<State>() || !predecessor(path.back());
  }

 private:
  static insert_outcome outcome_of(insert_outcome outcome) { return outcome; }
  static insert_outcome outcome_of(bool is_new) {
    return is_new ? insert_outcome::added : insert_outcome::known;
  }

  maybe_owned<Store> store_;
  stable_list<State, short_id> nodes_;
};

}  // namespace bfspath::detail
