#pragma once

// What the library's own stores share. Each holds a table, which the searches use directly.

#include <any>
#include <concepts>
#include <cstddef>
#include <optional>
#include <utility>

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

/// `Self` is named so that a class derived from a store, which may have replaced its members, is
/// searched through those members.
template <class Self, class State, table Table>
class built_in_store : public counted_store {
 public:
  void clear() {
    count_use();
    table_.clear();
  }
  bool insert_start(const State& state) { return table_.add(state); }
  /// `from` must be in the store.
  bool insert(const State& state, const State& from) { return table_.add_after(state, from); }
  [[nodiscard]] bool contains(const State& state) const { return table_.contains(state); }
  /// Empty for a start, and for a state that is not in the store.
  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    return table_.predecessor(state);
  }

 private:
  friend Self;
  friend struct store_access;

  explicit built_in_store(Table table) : table_(std::move(table)) {}

  Table& id_table() { return table_; }

  Table table_;
  std::any scratch_;  // What a search needs besides, kept so that the next need not allocate it.
};

/// What the searches see of our own stores, and users do not.
struct store_access {
  static std::size_t use_count(const counted_store& store) { return store.uses_; }

  template <class Self, class State, class Table>
  static Table& table(built_in_store<Self, State, Table>& store) {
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

/// The working memory of the last search, if it was of this kind, and else a new one.
template <class Work>
Work& scratch_as(std::any& scratch, const auto&... arguments) {
  Work* const kept = std::any_cast<Work>(&scratch);
  return kept != nullptr ? *kept : scratch.emplace<Work>(arguments...);
}

}  // namespace bfspath::detail
