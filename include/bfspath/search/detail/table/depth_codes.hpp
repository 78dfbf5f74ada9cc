#pragma once

// Two bits for each numbered state: 0 until it is reached, then 1 plus its depth modulo 3. Where
// moves are reversible a neighbour's depth differs by one at most, so that tells which is nearer.

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

class depth_codes {
 public:
  static constexpr std::size_t per_word = 32;

  /// The words come in pairs, as a word with one bit for each state covers two.
  explicit depth_codes(std::size_t count)
      : parts_(2 * (count / (2 * per_word) + 1) * parts_per_word) {}

  static constexpr std::uint64_t code_for(std::size_t depth) { return 1 + depth % 3; }
  static constexpr std::uint64_t code_before(std::uint64_t code) {
    return code == 1 ? 3 : code - 1;
  }

  [[nodiscard]] std::size_t words() const { return parts_.size() / parts_per_word; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t operator[](std::size_t index) const {
    return (parts_[index / per_part].load() >> shift(index)) & 3U;
  }
  BFSPATH_DETAIL_INLINE void prefetch(std::size_t index) const {
    BFSPATH_DETAIL_PREFETCH(&parts_[index / per_part]);
  }

  /// Whole words are what a saved table holds, so their layout is part of its format.
  [[nodiscard]] std::uint64_t word(std::size_t at) const {
    std::uint64_t codes = 0;
    for (std::size_t part = 0; part < parts_per_word; ++part) {
      codes |= std::uint64_t{parts_[at * parts_per_word + part].load()} << (part * part_bits);
    }
    return codes;
  }
  void set_word(std::size_t at, std::uint64_t codes) {
    for (std::size_t part = 0; part < parts_per_word; ++part) {
      const auto bits = static_cast<std::size_t>(codes >> (part * part_bits));
      parts_[at * parts_per_word + part].store(bits, std::memory_order_relaxed);
    }
  }

  /// The lower bit of each state in a word that has `code`.
  [[nodiscard]] std::uint64_t matches(std::size_t at, std::uint64_t code) const {
    constexpr std::uint64_t lower_bits = 0x5555'5555'5555'5555;
    const std::uint64_t differences = word(at) ^ (code * lower_bits);
    return ~(differences | differences >> 1U) & lower_bits;
  }

  /// For a state just seen to have no code. False if another thread gave it this one meanwhile.
  BFSPATH_DETAIL_INLINE bool claim(std::size_t index, std::uint64_t code, bool shared) {
    std::atomic<std::size_t>& codes = parts_[index / per_part];
    const std::size_t bits = static_cast<std::size_t>(code) << shift(index);
    if (shared) return (codes.fetch_or(bits) & bits) == 0;
    codes.store(codes.load(std::memory_order_relaxed) | bits, std::memory_order_relaxed);
    return true;
  }

 private:
  // On 32 bits a word is kept in two parts, since some processors need a library for wider atomics.
  static constexpr std::size_t part_bits = std::numeric_limits<std::size_t>::digits;
  static constexpr std::size_t per_part = part_bits / 2;
  static constexpr std::size_t parts_per_word = per_word / per_part;

  static constexpr std::size_t shift(std::size_t index) { return 2 * (index % per_part); }

  std::vector<std::atomic<std::size_t>> parts_;
};

}  // namespace bfspath::detail
