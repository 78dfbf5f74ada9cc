#pragma once

// A ledger is a store as the engine sees it: visited set and queue in one. It lists states in the
// order of their discovery, and a state's place in that list is its position.
//
//   clear(), size(), contains(s)
//   at(position)              the state there; valid until it is forgotten
//   add(s, from)              records s as reached from a position, or from `nowhere`
//   forget_before(position)   `at` will not be asked for these again
//   accepts(s)                false for a state that the store has no place for
//   is_goal(fresh, goal)      whether the state just added is the goal state
//   predecessor(s)            unless the store is visited-only
//
// Each built-in store holds a ledger of its own. Any other store is wrapped in a `plain_ledger`.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/hash.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

/// The position of no state: where a start comes from.
inline constexpr std::size_t nowhere = SIZE_MAX;

enum class admission { known, fresh, full, invalid };

/// The public face of a built-in store. `Self` is named so that a class derived from one, which
/// may have replaced its members, is searched through those members.
template <class Self, class State, class Ledger>
class built_in_store {
 public:
  void clear() { ledger_.clear(); }
  bool insert_start(const State& state) { return ledger_.insert_start(state); }
  /// `from` must be in the store.
  bool insert(const State& state, const State& from) { return ledger_.insert(state, from); }
  [[nodiscard]] bool contains(const State& state) const { return ledger_.contains(state); }
  /// Empty for a start, and for a state that is not in the store.
  [[nodiscard]] std::optional<State> predecessor(const State& state) const
    requires requires(const Ledger& ledger) { ledger.predecessor(state); }
  {
    return ledger_.predecessor(state);
  }

 private:
  friend Self;
  friend struct ledger_access;

  explicit built_in_store(Ledger ledger) : ledger_(std::move(ledger)) {}

  Ledger ledger_;
};

struct ledger_access {
  template <class Self, class State, class Ledger>
  static Ledger& of(built_in_store<Self, State, Ledger>& store) {
    return store.ledger_;
  }
};

template <class Store, class State>
concept has_ledger = requires(Store& store) { ledger_access::of<Store, State>(store); };

/// Owns a `T`, or borrows it if `T` is a reference, and is assignable either way. Constness stops
/// here, since a user's store need not mark its queries const.
template <class T>
class maybe_owned {
 public:
  explicit maybe_owned(T value) : value_(std::move(value)) {}
  T& operator*() const { return value_; }

 private:
  mutable T value_;
};

template <class T>
class maybe_owned<T&> {
 public:
  explicit maybe_owned(T& value) : value_(&value) {}
  T& operator*() const { return *value_; }

 private:
  T* value_;
};

/// Adds a queue to a store that has only the members of the public concepts.
template <class State, class Store>
class plain_ledger {
 public:
  explicit plain_ledger(Store store) : store_(std::forward<Store>(store)) {}

  void clear() {
    store().clear();
    queue_.clear();
  }
  [[nodiscard]] std::size_t size() const { return queue_.size(); }
  [[nodiscard]] const State& at(std::size_t position) const { return queue_[position]; }
  void forget_before(std::size_t position) { queue_.forget_before(position); }
  static bool accepts(const State& /*state*/) { return true; }
  bool contains(const State& state) { return store().contains(state); }
  std::optional<State> predecessor(const State& state) { return store().predecessor(state); }

  template <class Next>
  admission add(Next&& next, std::size_t from) {
    const State& state = next;
    if (!(from == nowhere ? store().insert_start(state) : store().insert(state, queue_[from]))) {
      return admission::known;
    }
    queue_.push_back(std::forward<Next>(next));
    return admission::fresh;
  }

  /// Only the store knows which states it takes to be the same.
  bool is_goal(const State& /*fresh*/, const State& goal) { return store().contains(goal); }

 private:
  [[nodiscard]] Store& store() const { return *store_; }

  maybe_owned<Store> store_;
  stable_list<State> queue_;
};

/// Gives the ledger of a store, which it owns, or borrows if `Store` is a reference.
template <class State, class Store>
class ledger_holder {
  static constexpr bool built_in = has_ledger<std::remove_reference_t<Store>, State>;
  using held = std::conditional_t<built_in, Store, plain_ledger<State, Store>>;

 public:
  explicit ledger_holder(Store store) : held_(static_cast<held>(std::forward<Store>(store))) {}

  auto& operator*() const {
    if constexpr (built_in) {
      return ledger_access::of(*held_);
    } else {
      return *held_;
    }
  }

 private:
  maybe_owned<held> held_;
};

}  // namespace bfspath::detail
