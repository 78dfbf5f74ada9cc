#pragma once

// Makes every store look the same to a search.

#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/maybe_owned.hpp"
#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

/// Adds a queue to a store that has only the members of the public concepts.
template <class State, class Store>
class wrapping_ledger {
 public:
  using state_type = State;
  static constexpr bool compares_fields = false;

  explicit wrapping_ledger(Store store) : store_(std::forward<Store>(store)) {}

  [[nodiscard]] Store& store() const { return *store_; }

  void clear() {
    store().clear();
    queue_.clear();
  }
  [[nodiscard]] std::size_t size() const { return queue_.size(); }
  [[nodiscard]] const State& at(std::size_t number) const { return queue_[number]; }
  [[nodiscard]] std::size_t parent_of(std::size_t number) const {
    return widen(queue_.parent(number));
  }
  void forget_before(std::size_t number) { queue_.forget_before(number); }
  static bool is_in_range(const State& /*state*/) { return true; }
  bool contains(const State& state) { return store().contains(state); }
  std::optional<State> predecessor(const State& state) { return store().predecessor(state); }

  template <class Next>
  admitted add(Next&& next, std::size_t from, std::size_t capacity) {
    const State& state = next;
    if (size() >= capacity) return {contains(state) ? admission::known : admission::full};
    if (!(from == nowhere ? store().insert_start(state) : store().insert(state, queue_[from]))) {
      return {admission::known};
    }
    queue_.push_back(std::forward<Next>(next), from);
    return {admission::fresh};
  }

  /// Unlike a user's store, a `map_store` can say which of several twins it holds.
  [[nodiscard]] const auto& map() const
    requires is_map_store<std::remove_cvref_t<Store>>
  {
    return store_access::map_of(store());
  }

  /// Only the store knows which states it takes to be the same.
  bool is_goal(const State& /*fresh*/, const State& goal) { return store().contains(goal); }

 private:
  maybe_owned<Store> store_;
  stable_list<State, short_number> queue_;
};

/// Gives the ledger of a store, which it owns, or borrows if `Store` is a reference.
template <class State, class Store>
class ledger_holder {
  static constexpr bool built_in = detail::built_in<std::remove_reference_t<Store>, State>;
  using held = std::conditional_t<built_in, Store, wrapping_ledger<State, Store>>;
  static_assert(built_in || ledger<held>);

 public:
  explicit ledger_holder(Store store) : held_(static_cast<held>(std::forward<Store>(store))) {}

  auto& operator*() const {
    if constexpr (built_in) {
      return store_access::ledger_of(*held_);
    } else {
      return *held_;
    }
  }

  void clear() {
    (*held_).clear();
    use_ = uses();
  }

  /// False if the store is known to have been cleared by someone else since.
  [[nodiscard]] bool is_current() const { return use_ == uses(); }

  /// Working memory that outlives the search where the store has room for it, and else `spare`.
  std::any& scratch(std::any& spare) const {
    if constexpr (built_in) {
      return store_access::scratch(*held_);
    } else {
      return spare;
    }
  }

 private:
  [[nodiscard]] std::size_t uses() const {
    if constexpr (built_in) {
      return store_access::use_count(*held_);
    } else if constexpr (std::derived_from<std::remove_reference_t<Store>, counted_store>) {
      return store_access::use_count((*held_).store());
    } else {
      return 0;
    }
  }

  maybe_owned<held> held_;
  std::size_t use_ = 0;
};

template <class State, class Store>
using ledger_for = std::remove_reference_t<decltype(*std::declval<ledger_holder<State, Store>>())>;

}  // namespace bfspath::detail
