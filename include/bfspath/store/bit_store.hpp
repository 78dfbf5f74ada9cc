#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/dense_set.hpp"

namespace bfspath {
namespace detail {

template <class State, class IndexOf>
class bit_ledger : public dense_set<State, IndexOf, void, SIZE_MAX> {
 public:
  using bit_ledger::dense_set::dense_set;

  void forget_before(std::size_t number) { this->states_.forget_before(number); }

  /// Outside a search there is no queue to join.
  bool insert_start(const State& state) { return this->mark(state); }
  bool insert(const State& state, const State& /*from*/) { return this->mark(state); }
};

}  // namespace detail

/// A bit for each state numbered below `count`. It keeps no predecessors, so it serves the
/// questions that need no path.
template <std::copy_constructible State, detail::index_function<State> IndexOf = std::identity>
class bit_store : public detail::built_in_store<bit_store<State, IndexOf>, State,
                                                detail::bit_ledger<State, IndexOf>> {
 public:
  explicit bit_store(std::size_t count, IndexOf index_of = IndexOf())
      : bit_store::built_in_store(detail::bit_ledger<State, IndexOf>(count, std::move(index_of))) {}
};

template <std::copy_constructible State, detail::index_function<State> IndexOf>
[[nodiscard]] bit_store<State, IndexOf> make_bit_store(std::size_t count, IndexOf index_of) {
  return bit_store<State, IndexOf>(count, std::move(index_of));
}

}  // namespace bfspath
