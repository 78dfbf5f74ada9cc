#pragma once

// Converts a successor or a goal of another type to a State. A conversion that would change its
// meaning is a compile error, and one that may lose information is checked at run time.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/core/detail/states/parts.hpp"

namespace bfspath::detail {

template <class T>
concept any_number = integer<T> || std::floating_point<T>;

template <any_number To, any_number From>
BFSPATH_DETAIL_INLINE bool keeps_number(From given) {
  if constexpr (std::floating_point<From>) {
    if (!is_finite(given)) return std::floating_point<To>;
    // Converting what is out of range would be undefined, so that is ruled out first.
    const auto value = static_cast<long double>(given);
    return value >= static_cast<long double>(std::numeric_limits<To>::lowest()) &&
           value - static_cast<long double>((std::numeric_limits<To>::max)()) < 1 &&
           static_cast<From>(static_cast<To>(given)) == given;
  } else if constexpr (std::floating_point<To>) {
    const auto rounded = static_cast<To>(given);
    return keeps_number<From>(rounded) && static_cast<From>(rounded) == given;
  } else {
    const auto kept = static_cast<To>(given);
    return static_cast<From>(kept) == given && (kept > To{0}) == (given > From{0});
  }
}

/// A constructor's parameter type cannot be read directly, but brace initialisation shows which
/// numeric types convert to it without narrowing.
template <class To, any_number From>
bool suits_constructor(From given) {
  const auto fits = [given]<class... Number>(type_list<Number...>) {
    return ((requires(Number number) { To{number}; } && keeps_number<Number>(given)) || ...);
  };
  if constexpr (requires(To bits) { bits.to_ullong(); }) {
    return keeps_number<std::uint64_t>(given) &&
           To(static_cast<std::uint64_t>(given)).to_ullong() == static_cast<std::uint64_t>(given);
  } else {
    return fits(
        type_list<From, std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                  std::uint32_t, std::int64_t, std::uint64_t, float, double>());
  }
}

/// A type that refers to elements that it does not own, like `std::string_view` and `std::span`.
template <class T>
concept view_like = std::is_trivially_copyable_v<T> && requires(const T& view) {
  view.data();
  requires requires { view.substr(0); } || requires { view.subspan(0); };
};

/// A type that wraps one value: an optional, a tuple of one part or a struct of one field.
template <class T>
concept wrapper =
    (is_instance<T, std::optional> || tuple_like<T> || (record<T> && !container<T>)) &&
    requires { detail::only_type(parts_of<T>()); };

template <wrapper T>
using wrapped = typename decltype(detail::only_type(parts_of<T>()))::type;

template <class To, class From>
concept alike_tuples = tuple_like<To> && (tuple_like<From> || is_std_array<From>) &&
                       std::tuple_size<To>::value == std::tuple_size<From>::value;

template <class To, class From>
concept converts_itself = requires(const From& given) { given.operator To(); };

enum class conversion_fault { none, unrelated, dangling, sliced };

template <conversion_fault Fault>
struct bad_conversion {
  static_assert(Fault != conversion_fault::unrelated,
                "bfspath: the successors are not States. Give the start the type that `neighbors` "
                "gives, and make one state of several values with braces, as in add({x, y})");
  static_assert(Fault != conversion_fault::dangling,
                "bfspath: this State only views what a successor or the goal owns, and would "
                "outlive it. Give the start the owning type, such as std::string");
  static_assert(Fault != conversion_fault::sliced,
                "bfspath: a successor or the goal derives from the State, and would lose its own "
                "fields. Give the start the derived type");
};

template <class To, class From>
consteval conversion_fault conversion_fault_of() {
  using enum conversion_fault;
  if constexpr (std::same_as<To, From> || converts_itself<To, From>) {
    return view_like<To> && container<From> && !view_like<From> ? dangling : none;
  } else if constexpr (!std::constructible_from<To, From> &&
                       !std::constructible_from<To, const From&>) {
    return unrelated;
  } else if constexpr (std::is_base_of_v<To, From>) {
    return adds_no_fields<From, To>() ? none : sliced;
  } else if constexpr (view_like<To>) {
    return view_like<From> || std::is_pointer_v<From> || std::is_array_v<From> ? none : dangling;
  } else if constexpr (alike_tuples<To, From>) {
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
      return (std::max)({none, conversion_fault_of<
                                   std::tuple_element_t<Index, To>,
                                   std::remove_cvref_t<std::tuple_element_t<Index, From>>>()...});
    }(std::make_index_sequence<std::tuple_size_v<To>>());
  } else if constexpr (is_instance<To, std::optional> && is_instance<From, std::optional>) {
    return conversion_fault_of<wrapped<To>, wrapped<From>>();
  } else if constexpr (wrapper<To>) {
    return std::same_as<From, std::nullopt_t> ? none : conversion_fault_of<wrapped<To>, From>();
  } else if constexpr (std::convertible_to<From, To> || std::convertible_to<const From&, To>) {
    return std::same_as<To, bool> && std::is_pointer_v<std::decay_t<From>> ? unrelated : none;
  } else {
    // A struct would take it for its first field, and a container for its size.
    return aggregate<To> || (container<To> && !view_like<From>) ? unrelated : none;
  }
}

