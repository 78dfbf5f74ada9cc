#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include "bfspath/search/detail/costs/cost_keys.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// Moves that wait to be weighed together. Most are beaten, in no pattern that a branch could
/// follow, so they are sifted without one. Only for light states.
template <class State>
class move_batch {
 public:
  struct entry {
    entry() {}  // Unwritten, since a State need not have a default.
    entry(const State& to, std::uint64_t total, std::size_t parent)
        : state(to), from(static_cast<short_number>(parent)), cost(total) {}

    union {
      std::conditional_t<light_state<State>, State, char> state;
    };
    short_number from;
    std::uint64_t cost;
  };

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }
  [[nodiscard]] const entry& operator[](std::size_t at) const { return moves_[at]; }
  void clear() {
    size_ = {};
    least_ = no_cost;
  }
  /// False also if a cost is invalid, or `key` is `no_cost`.
  [[nodiscard]] bool is_none_below(std::uint64_t key) const { return key < least_; }
  void drop_newest() { size_ = count{size() - 1}; }

  /// Returns whether there is room for another.
  BFSPATH_DETAIL_INLINE bool add(const State& to, std::uint64_t cost, std::size_t from) {
    const std::size_t at = size();
    ::new (static_cast<void*>(moves_ + at)) entry(to, cost, from);
    least_ = (std::min)(least_, cost + 1);
    size_ = count{at + 1};
    return at + 1 < longest;
  }

  /// A bit for each of up to 64 moves from `first` that passes `test(state, cost)`.
  template <class Test>
  BFSPATH_DETAIL_INLINE std::uint64_t sift(std::size_t first, Test test) const {
    std::uint64_t passed = 0;
    for (std::size_t at = (std::min)(size(), first + 64); at-- > first;)
      passed = 2 * passed + std::uint64_t{test(moves_[at].state, moves_[at].cost)};
    return passed;
  }

 private:
  // A type of its own, so that the compiler knows that storing a move does not change it.
  enum class count : std::size_t {};

  static constexpr std::size_t longest = 192;

  entry moves_[longest];
  count size_{};
  std::uint64_t least_ = no_cost;  // The least cost plus one, which takes `no_cost` round to 0.
};

}  // namespace bfspath::detail
