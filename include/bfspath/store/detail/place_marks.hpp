#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// A bit for each place, wiped in time proportional to its use: the first marks are noted, until
/// there are so many that wiping all is as cheap.
class place_marks {
 public:
  explicit place_marks(std::size_t places) : words_(places / 64 + 1) {}

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool has(std::size_t place) const {
    return ((static_cast<std::uint64_t>(words_[place / 64]) >> (place % 64)) & 1U) != 0;
  }

  /// For a place that has no mark.
  BFSPATH_DETAIL_INLINE void set(std::size_t place) {
    note(place);
    flip(place);
  }

  [[nodiscard]] bool is_noting() const { return notes_.size() < words_.size() / words_a_note; }
  void note(std::size_t place) {
    if (is_noting()) notes_.push_back(place);
  }
  /// While it is noting, this may set only a mark that has been noted.
  BFSPATH_DETAIL_INLINE void flip(std::size_t place) {
    word& bits = words_[place / 64];
    bits = word{static_cast<std::uint64_t>(bits) ^ std::uint64_t{1} << (place % 64)};
  }

  void wipe() {
    if (!is_noting()) std::fill(words_.begin(), words_.end(), word{});
    for (const std::size_t place : notes_) words_[place / 64] = word{};
    notes_.clear();
  }

 private:
  // A type of its own, so that the compiler knows that storing one changes no size or number.
  enum class word : std::uint64_t {};

  /// Wiping this many words in a row takes about as long as wiping one by its note.
  static constexpr std::size_t words_a_note = 32;

  std::vector<word> words_;
  std::vector<std::size_t> notes_;
};

}  // namespace bfspath::detail
