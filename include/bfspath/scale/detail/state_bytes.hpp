#pragma once

// Whether a state's bytes mean the same to another process.

#include <cstddef>
#include <functional>
#include <ranges>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/states/parts.hpp"

namespace bfspath::detail {

struct any_union {
  template <class Union>
    requires std::is_union_v<Union>
  operator Union();
};

template <class T, std::size_t... Before>
consteval bool takes_union_after(std::index_sequence<Before...> /*fields*/) {
  return requires { T{any_field<Before>{}..., any_union{}}; };
}

/// A struct with an anonymous union cannot be decomposed, and trying is a compile error.
template <class T, std::size_t... Place>
consteval bool has_union(std::index_sequence<Place...> /*places*/) {
  return (takes_union_after<T>(std::make_index_sequence<Place>()) || ...);
}

/// Such as `std::string_view` and `std::span`.
template <class T>
concept borrowed_view = std::ranges::enable_borrowed_range<T>;

/// Returns false if the fields cannot be inspected.
template <class T>
consteval bool holds_pointer() {
  if constexpr (std::is_pointer_v<T> || std::is_member_function_pointer_v<T> || borrowed_view<T> ||
                is_instance<T, std::reference_wrapper>) {
    return true;
  } else if constexpr (std::is_array_v<T>) {
    return holds_pointer<std::remove_cv_t<std::remove_extent_t<T>>>();
  } else if constexpr (std::is_scalar_v<T>) {  // NOLINT(bugprone-branch-clone)
    return false;
  } else if constexpr (aggregate<T> && !is_std_array<T> &&
                       has_union<T>(std::make_index_sequence<most_initialisers>())) {
    return false;
  } else if constexpr (composite<T>) {
    return first_answer<bool>(parts_of<T>(), []<class Part>() { return holds_pointer<Part>(); });
  } else {
    return false;
  }
}

/// Fails a static_assert, and returns false, for a state that cannot be written to disk or sent to
/// another rank.
template <class State>
consteval bool check_state_bytes() {
  static_assert(std::is_trivially_copyable_v<State>,
                "bfspath: a State is written to disk, or sent between ranks, as its bytes, so it "
                "must be trivially copyable. Pack it into an integer or a std::array");
  if constexpr (std::is_trivially_copyable_v<State>) {
    static_assert(!holds_pointer<State>(),
                  "bfspath: this State holds a pointer or a view, which means nothing to a later "
                  "run or another rank. Hold an index or the value itself, and let `neighbors` "
                  "capture what all states share");
    return !holds_pointer<State>();
  }
  return false;
}

}  // namespace bfspath::detail
