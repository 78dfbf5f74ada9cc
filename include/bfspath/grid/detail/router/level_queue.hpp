#pragma once

// A priority queue for small numbers whose levels never fall below the last one taken. Each of the
// next 64 levels is a linked stack, and one word says which are in use. Higher levels wait in a
// single stack, which is dealt out when those are empty.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

class level_queue {
 public:
  /// For items below `bound`, each of which is pushed once.
  explicit level_queue(std::size_t bound) : links_(bound) {}

  void clear() {
    in_use_ = 0;
    base_ = 0;
    tops_.fill(none);
  }
  [[nodiscard]] bool empty() const { return in_use_ == 0 && tops_[window] == none; }

  BFSPATH_DETAIL_INLINE void push(std::uint32_t item, std::uint32_t level) {
    const std::uint32_t stack = std::min<std::uint32_t>(level - base_, window);
    links_[item] = {level, std::exchange(tops_[stack], item)};
    in_use_ |= std::uint64_t{stack < window} << (stack % window);
  }

  /// Of the lowest level, the newest as a rule.
  BFSPATH_DETAIL_INLINE std::uint32_t pop() {
    if (in_use_ == 0) deal();
    const auto stack = static_cast<unsigned>(std::countr_zero(in_use_));
    const std::uint32_t item = tops_[stack];
    tops_[stack] = links_[item].below;
    in_use_ ^= std::uint64_t{tops_[stack] == none} << stack;
    return item;
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  static constexpr std::uint32_t window = 64;

  struct link {
    std::uint32_t level;
    std::uint32_t below;
  };

  void deal() {
    base_ = UINT32_MAX;
    for (std::uint32_t item = tops_[window]; item != none; item = links_[item].below) {
      base_ = std::min<std::uint32_t>(base_, links_[item].level);
    }
    for (std::uint32_t item = std::exchange(tops_[window], none); item != none;) {
      const link was = links_[item];
      push(std::exchange(item, was.below), was.level);
    }
  }

  std::vector<link> links_;
  std::array<std::uint32_t, window + 1> tops_{};
  std::uint64_t in_use_ = 0;
  std::uint32_t base_ = 0;
};

}  // namespace bfspath::detail
