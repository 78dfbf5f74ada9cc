#pragma once

// Arithmetic on costs, which are never negative. Floating ones are checked by their bits, so that
// the checks also hold under -ffast-math.

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "bfspath/core/detail/floating.hpp"

namespace bfspath::detail {

template <class Cost>
concept cost_type = (std::integral<Cost> && !std::same_as<Cost, bool> && sizeof(Cost) <= 8) ||
                    std::same_as<Cost, float> || std::same_as<Cost, double>;

/// A number with the same order as a cost: an integer's value, or a floating number's bits.
using cost_key = std::uint64_t;
/// Above the key of every cost.
inline constexpr cost_key no_key = UINT64_MAX;

template <cost_type Cost>
inline constexpr Cost highest_cost = static_cast<Cost>(
    (std::numeric_limits<Cost>::max)() - Cost{std::unsigned_integral<Cost> && sizeof(Cost) == 8});

/// How far apart rounding alone can put the keys of two sums along a long path.
template <cost_type Cost>
inline constexpr cost_key rounding = std::integral<Cost> ? 0
                                     : sizeof(Cost) == 4 ? 1U << 4U
                                                         : 1U << 14U;

template <cost_type Cost>
BFSPATH_DETAIL_INLINE cost_key key_of_cost(Cost cost) {
  if constexpr (std::floating_point<Cost>) {
    return bits_of_float(cost);
  } else {
    return static_cast<cost_key>(cost);  // NOLINT(bugprone-signed-char-misuse): a number.
  }
}

template <cost_type Cost>
BFSPATH_DETAIL_INLINE Cost cost_of_key(cost_key key) {
  if constexpr (std::floating_point<Cost>) {
    return std::bit_cast<Cost>(static_cast<float_bits<Cost>>(key));
  } else {
    return static_cast<Cost>(key);
  }
}

/// Negative, or NaN.
template <class Step>
BFSPATH_DETAIL_INLINE bool is_bad_step([[maybe_unused]] Step step) {
  if constexpr (std::floating_point<Step>) {
    return is_negative(step) || is_nan(step);
  } else if constexpr (std::is_signed_v<Step>) {
    return step < 0;
  } else {
    return false;
  }
}

/// An infinite cost means that there is no such move.
template <class Step>
bool is_no_move([[maybe_unused]] Step step) {
  if constexpr (std::floating_point<Step>) return is_infinite(step);
  return false;
}

/// Sets `total` to the sum. False if the step is bad or infinite, or if the sum overflows.
template <cost_type Cost, class Step>
BFSPATH_DETAIL_INLINE bool add_step(Cost so_far, Step step, Cost& total) {
  if constexpr (std::integral<Cost>) {
    const auto wide = static_cast<cost_key>(step);  // NOLINT(bugprone-signed-char-misuse)
    total = static_cast<Cost>(key_of_cost(so_far) + wide);
    return !is_bad_step(step) && wide <= key_of_cost(highest_cost<Cost>) - key_of_cost(so_far);
  } else {
    using wide_type = std::common_type_t<Cost, Step>;
    const auto wide = static_cast<wide_type>(step);
    if constexpr (!std::same_as<wide_type, Cost>) {
      if (!is_finite(wide) || wide > highest_cost<Cost>) return false;
    }
    total = so_far + static_cast<Cost>(wide);
    return !is_negative(wide) && bits_of_float(total) < infinity_bits<Cost>;
  }
}

/// Any number as a cost: 0 for a negative one or NaN, and no more than the highest. An integer type
/// rounds it down.
template <cost_type Cost, class Number>
BFSPATH_DETAIL_INLINE Cost clamp_to_cost(Number value) {
  if constexpr (std::floating_point<Number>) {
    // One comparison finds all that is negative, infinite or NaN.
    if (bits_of_float(value) >= infinity_bits<Number>) [[unlikely]] {
      return is_infinite(value) ? highest_cost<Cost> : Cost{0};
    }
    if constexpr (std::integral<Cost> || sizeof(Number) > sizeof(Cost)) {
      if (value >= static_cast<Number>(highest_cost<Cost>)) return highest_cost<Cost>;
    }
    return static_cast<Cost>(value);
  } else if constexpr (std::floating_point<Cost>) {
    return is_bad_step(value) ? Cost{0} : static_cast<Cost>(value);
  } else {
    const cost_key wide = is_bad_step(value) ? 0 : static_cast<cost_key>(value);
    return static_cast<Cost>((std::min)(wide, key_of_cost(highest_cost<Cost>)));
  }
}

/// The key of a sum, which is at least that of the highest cost if the sum overflows.
template <cost_type Cost>
BFSPATH_DETAIL_INLINE cost_key key_of_sum(Cost a, Cost b) {
  if constexpr (std::floating_point<Cost>) {
    return key_of_cost(a + b);
  } else {
    return key_of_cost(a) + key_of_cost((std::min)(b, static_cast<Cost>(highest_cost<Cost> - a)));
  }
}

}  // namespace bfspath::detail
