#pragma once

// A state that is no more than a few integers, such as a number, a cell or a place and a heading,
// can be seen as a point. Two such states are equal exactly if their coordinates are.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>

#include "bfspath/core/detail/hash.hpp"
#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// With more, a box round the states is nearly all empty.
inline constexpr std::size_t most_coordinates = 4;

/// Specialised for a type of ours that stands for a tuple, but has no public `bfs_key`.
template <class T>
struct point_traits {};

template <class T>
concept has_point_traits = requires(const T& value) { point_traits<T>::fields(value); };

template <class T>
concept plain_record = !has_std_hash<T> && !container<T> && !complex_number<T> && record<T>;

/// The integers that make up `value`, as a tuple, with a `nullptr` for any part that is none.
template <class T>
BFSPATH_DETAIL_INLINE auto integers_in(const T& value) {
  if constexpr (keyed<T>) {
    return detail::integers_in(value.bfs_key());
  } else if constexpr (has_point_traits<T>) {
    return detail::integers_in(point_traits<T>::fields(value));
  } else if constexpr ((std::integral<T> || std::is_enum_v<T>) && sizeof(T) <= 8) {
    return std::tuple(static_cast<std::uint64_t>(value));
  } else if constexpr (tuple_like<T> || (is_std_array<T> && requires {
                         requires std::tuple_size<T>::value <= most_coordinates;
                       })) {
    return std::apply(
        [](const auto&... part) { return std::tuple_cat(detail::integers_in(part)...); }, value);
  } else if constexpr (plain_record<T>) {
    return detail::with_fields(
        value, [](const auto&... field) { return std::tuple_cat(detail::integers_in(field)...); });
  } else {
    return std::tuple(nullptr);
  }
}

template <class Tuple>
inline constexpr bool is_point = false;
template <class... Parts>
inline constexpr bool is_point<std::tuple<Parts...>> =
    sizeof...(Parts) - 1 < most_coordinates && (std::integral<Parts> && ...);

template <class T>
concept point_like = is_point<decltype(detail::integers_in(std::declval<const T&>()))>;

template <point_like T>
BFSPATH_DETAIL_INLINE auto coordinates_of(const T& value) {
  return std::apply([](auto... part) { return std::array{part...}; }, detail::integers_in(value));
}

}  // namespace bfspath::detail
