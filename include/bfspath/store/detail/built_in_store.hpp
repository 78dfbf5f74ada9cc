#pragma once

#include <any>
#include <cstddef>
#include <optional>
#include <utility>

#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// Counts how often a store is cleared, so that a result can tell that its search is gone.
class use_counter {
 protected:
  void count_use() { ++uses_; }

 private:
  friend struct store_access;

  std::size_t uses_ = 0;
};

/// The public face of a built-in store. `Self` is named so that a class derived from one, which
/// may have replaced its members, is searched through those members.
template <class Self, class State, class Ledger>
class built_in_store : public use_counter {
  static_assert(ledger<Ledger>);

 public:
  void clear() {
    count_use();
    ledger_.clear();
  }
  bool insert_start(const State& state) { return ledger_.insert_start(state); }
  /// `from` must be in the store.
  bool insert(const State& state, const State& from) { return ledger_.insert(state, from); }
  [[nodiscard]] bool contains(const State& state) const { return ledger_.contains(state); }
  /// Empty for a start, and for a state that is not in the store.
  [[nodiscard]] std::optional<State> predecessor(const State& state) const
    requires linking_ledger<Ledger>
  {
    return ledger_.predecessor(state);
  }

 private:
  friend Self;
  friend struct store_access;

  explicit built_in_store(Ledger ledger) : ledger_(std::move(ledger)) {}

  Ledger ledger_;
  std::any scratch_;  // What a search needs besides, kept so that the next need not allocate it.
};

/// What the searches see of our own stores, and users do not.
struct store_access {
  static std::size_t uses_of(const use_counter& store) { return store.uses_; }

  template <class Self, class State, class Ledger>
  static Ledger& ledger_of(built_in_store<Self, State, Ledger>& store) {
    return store.ledger_;
  }
  template <class Self, class State, class Ledger>
  static std::any& scratch_of(built_in_store<Self, State, Ledger>& store) {
    return store.scratch_;
  }
  template <class MapStore>
  static auto map_of(const MapStore& store) -> decltype((store.map_)) {
    return store.map_;
  }
};

template <class Store, class State>
concept is_built_in = requires(Store& store) { store_access::ledger_of<Store, State>(store); };

/// Specialised by `map_store`.
template <class Store>
inline constexpr bool is_map_store = false;

/// The working memory of the last search, if it was of this kind, and else a new one.
template <class Work>
Work& scratch_as(std::any& scratch) {
  Work* const kept = std::any_cast<Work>(&scratch);
  return kept != nullptr ? *kept : scratch.emplace<Work>();
}

}  // namespace bfspath::detail
