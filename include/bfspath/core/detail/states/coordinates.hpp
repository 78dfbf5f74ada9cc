#pragma once

// Treats a state that consists of a few integers, such as a number, a cell, or a position and a
// heading, as a point. Two such states are equal exactly if their coordinates are.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/core/detail/states/hash.hpp"

namespace bfspath::detail {

/// With more coordinates, the bounding box of the states is nearly all empty.
inline constexpr std::size_t most_coordinates = 4;

/// Specialised for a library type that acts as a tuple, but has no public `bfs_key`.
template <class T>
struct point_traits {};

template <class T>
concept has_point_traits = requires { point_traits<T>::count; };

template <class T>
concept plain_record = !has_std_hash<T> && !container<T> && !complex_number<T> && record<T>;

template <class T>
concept coordinate = (std::integral<T> || std::is_enum_v<T>) && sizeof(T) <= 8;

/// The number of coordinates, or more than `most_coordinates` if some part is not an integer.
template <class T, class... Outer>
consteval std::size_t count_coordinates() {
  if constexpr (among<T, Outer...>) {  // NOLINT(bugprone-branch-clone)
    return most_coordinates + 1;
  } else if constexpr (keyed<T>) {
    return count_coordinates<key_of<T>, T, Outer...>();
  } else if constexpr (coordinate<T>) {
    return 1;
  } else if constexpr (has_point_traits<T>) {
    return point_traits<T>::count;
  } else if constexpr (is_std_array<T>) {
    return std::tuple_size_v<T> * count_coordinates<typename T::value_type, T, Outer...>();
  } else if constexpr (tuple_like<T> || plain_record<T>) {
    return []<class... Parts>(type_list<Parts...>) {
      return (count_coordinates<Parts, T, Outer...>() + ... + 0);
    }(parts_of<T>());
  } else {
    return most_coordinates + 1;
  }
}

template <class T>
concept point_like = count_coordinates<T>() - 1 < most_coordinates;

/// Writes the coordinates starting at `at`, and returns the end of what it wrote.
template <class T>
BFSPATH_DETAIL_INLINE std::uint64_t* write_coordinates(const T& value, std::uint64_t* at) {
  if constexpr (keyed<T>) {
    return detail::write_coordinates(value.bfs_key(), at);
  } else if constexpr (coordinate<T>) {
    *at = static_cast<std::uint64_t>(value);  // NOLINT(bugprone-signed-char-misuse): a number.
    return at + 1;
  } else if constexpr (has_point_traits<T>) {
    return point_traits<T>::write(value, at);
  } else {
    return detail::with_parts(value, [at](const auto&... part) BFSPATH_DETAIL_INLINE_LAMBDA {
      std::uint64_t* end = at;
      ((end = detail::write_coordinates(part, end)), ...);
      return end;
    });
  }
}

}  // namespace bfspath::detail
