#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <utility>

#include "bfspath/store/detail/bit_array.hpp"
#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/dense_index.hpp"
#include "bfspath/store/detail/store_adapter.hpp"

namespace bfspath {
namespace detail {

/// The visited set that a `bit_store` gives to its adapter.
template <class State, class IndexOf>
class bit_set {
 public:
  bit_set(std::size_t count, IndexOf index_of)
      : number_(count, std::move(index_of)), bits_(count) {}

  void clear() { bits_.clear(); }

  BFSPATH_DETAIL_INLINE insert_outcome insert_start(const State& state) {
    const std::size_t number = number_(state);
    if (number == no_state) return insert_outcome::out_of_range;
    if (bits_.has(number)) return insert_outcome::known;
    bits_.set(number);
    return insert_outcome::added;
  }
  BFSPATH_DETAIL_INLINE insert_outcome insert(const State& state, const State& /*from*/) {
    return insert_start(state);
  }

  [[nodiscard]] bool is_in_range(const State& state) const { return number_(state) != no_state; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool contains(const State& state) const {
    const std::size_t number = number_(state);
    return number != no_state && bits_.has(number);
  }

 private:
  state_numbering<State, IndexOf> number_;
  bit_array bits_;
};

}  // namespace detail

/// A bit for each state numbered below `count`. It keeps no predecessors, so it serves the
/// searches that need no path.
template <std::copy_constructible State, detail::index_function<State> IndexOf = std::identity>
class bit_store
    : public detail::built_in_store<bit_store<State, IndexOf>, State,
                                    detail::store_adapter<State, detail::bit_set<State, IndexOf>>> {
  using table = detail::store_adapter<State, detail::bit_set<State, IndexOf>>;

 public:
  explicit bit_store(std::size_t count, IndexOf index_of = IndexOf())
      : bit_store::built_in_store(table({count, std::move(index_of)})) {}

  bool insert_start(const State& state) {
    return this->table_.store().insert_start(state) == detail::insert_outcome::added;
  }
  bool insert(const State& state, const State& /*from*/) { return insert_start(state); }
  void predecessor(const State& state) const = delete;
};

template <std::copy_constructible State, detail::index_function<State> IndexOf>
[[nodiscard]] bit_store<State, IndexOf> make_bit_store(std::size_t count, IndexOf index_of) {
  return bit_store<State, IndexOf>(count, std::move(index_of));
}

}  // namespace bfspath
