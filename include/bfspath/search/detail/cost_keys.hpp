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

#include "bfspath/search/detail/best_costs.hpp"

namespace bfspath::detail {

template <class Cost>
concept cost_type = (std::integral<Cost> && !std::same_as<Cost, bool> && sizeof(Cost) <= 8) ||
                    std::same_as<Cost, float> || std::same_as<Cost, double>;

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
    if (!(value > Number{0})) return 0;
    if constexpr (std::floating_point<Number>) {
      if (value >= static_cast<Number>(highest)) return highest;
    }
    return (std::min)(static_cast<std::uint64_t>(value), highest);
  }

  static std::uint64_t estimate(std::uint64_t key, auto bound) {
    return key + (std::min)(at_most(bound), highest - key);
  }
};

template <cost_type Cost>
  requires std::floating_point<Cost>
struct cost_keys<Cost> {
  using bits = std::conditional_t<sizeof(Cost) == 4, std::uint32_t, std::uint64_t>;
  static constexpr Cost highest = (std::numeric_limits<Cost>::max)();
  /// In units of the last place: what the sums along a long path can differ by.
  static constexpr std::uint64_t rounding = sizeof(Cost) == 4 ? 1U << 4U : 1U << 14U;

  static Cost cost_of(std::uint64_t key) { return std::bit_cast<Cost>(static_cast<bits>(key)); }

  template <class Step>
  static std::uint64_t key_of(Step step) {
    const auto wide = static_cast<std::common_type_t<Cost, Step>>(step);
    return wide >= 0 && wide <= highest ? std::bit_cast<bits>(static_cast<Cost>(wide)) : no_cost;
  }
  /// The bits of `no_cost` are a NaN.
  static std::uint64_t sum(std::uint64_t key, std::uint64_t step) {
    const Cost total = cost_of(key) + cost_of(step);
    return total <= highest ? std::bit_cast<bits>(total) : no_cost;
  }

  template <class Number>
  static std::uint64_t at_most(Number value) {
    using Wide = std::common_type_t<Cost, Number>;
    if (!(value > Number{0})) return 0;
    return std::bit_cast<bits>(
        static_cast<Cost>(std::min<Wide>(static_cast<Wide>(value), highest)));
  }

  static std::uint64_t estimate(std::uint64_t key, auto bound) {
    return std::bit_cast<bits>(cost_of(key) + cost_of(at_most(bound)));
  }
};

}  // namespace bfspath::detail
