#pragma once

// Classifies floating-point numbers by their bits. Under -ffast-math a compiler assumes that no
// number is infinite or NaN, and removes any comparison that would detect one.

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

template <std::floating_point Number>
using float_bits = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;

template <std::floating_point Number>
inline constexpr float_bits<Number> sign_bit = ~(~float_bits<Number>{0} >> 1U);

template <std::floating_point Number>
inline constexpr float_bits<Number> infinity_bits =
    static_cast<float_bits<Number>>(sizeof(Number) == 4 ? 0x7F80'0000 : 0x7FF0'0000'0000'0000);

/// The bits of a number, with their origin hidden from the optimiser. A `long double` is read as a
/// `double`.
template <std::floating_point Number>
BFSPATH_DETAIL_INLINE float_bits<Number> bits_of_float(Number value) {
  using stored = std::conditional_t<sizeof(Number) == 4, float, double>;
  auto bits = std::bit_cast<float_bits<Number>>(static_cast<stored>(value));
  BFSPATH_DETAIL_HIDE_VALUE(bits);
  return bits;
}

template <std::floating_point Number>
BFSPATH_DETAIL_INLINE Number float_of_bits(float_bits<Number> bits) {
  BFSPATH_DETAIL_HIDE_VALUE(bits);
  return std::bit_cast<Number>(bits);
}

/// Under -ffast-math, Clang 19 warns of any function that is named just `infinity`.
template <std::floating_point Number>
BFSPATH_DETAIL_INLINE Number positive_infinity() {
  return float_of_bits<Number>(infinity_bits<Number>);
}

template <std::floating_point Number>
BFSPATH_DETAIL_INLINE bool is_nan(Number value) {
  return (bits_of_float(value) & ~sign_bit<Number>) > infinity_bits<Number>;
}

template <std::floating_point Number>
BFSPATH_DETAIL_INLINE bool is_finite(Number value) {
  return (bits_of_float(value) & ~sign_bit<Number>) < infinity_bits<Number>;
}

/// True only for positive infinity.
template <std::floating_point Number>
BFSPATH_DETAIL_INLINE bool is_infinite(Number value) {
  return bits_of_float(value) == infinity_bits<Number>;
}

/// False for -0.
template <std::floating_point Number>
BFSPATH_DETAIL_INLINE bool is_negative(Number value) {
  return bits_of_float(value) > sign_bit<Number>;
}

}  // namespace bfspath::detail
