#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// An array of bits that is cleared in time proportional to its use: the first words written are
/// listed, until there are so many that clearing the whole array is as cheap.
class bit_array {
 public:
  explicit bit_array(std::size_t size) : words_(size / 64 + 1) {}

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool has(std::size_t at) const {
    return (static_cast<std::uint64_t>(words_[at / 64]) >> at % 64 & 1U) != 0;
  }

  BFSPATH_DETAIL_INLINE void set(std::size_t at) {
    if (is_listing()) written_.push_back(at / 64);
    word& bits = words_[at / 64];
    bits = word{static_cast<std::uint64_t>(bits) | std::uint64_t{1} << at % 64};
  }

  void clear() {
    if (!is_listing()) std::fill(words_.begin(), words_.end(), word{});
    for (const std::size_t at : written_) words_[at] = word{};
    written_.clear();
  }

 private:
  // A type of its own, so that the compiler knows that storing one changes no size or id.
  enum class word : std::uint64_t {};

  [[nodiscard]] bool is_listing() const { return written_.size() < words_.size() / 32; }

  std::vector<word> words_;
  std::vector<std::size_t> written_;
};

}  // namespace bfspath::detail
