#pragma once

#include <chrono>
#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>

#include "bfspath/core/result.hpp"

namespace bfspath {

struct cost_limits;

/// All off by default. The first two give `limit_reached` only when they refuse a new state.
/// Members may be added at the end.
struct limits {
  std::optional<std::size_t> max_depth{}, max_states{};
  std::optional<std::chrono::steady_clock::time_point> deadline{};  ///< Gives `limit_reached`.
  std::function<bool(const search_stats&)> should_stop{};           ///< Gives `cancelled`.
  /// Called with the depth and size of each complete layer, on the calling thread.
  std::function<void(std::size_t depth, std::size_t size)> on_layer{};

  /// Exists only to give a helpful compile error, as does the conversion in `cost_limits`.
  template <std::same_as<cost_limits> Other>
  operator Other() const {
    static_assert(!std::same_as<Other, cost_limits>,
                  "bfspath: a search by cost takes cost_limits, and not limits. Write "
                  "cost_limits{.max_cost = ...} or cost_limits{.max_states = ...}");
    return {};
  }
};

/// The limits of a search by cost. Members may be added at the end.
struct cost_limits {
  std::optional<double> max_cost{};  ///< What costs more is left out, which gives `limit_reached`.
  std::optional<std::size_t> max_states{};
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  std::function<bool(const search_stats&)> should_stop{};

  template <std::same_as<limits> Other>
  operator Other() const {
    static_assert(!std::same_as<Other, limits>,
                  "bfspath: a search that counts moves takes limits, and not cost_limits. Write "
                  "limits{.max_depth = ...} or limits{.max_states = ...}");
    return {};
  }
};

}  // namespace bfspath
