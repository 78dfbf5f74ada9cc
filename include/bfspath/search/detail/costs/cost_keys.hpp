#pragma once

// A cost as the best-first loop takes it: a 64-bit key with the same order. For an integer that is
// its value, and for a floating number, which is never negative here, its bits.

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

#include "bfspath/search/detail/best_first/cost.hpp"

namespace bfspath::detail {

/// The key of a cost that is invalid input.
inline constexpr std::uint64_t no_cost = UINT64_MAX;

template <cost_type Cost>
struct cost_keys {
  static constexpr auto highest = static_cast<std::uint64_t>((std::numeric_limits<Cost>::max)());
  static constexpr std::uint64_t rounding = 0;

  static Cost cost_of(std::uint64_t key) { return static_cast<Cost>(key); }

  /// `no_cost` for what is negative, and likewise for a sum that overflows.
  template <std::integral Step>
  static std::uint64_t key_of(Step step) {
    if constexpr (std::is_signed_v<Step>) {
      if (step < 0) return no_cost;
    }
    return static_cast<std::uint64_t>(step);
  }
  static std::uint64_t sum(std::uint64_t key, std::uint64_t step) {
    return step <= highest - key ? key + step : no_cost;
  }

  /// The greatest key that is no more than `value`, or 0.
  template <class Number>
  static std::uint64_t at_most(Number value) {
    if constexpr (std::floating_point<Number>) {
      if (is_nan(value) || is_negative(value)) return 0;
      if (is_infinite(value) || value >= static_cast<Number>(highest)) return highest;
    }
    if (!(value > Number{0})) return 0;
    return (std::min)(static_cast<std::uint64_t>(value), highest);
  }

  static std::uint64_t estimate(std::uint64_t key, auto bound) {
    return key + (std::min)(at_most(bound), highest - key);
  }

  static bool looks_rounded(std::uint64_t /*step*/) { return false; }
};

template <cost_type Cost>
  requires std::floating_point<Cost>
struct cost_keys<Cost> {
  using bits = float_bits<Cost>;
  static constexpr Cost highest = (std::numeric_limits<Cost>::max)();
  /// In units of the last place: what the sums along a long path can differ by.
  static constexpr std::uint64_t rounding = sizeof(Cost) == 4 ? 1U << 4U : 1U << 14U;

  static Cost cost_of(std::uint64_t key) { return std::bit_cast<Cost>(static_cast<bits>(key)); }

  template <class Step>
  static std::uint64_t key_of(Step step) {
    const auto wide = static_cast<std::common_type_t<Cost, Step>>(step);
    if (!is_finite(wide) || is_negative(wide) || wide > highest) return no_cost;
    return bits_of_float(static_cast<Cost>(wide)) & ~sign_bit<Cost>;
  }
  /// The bits of `no_cost` are a NaN.
  static std::uint64_t sum(std::uint64_t key, std::uint64_t step) {
    const bits total = bits_of_float(cost_of(key) + cost_of(step));
    return total < infinity_bits<Cost> ? total : no_cost;
  }

  template <class Number>
  static std::uint64_t at_most(Number value) {
    const auto wide = static_cast<std::common_type_t<Cost, Number>>(value);
    if (is_nan(wide) || is_negative(wide)) return 0;
    if (is_infinite(wide) || wide > highest) return infinity_bits<Cost> - 1;
    return bits_of_float(static_cast<Cost>(wide)) & ~sign_bit<Cost>;
  }

  static std::uint64_t estimate(std::uint64_t key, auto bound) {
    return bits_of_float(cost_of(key) + cost_of(at_most(bound)));
  }

  /// A whole number, or one with many spare bits, is taken to be what was meant.
  static bool looks_rounded(std::uint64_t step) {
    constexpr auto all_whole =
        static_cast<Cost>(bits{1} << (std::numeric_limits<Cost>::digits - 1));
    const Cost value = cost_of(step);
    return step % 256 != 0 && value < all_whole &&
           static_cast<Cost>(static_cast<std::int64_t>(value)) != value;
  }
};

}  // namespace bfspath::detail