template <class To, class From>
concept safely_convertible = conversion_fault_of<To, From>() == conversion_fault::none;

/// Whether `given` keeps its value when it is converted to `To`.
template <class To, class From>
BFSPATH_DETAIL_INLINE bool keeps_value([[maybe_unused]] const From& given) {
  if constexpr (std::same_as<To, From> || converts_itself<To, From> ||
                !safely_convertible<To, From>) {  // NOLINT(bugprone-branch-clone)
    return true;
  } else if constexpr (any_number<To> && any_number<From>) {
    return detail::keeps_number<To>(given);
  } else if constexpr (any_number<To> && std::is_enum_v<From>) {
    return detail::keeps_number<To>(static_cast<std::underlying_type_t<From>>(given));
  } else if constexpr (alike_tuples<To, From>) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return (detail::keeps_value<std::tuple_element_t<Index, To>>(std::get<Index>(given)) && ...);
    }(std::make_index_sequence<std::tuple_size_v<To>>());
  } else if constexpr (is_instance<To, std::optional> && is_instance<From, std::optional>) {
    return !given || detail::keeps_value<wrapped<To>>(*given);
  } else if constexpr (wrapper<To>) {
    return detail::keeps_value<wrapped<To>>(given);
  } else if constexpr (variant_like<To>) {
    return visit([&]<class Held>(const Held&) { return detail::keeps_value<Held>(given); },
                 To(given));
  } else if constexpr (complex_number<To> && complex_number<From>) {
    using Part = decltype(std::declval<const To&>().real());
    return detail::keeps_number<Part>(given.real()) && detail::keeps_number<Part>(given.imag());
  } else if constexpr (any_number<From>) {
    return detail::suits_constructor<To>(given);
  } else {
    return true;
  }
}

/// Converts `given` to a State, without a copy if it is one already. Check `keeps_value` first.
template <class State, class Given>
BFSPATH_DETAIL_INLINE decltype(auto) as_state(Given&& given) {
  using From = std::remove_cvref_t<Given>;
  if constexpr (std::same_as<From, State>) {
    return static_cast<Given&&>(given);
  } else if constexpr (safely_convertible<State, From>) {
    return static_cast<State>(static_cast<Given&&>(given));
  } else {
    bad_conversion<conversion_fault_of<State, From>()>();
    return *reinterpret_cast<const State*>(&given);  // Never compiled.
  }
}

/// The type that `add({...})` builds if the State is a pair or tuple of numbers, whose own
/// constructor would narrow them silently.
template <class State>
struct braced_numbers {
  braced_numbers(State whole = {}) : state(whole) {}

  template <class... Parts>
    requires(sizeof...(Parts) > 1 && std::constructible_from<State, const Parts&...>)
  BFSPATH_DETAIL_INLINE braced_numbers(const Parts&... parts)
      : state(parts...),
        is_kept(std::apply(
            [&]<class... Kept>(const Kept&...) {
              return (detail::keeps_value<Kept>(parts) && ...);
            },
            state)) {}

  State state;
  bool is_kept = true;
};

template <class State>
struct braces_for {
  using type = State;
};
template <template <class...> class Tuple, any_number... Parts>
  requires(tuple_like<Tuple<Parts...>> && sizeof...(Parts) > 1)
struct braces_for<Tuple<Parts...>> {
  using type = braced_numbers<Tuple<Parts...>>;
};

}  // namespace bfspath::detail
