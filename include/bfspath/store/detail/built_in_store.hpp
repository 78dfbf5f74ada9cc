#pragma once

// What the library's own stores share. Each holds a table, which the searches use directly.

#include <any>
#include <concepts>
#include <cstddef>
#include <optional>
#include <utility>

#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/table.hpp"

namespace bfspath::detail {

/// Counts how often a store is cleared, so that a result can tell that its search is gone.
class counted_store {
 protected:
  void count_use() { ++uses_; }

 private:
  friend struct store_access;

  std::size_t uses_ = 0;
};

/// For a store that only the old core serves.
struct no_table {
  static void clear() {}
  static bool contains(const auto& /*state*/) { return false; }
};

/// `Self` is named so that a class derived from a store, which may have replaced its members, is
/// searched through those members.
template <class Self, class State, class Ledger, class Table = no_table>
class built_in_store : public counted_store {
 public:
  void clear() {
    count_use();
    ledger_.clear();
    table_.clear();
  }
  bool insert_start(const State& state) { return ledger_.insert_start(state); }
  /// `from` must be in the store.
  bool insert(const State& state, const State& from) { return ledger_.insert(state, from); }
  [[nodiscard]] bool contains(const State& state) const {
    return ledger_.contains(state) || table_.contains(state);
  }
  /// Empty for a start, and for a state that is not in the store.
  [[nodiscard]] std::optional<State> predecessor(const State& state) const
    requires linking_ledger<Ledger>
  {
    if constexpr (table<Table>) {
      if (table_.size() > 0) return table_.predecessor(state);
    }
    return ledger_.predecessor(state);
  }

 private:
  friend Self;
  friend struct store_access;

  explicit built_in_store(Ledger ledger, Table table = Table())
      : ledger_(std::move(ledger)), table_(std::move(table)) {}

  Table& id_table() { return table_; }

  Ledger ledger_;
  Table table_;
  std::any scratch_;  // What a search needs besides, kept so that the next need not allocate it.
};

/// What the searches see of our own stores, and users do not.
struct store_access {
  static std::size_t use_count(const counted_store& store) { return store.uses_; }

  template <class Self, class State, class Ledger, class Table>
  static Ledger& ledger_of(built_in_store<Self, State, Ledger, Table>& store) {
    return store.ledger_;
  }
  template <class Self, class State, class Ledger, class Table>
  static Table& table(built_in_store<Self, State, Ledger, Table>& store) {
    return store.table_;
  }
  /// The same table, except in a `grid_store`.
  static auto& id_table(auto& store) { return store.id_table(); }
  static std::any& scratch(auto& store) { return store.scratch_; }

  template <class MapStore>
  static auto map_of(const MapStore& store) -> decltype((store.map_)) {
    return store.map_;
  }
};

template <class Store, class State>
concept built_in = requires(Store& store) { store_access::table<Store, State>(store); };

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
