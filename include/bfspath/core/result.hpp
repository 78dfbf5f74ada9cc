#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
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

  /// The number of moves, or `no_path`.
  [[nodiscard]] std::size_t length() const { return path.empty() ? no_path : path.size() - 1; }
  explicit operator bool() const { return status == search_status::found; }
};

namespace detail {

template <class Cost>
Cost unreached_cost() {
  if constexpr (std::floating_point<Cost>) {
    return infinity<Cost>();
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

/// Why a search stopped; empty while it may go on. Unlike an `std::optional`, it is one word, which
/// stays in a register in the inner loop.
class stop_reason {
 public:
  constexpr stop_reason() = default;
  constexpr stop_reason(search_status status) : status_(status) {}

  constexpr explicit operator bool() const { return status_ != none; }
  constexpr search_status operator*() const { return status_; }
  friend constexpr bool operator==(stop_reason, stop_reason) = default;

 private:
  static constexpr auto none = static_cast<search_status>(-1);  // NOLINT(*EnumCastOutOfRange)

  search_status status_ = none;
};

/// The status of a question with no goal, for which running out of states is the answer.
constexpr search_status survey_status(search_status end) {
  return end == search_status::unreachable ? search_status::found : end;
}

constexpr search_stats sum(const search_stats& a, const search_stats& b) {
  return {a.discovered + b.discovered, a.expanded + b.expanded};
}

}  // namespace detail
}  // namespace bfspath
