#pragma once

// How the default hash and equality split a value into parts.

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

#include "bfspath/core/detail/numbers.hpp"
#include "bfspath/core/detail/states/fields.hpp"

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
concept keyed = requires(const T& value) { value.bfs_key(); };
template <class T>
concept tuple_like = is_instance<T, std::pair> || is_instance<T, std::tuple>;
template <class T>
concept sequence = std::same_as<T, std::string> || std::same_as<T, std::string_view> ||
                   is_instance<T, std::vector> || is_std_array<T> || std::is_array_v<T>;

template <class T, std::size_t Bytes>
struct followed_by {
  [[no_unique_address]] T value;
  std::array<char, Bytes> rest;
};

/// A field may lie in the tail padding of a base, so both sizes are measured with data appended.
template <class Derived, class Base>
consteval bool adds_no_fields() {
  return []<std::size_t... Bytes>(std::index_sequence<Bytes...>) {
    return ((sizeof(followed_by<Derived, Bytes + 1>) == sizeof(followed_by<Base, Bytes + 1>)) &&
            ...);
  }(std::make_index_sequence<alignof(Base)>());
}

template <class Owner, class Result>
Owner owner_of(Result (Owner::*member)() const);

/// Whether `T` is the class that declares `Member`, or derives from it and adds no field.
template <class T, class Member>
concept no_more_than_owner_of = std::same_as<T, decltype(detail::owner_of(Member()))> ||
                                adds_no_fields<T, decltype(detail::owner_of(Member()))>();

// The remaining types are detected by their members, which avoids including their headers.
template <class T>
concept container = sequence<T> || requires(const T& value) {
  typename T::allocator_type;
  value.begin() != value.end();
  requires no_more_than_owner_of<T, decltype(&T::max_size)>;
};
template <class T>
concept unordered = container<T> && requires { typename T::hasher; };
template <class T>
concept complex_number = requires(const T& value) {
  T(value.real(), value.imag());
  requires sizeof(T) == 2 * sizeof(value.real());
};

template <class... Types>
struct type_list {};

template <class Type>
std::type_identity<Type> only_type(type_list<Type>);

template <template <class...> class Template, class... Args>
type_list<std::remove_cvref_t<Args>...> arguments_of(const Template<Args...>&);

template <class T>
concept variant_like = requires(const T& value) {
  requires no_more_than_owner_of<T, decltype(&T::valueless_by_exception)>;
  detail::arguments_of(value);
};

template <template <class...> class Template, class... Args>
Template<Args...> template_base_of(const Template<Args...>&);

/// Whether `T` adds fields to a base such as `std::vector` or `std::pair`, whose `==` ignores them.
template <class T>
concept extends_template = requires(const T& value) {
  requires !std::is_empty_v<decltype(detail::template_base_of(value))>;
  requires !adds_no_fields<T, decltype(detail::template_base_of(value))>();
} || requires { requires !no_more_than_owner_of<T, decltype(&T::max_size)>; };

/// A base's `==` is a template, which cannot be deduced through a conversion.
template <class T>
struct converts_to {
  operator const T&() const;
};

template <class T>
concept has_equality = requires(const T& value) { value == value; } &&
                       (has_std_hash<T> || !extends_template<T> ||
                        requires(const T& value) { value.operator==(value); } ||
                        requires(converts_to<T> value) { value == value; });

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

/// The first non-zero result of `ask.operator()<Type>()` over the types.
template <class Answer, class... Types>
consteval Answer first_answer(type_list<Types...> /*types*/, [[maybe_unused]] auto ask) {
  for (const Answer answer : {Answer{}, ask.template operator()<Types>()...}) {
    if (answer != Answer{}) return answer;
  }
  return {};
}

/// Ends the recursion for a type that contains itself.
template <class T, class... Outer>
concept among = (std::same_as<T, Outer> || ...);

}  // namespace bfspath::detail
