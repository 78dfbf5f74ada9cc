#pragma once

#include <climits>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/numbers.hpp"
#include "bfspath/core/detail/states/coordinates.hpp"

namespace bfspath {

struct cell;

namespace detail {

/// Clamps, since wrapping round could turn a far-off coordinate into one on the grid.
template <std::integral Integer>
constexpr int to_coordinate(Integer value) {
  if constexpr (std::is_signed_v<Integer>) {
    if (static_cast<std::intmax_t>(value) < INT_MIN) return INT_MIN;
    if (static_cast<std::intmax_t>(value) > INT_MAX) return INT_MAX;
  } else {
    if (static_cast<std::uintmax_t>(value) > INT_MAX) return INT_MAX;
  }
  return static_cast<int>(value);
}

/// A cell in a sum, wide enough that the sum cannot overflow.
struct cell_operand {
  std::int64_t row;
  std::int64_t col;

  constexpr cell_operand(const cell& at);
};

}  // namespace detail

/// A position on a grid, counted from 0 at the top left.
struct cell {
  int row = 0;
  int col = 0;

  constexpr cell() = default;
  constexpr cell(std::integral auto at_row, std::integral auto at_col)
      : row(detail::to_coordinate(at_row)), col(detail::to_coordinate(at_col)) {}

  friend constexpr auto operator<=>(const cell&, const cell&) = default;

  /// These operators clamp, as the constructor does. They are templates that need a conversion, so
  /// that a user's own operator is the better match, and hidden friends, so that they hide no
  /// other.
  template <class = void>
  friend constexpr cell operator+(detail::cell_operand a, detail::cell_operand b) {
    return {a.row + b.row, a.col + b.col};
  }
  template <class = void>
  friend constexpr cell operator-(detail::cell_operand a, detail::cell_operand b) {
    return {a.row - b.row, a.col - b.col};
  }

  /// The name under which Boost's maps look for a hash.
  friend constexpr std::size_t hash_value(cell at) {
    return static_cast<std::size_t>(
        detail::absorb(0, std::uint64_t{static_cast<std::uint32_t>(at.row)} << 32U |
                              static_cast<std::uint32_t>(at.col)));
  }
};

namespace detail {

constexpr cell_operand::cell_operand(const cell& at) : row(at.row), col(at.col) {}

template <>
struct point_traits<cell> {
  static constexpr std::size_t count = 2;

  BFSPATH_DETAIL_INLINE static std::uint64_t* write(cell point, std::uint64_t* at) {
    return write_coordinates(point.col, write_coordinates(point.row, at));
  }
};

/// The Manhattan distance between two cells of the same grid.
constexpr std::size_t manhattan(cell a, cell b) {
  const int steps = gap(a.row, b.row) + gap(a.col, b.col);
  return static_cast<std::size_t>(steps);
}

/// The octile distance, where a straight step costs `straight` and a diagonal one `slanted`.
constexpr std::uint64_t octile_cost(cell a, cell b, std::uint64_t straight, std::uint64_t slanted) {
  const auto rows = static_cast<std::uint64_t>(gap(a.row, b.row));
  const auto cols = static_cast<std::uint64_t>(gap(a.col, b.col));
  return (rows + cols) * straight - (rows < cols ? rows : cols) * (2 * straight - slanted);
}

}  // namespace detail
}  // namespace bfspath

template <>
struct std::hash<bfspath::cell> {
  std::size_t operator()(bfspath::cell at) const noexcept { return hash_value(at); }
};
