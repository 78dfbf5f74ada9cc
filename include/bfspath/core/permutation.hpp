#pragma once

// Ranks the permutations of 0 to n - 1 in lexicographic order, in linear time, for n up to 20. A
// rank is a mixed-radix number whose digits count the smaller values still unused.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>

#include "bfspath/core/detail/numbers.hpp"
#include "bfspath/core/detail/successors.hpp"

namespace bfspath {
namespace detail {

inline constexpr std::size_t longest_permutation = 20;

template <class Range>
using value_in = std::iter_value_t<decltype(std::ranges::begin(std::declval<Range&>()))>;

template <class Range>
concept integer_list = iterable<Range> && std::integral<value_in<Range>> &&
                       requires(Range& range) { std::size(range); };

constexpr std::uint64_t bits_below(std::size_t position) {
  return (std::uint64_t{1} << position) - 1;
}

/// The position of the set bit that has `count` set bits below it, found by binary search.
constexpr std::size_t find_bit(std::uint64_t bits, std::size_t count) {
  std::size_t position = 0;
  for (std::size_t step = 16; step > 0; step /= 2) {
    if (count_bits(bits & bits_below(position + step)) <= count) position += step;
  }
  return position;
}

}  // namespace detail

/// From 0 to n! - 1. Empty unless `values` are 0 to n - 1 in some order, with n at most 20.
template <detail::integer_list Range>
[[nodiscard]] constexpr std::optional<std::uint64_t> permutation_rank(const Range& values) {
  const auto size = static_cast<std::size_t>(std::size(values));
  if (size > detail::longest_permutation) return std::nullopt;
  std::uint64_t unused = detail::bits_below(size);
  std::uint64_t rank = 0;
  std::size_t radix = size;
  for (const auto element : values) {
    const auto value = static_cast<std::uint64_t>(element);
    if (value >= size || ((unused >> value) & 1U) == 0) return std::nullopt;
    unused ^= std::uint64_t{1} << value;
    rank = rank * radix-- +
           detail::count_bits(unused & detail::bits_below(static_cast<std::size_t>(value)));
  }
  return rank;
}

/// Fills `values` with the permutation of that rank. False, with nothing changed, if there is none.
template <detail::integer_list Range>
constexpr bool permutation_unrank(std::uint64_t rank, Range&& values) {
  const auto size = static_cast<std::size_t>(std::size(values));
  if (size > detail::longest_permutation) return false;
  std::array<std::size_t, detail::longest_permutation> digits{};
  for (std::size_t radix = 1; radix <= size; rank /= radix++) {
    digits[size - radix] = static_cast<std::size_t>(rank % radix);
  }
  if (rank != 0) return false;
  std::uint64_t unused = detail::bits_below(size);
  std::size_t at = 0;
  for (auto&& element : values) {
    const std::size_t value = detail::find_bit(unused, digits[at++]);
    unused ^= std::uint64_t{1} << value;
    element = static_cast<detail::value_in<Range>>(value);
  }
  return true;
}

}  // namespace bfspath
