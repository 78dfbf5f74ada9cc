#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

template <class T>
concept whole_number = std::integral<T> || std::is_enum_v<T>;

template <class IndexOf, class State>
concept index_function =
    whole_number<std::remove_cvref_t<std::invoke_result_t<IndexOf&, const State&>>>;

/// Numbers states from 0 up to a count, by a user's function.
template <class State, class IndexOf>
class state_numbering {
 public:
  state_numbering(std::size_t count, IndexOf index_of)
      : count_(count), index_of_(std::move(index_of)) {}

  [[nodiscard]] std::size_t count() const { return count_; }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t unchecked(const State& state) const {
    return static_cast<std::uint64_t>(std::invoke(index_of_, state));
  }

  /// False for a state whose number is negative or too large.
  BFSPATH_DETAIL_INLINE bool locate(const State& state, std::size_t& index) const {
    const std::uint64_t number = unchecked(state);
    index = static_cast<std::size_t>(number);
    return number < count_;
  }

  /// `nowhere` for such a state.
  std::size_t operator()(const State& state) const {
    std::size_t index = 0;
    return locate(state, index) ? index : nowhere;
  }

 private:
  std::size_t count_;
  mutable IndexOf index_of_;
};

}  // namespace bfspath::detail
