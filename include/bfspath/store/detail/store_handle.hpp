#pragma once

// How a search holds the store that it was given, and gets a table from it.

#include <any>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/maybe_owned.hpp"
#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/store_adapter.hpp"

namespace bfspath::detail {

/// What a search needs of its store.
enum class store_use {
  visited,  ///< Only whether a state has been seen.
  paths,    ///< Also the way back from a state.
  ids,      ///< Also every state by its id, with its parent's: for costs, and for a tree.
};

template <class Store, class State, store_use Use>
struct store_advice {
  static constexpr bool clears = requires(Store& store) { store.clear(); };
  static_assert(clears, "bfspath: a store needs `void clear()`, which each search calls first");
  static_assert(!clears || visited_store<Store, State>,
                "bfspath: a store needs `bool insert_start(state)` and `bool insert(state, from)`, "
                "which return true if the state is new, and `bool contains(state)`");
  static_assert(Use == store_use::visited || !visited_store<Store, State> ||
                    predecessor_store<Store, State>,
                "bfspath: this search needs `std::optional<State> predecessor(state)` in its "
                "store, which is std::nullopt for a start. A bit_store has none: use a "
                "dense_store, or call bfs_distance");
};

/// Clears the store and gives its table. It owns the store, or borrows it if `Store` is a
/// reference.
template <class State, class Store, store_use Use>
class store_handle : store_advice<std::remove_reference_t<Store>, State, Use> {
  using bare = std::remove_reference_t<Store>;
  static constexpr bool is_built_in = built_in<bare, State>;
  using held = std::conditional_t<is_built_in, Store, store_adapter<State, Store>>;

 public:
  explicit store_handle(Store store) : held_(static_cast<held>(std::forward<Store>(store))) {
    clear();
  }

  void clear() {
    (*held_).clear();
    use_ = use_count();
  }

  [[nodiscard]] auto& table() const {
    if constexpr (!is_built_in) {
      return *held_;
    } else if constexpr (Use == store_use::ids) {
      return store_access::id_table(*held_);
    } else {
      return store_access::table(*held_);
    }
  }

  /// False if the store is known to have been cleared by someone else since.
  [[nodiscard]] bool is_current() const { return use_ == use_count(); }

  /// Working memory, which a built-in store keeps for the next search.
  [[nodiscard]] std::any& scratch() const {
    if constexpr (is_built_in) {
      return store_access::scratch(*held_);
    } else {
      return *own_scratch_;
    }
  }

 private:
  [[nodiscard]] std::size_t use_count() const {
    if constexpr (is_built_in) {
      return store_access::use_count(*held_);
    } else if constexpr (std::derived_from<bare, counted_store>) {
      return store_access::use_count((*held_).store());
    } else {
      return 0;
    }
  }

  maybe_owned<held> held_;
  maybe_owned<std::any> own_scratch_{{}};
  std::size_t use_ = 0;
};

template <class State, class Store, store_use Use>
using table_for =
    std::remove_reference_t<decltype(std::declval<store_handle<State, Store, Use>>().table())>;

/// For a call that answers without a search, which must not leave the last one in the store.
template <class State, class Store>
void clear_store(Store& store) {
  const store_handle<State, Store&, store_use::paths> handle(store);
}

}  // namespace bfspath::detail
