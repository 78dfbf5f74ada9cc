#pragma once

// How the default hash and equality take a value apart.

#include <array>
#include <concepts>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/fields.hpp"
#include "bfspath/core/detail/numbers.hpp"

namespace bfspath::detail {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_instance<Template<Args...>, Template> = true;

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t N>
inline constexpr bool is_std_array<std::array<T, N>> = true;

template <class T>
concept has_std_hash = requires(const T& value) { std::hash<T>{}(value); };
template <class T>
concept has_equality = requires(const T& value) { value == value; };

template <class T>
concept keyed = requires(const T& value) { value.bfs_key(); };
template <class T>
concept tuple_like = is_instance<T, std::pair> || is_instance<T, std::tuple>;
template <class T>
concept sequence = std::same_as<T, std::string> || std::same_as<T, std::string_view> ||
                   is_instance<T, std::vector> || is_std_array<T> || std::is_array_v<T>;

// The rest are known by their members, which spares including their headers.
template <class T>
concept container = sequence<T> || requires(const T& value) {
  typename T::allocator_type;
  value.begin() != value.end();
};
template <class T>
concept unordered = container<T> && requires { typename T::hasher; };
template <class T>
concept complex_number = requires(const T& value) { T(value.real(), value.imag()); };

template <class... Types>
struct type_list {};

template <template <class...> class Template, class... Args>
type_list<std::remove_cvref_t<Args>...> arguments_of(const Template<Args...>&);

template <class T>
concept variant_like = requires(const T& value) {
  value.valueless_by_exception();
  detail::arguments_of(value);
};

template <class T>
using element_of = std::iter_value_t<decltype(std::begin(std::declval<const T&>()))>;

/// A sequence whose bytes are its value.
template <class T>
concept plain_bytes =
    sequence<T> && std::integral<element_of<T>> && requires(const T& value) { std::data(value); };

/// A value whose own hash is used, and not its parts.
template <class T>
concept self_hashed = has_std_hash<T> && !is_instance<T, std::optional> && !variant_like<T>;

/// The types of the parts, whatever key the value has; `void` if it has none.
template <class T>
auto part_types(const T& value) {
  if constexpr (tuple_like<T> || is_instance<T, std::optional> || variant_like<T>) {
    return decltype(detail::arguments_of(value))();
  } else if constexpr (container<T>) {
    return type_list<element_of<T>>();
  } else if constexpr (complex_number<T>) {
    return type_list<decltype(value.real())>();
  } else if constexpr (record<T>) {
    return detail::with_fields(
        value, []<class... Fields>(const Fields&...) { return type_list<Fields...>(); });
  }
}

template <class T>
using parts_of = decltype(detail::part_types(std::declval<const T&>()));
template <class T>
concept composite = !std::is_void_v<parts_of<T>>;

template <keyed T>
using key_of = std::remove_cvref_t<decltype(std::declval<const T&>().bfs_key())>;

/// Calls `visit(parts...)` for a value that has a fixed number of them.
template <class T, class Visit>
BFSPATH_DETAIL_INLINE auto with_parts(const T& value, Visit&& visit) {
  if constexpr (tuple_like<T> || is_std_array<T>) {
    return std::apply(visit, value);
  } else if constexpr (complex_number<T>) {
    return visit(value.real(), value.imag());
  } else {
    return detail::with_fields(value, visit);
  }
}

/// The first thing but a zero that `ask.operator()<Type>()` says of one of the types.
template <class Answer, class... Types>
consteval Answer first_answer(type_list<Types...> /*types*/, [[maybe_unused]] auto ask) {
  for (const Answer answer : {Answer{}, ask.template operator()<Types>()...}) {
    if (answer != Answer{}) return answer;
  }
  return {};
}

/// Ends the recursion for a type that holds its own kind.
template <class T, class... Outer>
concept among = (std::same_as<T, Outer> || ...);

}  // namespace bfspath::detail
