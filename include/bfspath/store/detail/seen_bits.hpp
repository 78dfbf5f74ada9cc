#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// A bit for each index, wiped in time proportional to its use: it is told of the bits that stay
/// set, and notes them until there are so many that wiping all is as cheap.
class seen_bits {
 public:
  seen_bits() = default;
  explicit seen_bits(std::size_t count) { reset(count); }

  void reset(std::size_t count) {
    words_.assign(count / 64 + 1, word{});
    notes_.clear();
    notes_left_ = words_.size() / words_a_note;
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool has(std::size_t index) const {
    return ((bits_of(index) >> (index % 64)) & 1U) != 0;
  }
  BFSPATH_DETAIL_INLINE void set(std::size_t index) {
    words_[index / 64] = word{bits_of(index) | std::uint64_t{1} << (index % 64)};
  }
  void unset(std::size_t index) {
    words_[index / 64] = word{bits_of(index) & ~(std::uint64_t{1} << (index % 64))};
  }

  BFSPATH_DETAIL_INLINE void note(std::size_t index) {
    if (notes_left_ != 0) add_note(index);
  }

  void wipe() {
    if (notes_left_ == 0) std::fill(words_.begin(), words_.end(), word{});
    for (const std::size_t index : notes_) words_[index / 64] = word{};
    notes_.clear();
    notes_left_ = words_.size() / words_a_note;
  }

 private:
  // A type of its own, so that the compiler knows that storing one changes no size or position.
  enum class word : std::uint64_t {};

  /// Wiping this many words in a row takes about as long as wiping one by its note.
  static constexpr std::size_t words_a_note = 32;

  [[nodiscard]] std::uint64_t bits_of(std::size_t index) const {
    return static_cast<std::uint64_t>(words_[index / 64]);
  }

  BFSPATH_DETAIL_NOINLINE void add_note(std::size_t index) {
    notes_.push_back(index);
    --notes_left_;
  }

  std::vector<word> words_;
  std::vector<std::size_t> notes_;
  std::size_t notes_left_ = 0;
};

}  // namespace bfspath::detail
