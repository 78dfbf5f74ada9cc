#pragma once

// Moves that wait to be weighed together, so that those worth a closer look are picked out
// without a branch.

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// Only for light states. It points into itself, so `clear` must come first, and after a copy.
template <class State>
class move_batch {
 public:
  struct entry {
    entry() {}  // Unwritten, since a State need not have a default.
    entry(const State& to, std::uint64_t price, std::size_t origin)
        : state(to), step(price), from(origin) {}

    union {
      std::conditional_t<light_state<State>, State, char> state;
    };
    std::uint64_t step;
    std::size_t from;
  };

  void clear() { end_ = moves_.data(); }

  /// Returns whether there is room for another.
  BFSPATH_DETAIL_INLINE bool add(const State& to, std::uint64_t step, std::size_t from) {
    ::new (static_cast<void*>(end_)) entry(to, step, from);
    return ++end_ != moves_.data() + moves_.size();
  }

  /// Empties the batch, and gives a bit for each move that passes `test`. The moves can still be
  /// read until the next `add`.
  template <class Test>
  BFSPATH_DETAIL_INLINE std::uint64_t sift(Test test) {
    std::uint64_t passed = 0;
    for (const entry* move = std::exchange(end_, moves_.data()); move != moves_.data();)
      passed = 2 * passed + std::uint64_t{test(*--move)};
    return passed;
  }

  [[nodiscard]] const entry& operator[](std::size_t bit) const { return moves_[bit]; }

 private:
  std::array<entry, 64> moves_;
  entry* end_ = nullptr;
};

}  // namespace bfspath::detail
