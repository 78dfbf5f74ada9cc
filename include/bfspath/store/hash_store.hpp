#pragma once

#include <concepts>
#include <utility>

#include "bfspath/store/detail/box_index.hpp"
#include "bfspath/store/detail/built_in_store.hpp"

namespace bfspath {
namespace detail {

template <class State, class Hash, class Equal>
struct index_choice {
  using type = hash_index<State, Hash, Equal>;
};
template <point_like State>
struct index_choice<State, default_hash<State>, equality_for<State>> {
  using type = box_index<State>;
};

template <class State, class Hash = default_hash<State>, class Equal = equality_for<State>>
using hash_table = state_table<State, typename index_choice<State, Hash, Equal>::type>;

}  // namespace detail

/// The default store, for any hashable state. Holds up to 2^31 states.
template <std::copy_constructible State, class Hash = detail::default_hash<State>,
          class Equal = detail::equality_for<State, Hash>>
class hash_store : public detail::built_in_store<hash_store<State, Hash, Equal>, State,
                                                 detail::hash_table<State, Hash, Equal>> {
  using index = typename detail::index_choice<State, Hash, Equal>::type;

 public:
  hash_store() : hash_store(Hash()) {}
  explicit hash_store(Hash hash, Equal equal = Equal())
      : hash_store::built_in_store(
            detail::hash_table<State, Hash, Equal>(index(std::move(hash), std::move(equal)))) {}
};

namespace detail {

template <class State, class Neighbors>
struct default_store_choice {
  using type = hash_store<State>;
};
template <class State, class Neighbors>
  requires built_in<typename Neighbors::default_store, State>
struct default_store_choice<State, Neighbors> {
  using type = typename Neighbors::default_store;
};

/// The store of a breadth-first search that was given none. An adapter's moves may name their own.
template <class State, class Neighbors>
using default_store = typename default_store_choice<State, Neighbors>::type;

}  // namespace detail
}  // namespace bfspath
