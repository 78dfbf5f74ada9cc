#pragma once

// Two bits for each numbered state: 0 until it is reached, then 1 plus its depth modulo 3. Where
// moves are reversible a neighbour's depth differs by one at most, so that tells which is nearer.

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

class depth_codes {
 public:
  static constexpr std::size_t per_word = 32;

  /// The words come in pairs, as a word with one bit for each state covers two.
  explicit depth_codes(std::size_t count) : words_(2 * (count / (2 * per_word) + 1)) {}

  static constexpr std::uint64_t code_for(std::size_t depth) { return 1 + depth % 3; }
  static constexpr std::uint64_t code_before(std::uint64_t code) {
    return code == 1 ? 3 : code - 1;
  }

  [[nodiscard]] std::size_t words() const { return words_.size(); }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t operator[](std::size_t index) const {
    return (words_[index / per_word].load() >> shift(index)) & 3U;
  }
  BFSPATH_DETAIL_INLINE void prefetch(std::size_t index) const {
    BFSPATH_DETAIL_PREFETCH(&words_[index / per_word]);
  }

  /// Whole words are what a saved table holds, so their layout is part of its format.
  [[nodiscard]] std::uint64_t word(std::size_t at) const { return words_[at].load(); }
  void set_word(std::size_t at, std::uint64_t codes) {
    words_[at].store(codes, std::memory_order_relaxed);
  }

  /// The lower bit of each state in a word that has `code`.
  [[nodiscard]] std::uint64_t matches(std::size_t at, std::uint64_t code) const {
    constexpr std::uint64_t lower_bits = 0x5555'5555'5555'5555;
    const std::uint64_t differences = word(at) ^ (code * lower_bits);
    return ~(differences | differences >> 1U) & lower_bits;
  }

  /// For a state just seen to have no code. False if another thread gave it this one meanwhile.
  BFSPATH_DETAIL_INLINE bool claim(std::size_t index, std::uint64_t code, bool shared) {
    std::atomic<std::uint64_t>& codes = words_[index / per_word];
    const std::uint64_t bits = code << shift(index);
    if (shared) return (codes.fetch_or(bits) & bits) == 0;
    codes.store(codes.load(std::memory_order_relaxed) | bits, std::memory_order_relaxed);
    return true;
  }

 private:
  static constexpr std::size_t shift(std::size_t index) { return 2 * (index % per_word); }

  std::vector<std::atomic<std::uint64_t>> words_;
};

}  // namespace bfspath::detail
