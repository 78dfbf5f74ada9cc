#pragma once

#include <concepts>
#include <utility>

#include "bfspath/store/detail/hashed_set.hpp"
#include "bfspath/store/detail/linked_ledger.hpp"

namespace bfspath {
namespace detail {

template <class State, class Hash, class Equal>
using hash_ledger = linked_ledger<State, hashed_set<State, Hash, Equal>>;

}  // namespace detail

/// The default store, for any hashable state. Holds up to 2^31 states.
template <std::copy_constructible State, class Hash = detail::default_hash<State>,
          class Equal = detail::default_equal<State>>
class hash_store : public detail::built_in_store<hash_store<State, Hash, Equal>, State,
                                                 detail::hash_ledger<State, Hash, Equal>> {
 public:
  hash_store() : hash_store(Hash()) {}
  explicit hash_store(Hash hash, Equal equal = Equal())
      : hash_store::built_in_store(detail::hash_ledger<State, Hash, Equal>(
            detail::hashed_set<State, Hash, Equal>(std::move(hash), std::move(equal)))) {}
};

}  // namespace bfspath
