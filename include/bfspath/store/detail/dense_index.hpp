#pragma once

// An index for states that a function numbers: that number is the position of a state's slot.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/maybe_owned.hpp"
#include "bfspath/store/detail/slot_array.hpp"

namespace bfspath::detail {

template <class T>
concept whole_number = std::integral<T> || std::is_enum_v<T>;

template <class IndexOf, class State>
concept index_function =
    whole_number<std::remove_cvref_t<std::invoke_result_t<IndexOf&, const State&>>>;

/// A user's `index_of`, with the count that it stays below.
template <class State, class IndexOf>
class state_numbering {
 public:
  state_numbering(std::size_t count, IndexOf index_of)
      : count_(count), index_of_(std::move(index_of)) {}

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t count() const { return count_; }

  /// A negative number becomes a very large one.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t unchecked(const State& state) const {
    return static_cast<std::uint64_t>(std::invoke(*index_of_, state));
  }

  /// `no_state` for a number that is out of range.
  BFSPATH_DETAIL_INLINE std::size_t operator()(const State& state) const {
    const std::uint64_t number = unchecked(state);
    return number < count_ ? static_cast<std::size_t>(number) : no_state;
  }

 private:
  std::size_t count_;
  maybe_owned<IndexOf> index_of_;
};

template <class State, class IndexOf>
class dense_index {
 public:
  static constexpr bool compares_fields = false;

  dense_index(std::size_t count, IndexOf index_of)
      : number_(count, std::move(index_of)), slots_(count) {}

  void clear(std::size_t used) { slots_.clear(used); }

  BFSPATH_DETAIL_INLINE index_slot slot_for(const State& state, const auto& /*states*/) {
    const std::uint64_t number = number_.unchecked(state);
    return number < slots_.size() ? slots_[static_cast<std::size_t>(number)] : index_slot();
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE state_id find(const State& state,
                                                    const auto& /*states*/) const {
    const std::uint64_t number = number_.unchecked(state);
    return number < slots_.size() ? slots_.id_at(static_cast<std::size_t>(number)) : no_state;
  }

  [[nodiscard]] bool is_in_range(const State& state) const { return number_(state) != no_state; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_same(const State& a, const State& b) const {
    return number_.unchecked(a) == number_.unchecked(b);
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_goal(const State& state, const State& goal) const {
    return is_same(state, goal);
  }

 private:
  state_numbering<State, IndexOf> number_;
  slot_array slots_;
};

template <class State, class IndexOf>
using dense_table = state_table<State, dense_index<State, IndexOf>>;

}  // namespace bfspath::detail
