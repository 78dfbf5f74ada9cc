#pragma once

// Decides whether two values are the same state. A value with a `bfs_key()` is compared by that
// key, and standard types are compared part by part.

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/core/detail/states/parts.hpp"

namespace bfspath::detail {

enum class sameness {
  given,   ///< A type's own `==` wherever it has one.
  hashed,  ///< As the default hash goes, which takes a struct's fields whatever its `==` says.
  exact,   ///< Looks behind every key. What cannot be looked into counts as different.
};

/// A container declares `==` whether or not its elements have it.
template <class T, class... Outer>
consteval bool lacks_operator() {
  if constexpr (!has_equality<T> || among<T, Outer...> || (aggregate<T> && !is_std_array<T>)) {
    return !has_equality<T>;
  } else if constexpr (composite<T>) {
    return first_answer<bool>(parts_of<T>(),
                              []<class Part>() { return lacks_operator<Part, T, Outer...>(); });
  } else {
    return false;
  }
}

template <class T, sameness Mode>
concept by_operator =
    !keyed<T> && !tuple_like<T> && !sequence<T> &&
    (Mode == sameness::given || self_hashed<T> || !composite<T>) && !lacks_operator<T>();

template <class T, class... Outer>
consteval bool is_incomparable() {
  if constexpr (among<T, Outer...> || by_operator<T, sameness::given>) {
    return false;
  } else if constexpr (keyed<T>) {
    return is_incomparable<key_of<T>, T, Outer...>();
  } else if constexpr (composite<T>) {
    return first_answer<bool>(parts_of<T>(),
                              []<class Part>() { return is_incomparable<Part, T, Outer...>(); });
  } else {
    return true;
  }
}

/// Whether a key may make two different values the same state.
template <sameness Mode, class T, class... Outer>
consteval bool has_key_within() {
  if constexpr (keyed<T> || among<T, Outer...> || by_operator<T, Mode>) {
    return keyed<T>;
  } else if constexpr (composite<T>) {
    return first_answer<bool>(
        parts_of<T>(), []<class Part>() { return has_key_within<Mode, Part, T, Outer...>(); });
  } else {
    return false;
  }
}

template <class T>
concept has_fields = !keyed<T> && !self_hashed<T> &&
                     (tuple_like<T> || (record<T> && !container<T>) ||
                      (is_std_array<T> && requires { requires std::tuple_size<T>::value <= 8; }));

/// Whether a struct's own `==` may ignore some of its fields.
template <class T>
consteval bool has_own_equality_within() {
  if constexpr (has_fields<T>) {
    return by_operator<T, sameness::given> || first_answer<bool>(parts_of<T>(), []<class Part>() {
             return has_own_equality_within<Part>();
           });
  } else {
    return false;
  }
}

template <class T, class... Outer>
consteval bool has_float_within() {
  if constexpr (composite<T> && !among<T, Outer...>) {
    return first_answer<bool>(parts_of<T>(),
                              []<class Part>() { return has_float_within<Part, T, Outer...>(); });
  } else {
    return std::floating_point<T>;
  }
}

/// A pointer that would be compared by address, where the user probably meant its contents.
enum class stray_pointer { none, to_text, in_key };

template <class Owner, class Element>
consteval bool has_array_of() {
  if constexpr (container<Owner>) {
    return std::same_as<element_of<Owner>, Element>;
  } else if constexpr (composite<Owner>) {
    return first_answer<bool>(parts_of<Owner>(),
                              []<class Part>() { return has_array_of<Part, Element>(); });
  } else {
    return false;
  }
}

/// `Owner` is the class whose key `T` is a part of, or `void`.
template <sameness Mode, class T, class Owner = void, class... Outer>
consteval stray_pointer stray_pointer_in() {
  using enum stray_pointer;
  if constexpr (std::is_pointer_v<T>) {
    using Target = std::remove_cv_t<std::remove_pointer_t<T>>;
    if constexpr (!std::is_void_v<Owner>) {
      if (std::is_scalar_v<Target> || std::is_array_v<Target> || has_array_of<Owner, Target>())
        return in_key;
    }
    return among<Target, char, wchar_t, char8_t, char16_t, char32_t> ? to_text : none;
  } else if constexpr (among<T, Outer...> ||
                       by_operator<T, Mode>) {  // NOLINT(bugprone-branch-clone)
    return none;
  } else if constexpr (keyed<T>) {
    return stray_pointer_in<Mode, key_of<T>, T, T, Outer...>();
  } else if constexpr (composite<T>) {
    return first_answer<stray_pointer>(parts_of<T>(), []<class Part>() {
      return stray_pointer_in<Mode, Part, Owner, T, Outer...>();
    });
  } else {
    return none;
  }
}

template <stray_pointer Found>
struct refuse_pointer {
  static_assert(Found != stray_pointer::to_text,
                "bfspath: a const char* in a State would be compared by its address. Make it a "
                "std::string or a std::string_view, or a const void* if the address is meant");
  static_assert(Found != stray_pointer::in_key,
                "bfspath: this bfs_key gives the address of an array, and not its elements. Write "
                "`return std::tie(tiles);`, or return a const void* if the address is meant");
};

template <sameness Mode, class T>
bool same_value(const T& a, const T& b);

template <sameness Mode, container T>
bool same_elements(const T& a, const T& b) {
  const auto same = [](const element_of<T>& x, const element_of<T>& y) {
    return detail::same_value<Mode>(x, y);
  };
  if constexpr (plain_bytes<T> && !std::is_array_v<T>) {
    return a == b;
  } else if constexpr (unordered<T>) {
    return a.size() == b.size() &&
           std::all_of(a.begin(), a.end(), [&](const element_of<T>& element) {
             const auto copies_in = [&](const T& all) {
               const auto [first, end] = [&] {
                 if constexpr (requires { typename T::mapped_type; }) {
                   return all.equal_range(element.first);
                 } else {
                   return all.equal_range(element);
                 }
               }();
               return std::count_if(first, end,
                                    [&](const auto& other) { return same(element, other); });
             };
             return copies_in(b) == (std::max<std::ptrdiff_t>)(copies_in(a), 1);
           });
  } else {
    return std::equal(std::begin(a), std::end(a), std::begin(b), std::end(b), same);
  }
}

template <sameness Mode, composite T>
bool same_parts(const T& a, const T& b) {
  if constexpr (container<T>) {
    return detail::same_elements<Mode>(a, b);
  } else if constexpr (is_instance<T, std::optional>) {
    return a && b ? detail::same_value<Mode>(*a, *b) : !a && !b;
  } else if constexpr (variant_like<T>) {
    const auto same = []<class X, class Y>([[maybe_unused]] const X& x,
                                           [[maybe_unused]] const Y& y) {
      if constexpr (std::same_as<X, Y>) return detail::same_value<Mode>(x, y);
      return false;
    };
    return a.index() == b.index() && visit(same, a, b);
  } else {
    return detail::with_parts(a, [&](const auto&... x) {
      return detail::with_parts(
          b, [&](const auto&... y) { return (detail::same_value<Mode>(x, y) && ...); });
    });
  }
}

template <sameness Mode, class T>
bool same_value(const T& a, const T& b) {
  if constexpr (keyed<T> && Mode != sameness::exact) {
    return detail::same_value<Mode>(a.bfs_key(), b.bfs_key());
  } else if constexpr (keyed<T> && std::has_unique_object_representations_v<T>) {
    return std::memcmp(std::addressof(a), std::addressof(b), sizeof a) == 0;
  } else if constexpr (std::floating_point<T>) {
    return is_nan(a) || is_nan(b) ? is_nan(a) && is_nan(b) : a == b;
  } else if constexpr (by_operator<T, Mode>) {
    if constexpr (has_float_within<T>()) {
      // NOLINTNEXTLINE(misc-redundant-expression): by its `==`, what holds a NaN is not itself.
      if (!(a == a)) return detail::same_parts<sameness::given>(a, b);
    }
    return a == b;
  } else if constexpr (composite<T>) {
    // Under a hash of the user's own, the parts are compared as the user would.
    return detail::same_parts<(Mode == sameness::hashed && self_hashed<T>) ? sameness::given
                                                                           : Mode>(a, b);
  } else {
    return false;
  }
}

template <class State, sameness Mode = sameness::given>
struct default_equal {
  bool operator()(const State& a, const State& b) const {
    // With the default hash, its own `static_assert` has already reported what is missing.
    static_assert(Mode == sameness::hashed || !is_incomparable<State>(),
                  "bfspath: these States cannot be compared. Give them operator== or one member, "
                  "such as `auto bfs_key() const { return std::tie(a, b); }`");
    // A State that is itself a C string has already had its own error message.
    if constexpr (!std::is_pointer_v<State>) refuse_pointer<stray_pointer_in<Mode, State>()>();
    return detail::same_value<Mode>(a, b);
  }
};

}  // namespace bfspath::detail
