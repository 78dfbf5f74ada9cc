#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/numbered_list.hpp"

namespace bfspath {
namespace detail {

template <class State, class IndexOf>
class bit_ledger : public numbered_list<State, IndexOf, SIZE_MAX> {
  using numbered = numbered_list<State, IndexOf, SIZE_MAX>;

 public:
  using state_type = State;
  using numbered::numbered;

  void forget_before(std::size_t position) { this->list().forget_before(position); }

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add(Next&& next, std::size_t /*from*/, std::size_t capacity) {
    return numbered::add(std::forward<Next>(next), capacity);
  }

  /// Outside a search there is no queue to join.
  bool insert_start(const State& state) {
    std::size_t index = 0;
    if (!this->locate(state, index) || this->is_marked(index)) return false;
    this->seen().note(index);
    this->mark(index);
    return true;
  }
  bool insert(const State& state, const State& /*from*/) { return insert_start(state); }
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
