#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/core/detail/floating.hpp"

namespace bfspath {

/// The length of a path that was not found.
inline constexpr std::size_t no_path = SIZE_MAX;

enum class search_status {
  found,
  unreachable,  ///< A proof: a search that was cut short never says this.
  limit_reached,
  cancelled,
  invalid_input,
};

/// The enumerator's name. Both of these are templates, so that a user's own is the better match.
template <std::same_as<search_status> Status>
[[nodiscard]] std::string to_string(Status status) {
  switch (status) {
    case search_status::found:
      return "found";
    case search_status::unreachable:
      return "unreachable";
    case search_status::limit_reached:
      return "limit_reached";
    case search_status::cancelled:
      return "cancelled";
    case search_status::invalid_input:
      return "invalid_input";
  }
  return "unknown";
}

template <class Char, class Traits, std::same_as<search_status> Status>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, Status status) {
  return out << bfspath::to_string(status).c_str();
}

struct search_stats {
  std::size_t discovered = 0;  ///< Distinct states recorded, the starts included.
  std::size_t expanded = 0;    ///< States whose successors were looked at.

  friend bool operator==(const search_stats&, const search_stats&) = default;
};

template <class State>
struct result {
  search_status status = search_status::unreachable;
  std::vector<State> path{};  ///< Both ends included; empty unless found.
  search_stats stats{};
  std::string_view reason{};  ///< Static text, for `invalid_input` and `limit_reached`.

  /// The number of moves, or `no_path`.
  [[nodiscard]] std::size_t length() const { return path.empty() ? no_path : path.size() - 1; }
  explicit operator bool() const { return status == search_status::found; }
};

namespace detail {

template <class Cost>
Cost unreached_cost() {
  if constexpr (std::floating_point<Cost>) {
    return positive_infinity<Cost>();
  } else {
    return (std::numeric_limits<Cost>::max)();
  }
}

}  // namespace detail

template <class State, class Cost = std::int64_t>
struct cheapest_result : result<State> {
  Cost cost = detail::unreached_cost<Cost>();  ///< Infinity, or the greatest integer, unless found.
};

namespace detail {

constexpr search_stats sum(const search_stats& a, const search_stats& b) {
  return {a.discovered + b.discovered, a.expanded + b.expanded};
}

}  // namespace detail
}  // namespace bfspath
