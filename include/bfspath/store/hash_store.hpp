#pragma once

#include <concepts>
#include <utility>

#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/linked_ledger.hpp"
#include "bfspath/store/detail/point_set.hpp"

namespace bfspath {
namespace detail {

/// An adapter may specialise this for its own State, and `on_default` to learn that the store was
/// made for one call, where the user gave none.
template <class State, class Hash, class Equal>
struct hash_ledger_traits {
  using type = linked_ledger<State, state_set<State, Hash, Equal>>;
  static void on_default(type& /*ledger*/) {}
};

template <class State, class Hash, class Equal>
using hash_ledger = typename hash_ledger_traits<State, Hash, Equal>::type;

}  // namespace detail

/// The default store, for any hashable state. Holds up to 2^31 states.
template <std::copy_constructible State, class Hash = detail::default_hash<State>,
          class Equal = detail::equality_for<State, Hash>>
class hash_store : public detail::built_in_store<hash_store<State, Hash, Equal>, State,
                                                 detail::hash_ledger<State, Hash, Equal>> {
  using ledger = detail::hash_ledger<State, Hash, Equal>;
  static_assert(detail::linking_ledger<ledger> && detail::hashing_ledger<ledger>);

 public:
  hash_store() : hash_store(Hash()) {}
  explicit hash_store(Hash hash, Equal equal = Equal())
      : hash_store::built_in_store(
            ledger(detail::state_set<State, Hash, Equal>(std::move(hash), std::move(equal)))) {}
};

namespace detail {

/// The store of a call that was given none.
template <class State>
hash_store<State> default_store() {
  hash_store<State> store;
  hash_ledger_traits<State, default_hash<State>, equality_for<State>>::on_default(
      store_access::ledger_of(store));
  return store;
}

}  // namespace detail
}  // namespace bfspath
