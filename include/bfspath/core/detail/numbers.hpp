#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// In strict mode, the standard traits do not know the 128-bit integers.
template <class T>
concept integer = std::integral<T> || is_wide_integer<T>;

template <class Number>
constexpr Number gap(Number a, Number b) {
  return a < b ? b - a : a - b;
}

/// Without a processor flag, `std::popcount` is a call into the compiler's library.
constexpr std::size_t count_bits(std::uint64_t word) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  word -= (word >> 1U) & (0x55 * each_byte);
  word = (word & (0x33 * each_byte)) + ((word >> 2U) & (0x33 * each_byte));
  word = (word + (word >> 4U)) & (0x0F * each_byte);
  return static_cast<std::size_t>((word * each_byte) >> 56U);
}

}  // namespace bfspath::detail
