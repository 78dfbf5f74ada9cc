#pragma once

#include <cstddef>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

template <class Self, class State, class Ledger>
class built_in_store;

/// Specialised by `map_store`.
template <class Store>
inline constexpr bool is_map_store = false;

/// Counts how often a store is cleared, so that a result can tell that its search is gone.
class use_counter {
 protected:
  void count_use() { ++uses_; }

 private:
  friend struct store_access;

  std::size_t uses_ = 0;
};

/// What the searches see of our own stores, and users do not.
struct store_access {
  static std::size_t uses_of(const use_counter& store) { return store.uses_; }

  template <class Self, class State, class Ledger>
  static Ledger& ledger_of(built_in_store<Self, State, Ledger>& store) {
    return store.ledger_;
  }
  template <class Self, class State, class Ledger>
  static auto& scratch_of(built_in_store<Self, State, Ledger>& store) {
    return store.scratch_;
  }

  /// The key that a `map_store` holds for a state that it contains.
  template <template <class> class MapStore, class Map>
  static const typename Map::key_type& key_in(const MapStore<Map>& store,
                                              const typename Map::key_type& state) {
    return store.map_.find(state)->first;
  }
  template <template <class> class MapStore, class Map>
  static typename Map::key_compare order_in(const MapStore<Map>& store) {
    return store.map_.key_comp();
  }
};

}  // namespace bfspath::detail
