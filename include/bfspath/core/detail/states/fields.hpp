#pragma once

// Reflection on the fields of an aggregate. The field count is the greatest number of initialisers
// that it accepts, and a structured binding then gives access to the fields.

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

inline constexpr std::size_t most_fields = 12;
/// The limit when initialisers are counted one by one. Each element of an array counts as one.
inline constexpr std::size_t most_initialisers = 96;

template <std::size_t>
struct any_field {
  template <class Field>
  operator Field();
};

template <class T>
struct any_base_of {
  template <class Base>
    requires(std::is_base_of_v<Base, T> && !std::same_as<Base, T>)
  operator Base();
};

template <class T, std::size_t... Index>
consteval bool takes(std::index_sequence<Index...> /*fields*/) {
  return requires { T{any_field<Index>{}...}; };
}

template <class T, std::size_t... Index, std::size_t... Later>
consteval bool takes_braces_between(std::index_sequence<Index...> /*before*/,
                                    std::index_sequence<Later...> /*after*/) {
  return requires { T{any_field<Index>{}..., {}, any_field<Later>{}...}; };
}

/// Counts downwards, since too few initialisers may be rejected as well as too many.
template <class T, std::size_t Count = most_initialisers>
consteval std::size_t count_initialisers() {
  if constexpr (Count == 0 || takes<T>(std::make_index_sequence<Count>())) {
    return Count;
  } else {
    return count_initialisers<T, Count - 1>();
  }
}

/// An array takes an initialiser for each element, or one pair of braces for them all.
template <class T, std::size_t Total, std::size_t First = 0, std::size_t Span = 1>
consteval std::size_t count_spans() {
  if constexpr (First == Total) {
    return 0;
  } else if constexpr (First + Span > Total) {
    return 1 + count_spans<T, Total, First + 1>();
  } else if constexpr (takes_braces_between<T>(std::make_index_sequence<First>(),
                                               std::make_index_sequence<Total - First - Span>())) {
    return 1 + count_spans<T, Total, First + Span>();
  } else {
    return count_spans<T, Total, First, Span + 1>();
  }
}

/// The number of fields, or more than `most_fields` if they cannot be counted.
template <class T>
consteval std::size_t count_fields() {
  if constexpr (requires { T{}; }) {
    // Empty braces fit every field then, an array of any size too.
    // clang-format off
    constexpr std::array fits{
        requires { T{{}}; },
        requires { T{{}, {}}; },
        requires { T{{}, {}, {}}; },
        requires { T{{}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; },
        requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; },
    };
    // clang-format on
    std::size_t count = fits.size();
    while (count > 0 && !fits[count - 1]) --count;
    return count;
  } else {
    constexpr std::size_t total = count_initialisers<T>();
    return total == 0 || total == most_initialisers ? most_fields + 1 : count_spans<T, total>();
  }
}

template <class T>
consteval bool has_base() {
  if constexpr (requires { T{}; }) {
    return requires { T{any_base_of<T>{}}; };
  } else {
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
      return requires { T{any_base_of<T>{}, any_field<Index>{}...}; };
    }(std::make_index_sequence<count_initialisers<T>() - (count_initialisers<T>() > 0)>());
  }
}

template <class T>
concept aggregate = std::is_aggregate_v<T> && std::is_class_v<T>;

/// An aggregate whose fields can be named.
template <class T>
concept record = aggregate<T> && !has_base<T>() && count_fields<T>() <= most_fields;

/// Calls `visit(fields...)`. It returns no references, since a field may be a bit-field.
template <record T, class Visit>
BFSPATH_DETAIL_INLINE auto with_fields([[maybe_unused]] const T& value, Visit&& visit) {
  constexpr std::size_t count = count_fields<T>();
  if constexpr (count == 0) {
    return visit();
  } else if constexpr (count == 1) {
    const auto& [a] = value;
    return visit(a);
  } else if constexpr (count == 2) {
    const auto& [a, b] = value;
    return visit(a, b);
  } else if constexpr (count == 3) {
    const auto& [a, b, c] = value;
    return visit(a, b, c);
  } else if constexpr (count == 4) {
    const auto& [a, b, c, d] = value;
    return visit(a, b, c, d);
  } else if constexpr (count == 5) {
    const auto& [a, b, c, d, e] = value;
    return visit(a, b, c, d, e);
  } else if constexpr (count == 6) {
    const auto& [a, b, c, d, e, f] = value;
    return visit(a, b, c, d, e, f);
  } else if constexpr (count == 7) {
    const auto& [a, b, c, d, e, f, g] = value;
    return visit(a, b, c, d, e, f, g);
  } else if constexpr (count == 8) {
    const auto& [a, b, c, d, e, f, g, h] = value;
    return visit(a, b, c, d, e, f, g, h);
  } else if constexpr (count == 9) {
    const auto& [a, b, c, d, e, f, g, h, i] = value;
    return visit(a, b, c, d, e, f, g, h, i);
  } else if constexpr (count == 10) {
    const auto& [a, b, c, d, e, f, g, h, i, j] = value;
    return visit(a, b, c, d, e, f, g, h, i, j);
  } else if constexpr (count == 11) {
    const auto& [a, b, c, d, e, f, g, h, i, j, k] = value;
    return visit(a, b, c, d, e, f, g, h, i, j, k);
  } else if constexpr (count == 12) {
    const auto& [a, b, c, d, e, f, g, h, i, j, k, l] = value;
    return visit(a, b, c, d, e, f, g, h, i, j, k, l);
  }
}

}  // namespace bfspath::detail
