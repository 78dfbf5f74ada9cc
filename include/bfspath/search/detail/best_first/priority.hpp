#pragma once

// The order in which a best-first search takes states. A priority gives the key of a state that was
// reached at some cost: that cost for Dijkstra's algorithm, and for A* the heuristic on top.

#include <concepts>
#include <functional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/core/detail/maybe_owned.hpp"
#include "bfspath/core/detail/states/parts.hpp"
#include "bfspath/search/detail/best_first/cost.hpp"

namespace bfspath::detail {

/// `max_cost` as a key, or `no_key`. No key is below 0, so there the budget refuses the starts.
template <cost_type Cost>
cost_key max_cost_key(const cost_limits& limit, budget& allowed) {
  if (!limit.max_cost) return no_key;
  if (is_bad_step(*limit.max_cost)) allowed.refuse_all();
  return key_of_cost(clamp_to_cost<Cost>(*limit.max_cost));
}

/// What `with_weight` returns.
template <class Heuristic>
struct weighted_heuristic {
  maybe_owned<Heuristic> unweighted;
  double weight;

  template <class State>
    requires std::invocable<Heuristic&, const State&>
  double operator()(const State& state) const {
    return weight * static_cast<double>((*unweighted)(state));
  }
};

/// The result of `with_weight`, or a `std::ref` to one.
template <class Heuristic>
concept has_weight =
    is_instance<std::remove_cvref_t<std::unwrap_reference_t<Heuristic>>, weighted_heuristic>;

template <has_weight Heuristic>
BFSPATH_DETAIL_INLINE const auto& weighted_in(const Heuristic& heuristic) {
  return static_cast<const std::remove_reference_t<std::unwrap_reference_t<Heuristic>>&>(heuristic);
}

template <class Heuristic>
stop_reason check_weight([[maybe_unused]] const Heuristic& heuristic) {
  if constexpr (has_weight<Heuristic>) {
    const auto& [unweighted, weight] = detail::weighted_in(heuristic);
    if (!is_finite(weight) || weight < 1) return invalid("the weight is below 1, or not finite");
    return detail::check_weight(*unweighted);
  } else {
    return {};
  }
}

struct by_cost {
  static constexpr bool is_guided = false;

  BFSPATH_DETAIL_INLINE static cost_key key(const auto& /*state*/, auto cost) {
    return detail::key_of_cost(cost);
  }
  static stop_reason check() { return {}; }
  static cost_key highest_key(cost_key max_cost) { return max_cost; }
  /// No closed state can be improved anyway.
  static bool reopens() { return false; }
};

template <cost_type Cost, class Heuristic>
class by_estimate {
 public:
  static constexpr bool is_guided = true;

  explicit by_estimate(Heuristic heuristic) : heuristic_(std::move(heuristic)) {}

  /// A weighted key is a `double`, since rounding it to an integer would break the guarantee.
  BFSPATH_DETAIL_INLINE cost_key key(const auto& state, Cost cost) {
    const Cost left = clamp_to_cost<Cost>(estimate(state));
    if (!is_weighted()) return key_of_sum(cost, left);
    return key_of_cost(static_cast<double>(cost) + weight() * static_cast<double>(left));
  }

  /// What the heuristic says is left, with no weight.
  BFSPATH_DETAIL_INLINE auto estimate(const auto& state) {
    if constexpr (has_weight<Heuristic>) {
      return (*detail::weighted_in(heuristic_).unweighted)(state);
    } else {
      return heuristic_(state);
    }
  }

  [[nodiscard]] stop_reason check() const { return detail::check_weight(heuristic_); }

  /// Once the lowest key is above this, no path costs as little as `max_cost`.
  [[nodiscard]] cost_key highest_key(cost_key max_cost) const {
    if (max_cost == no_key) return no_key;
    if (!is_weighted()) return max_cost + rounding<Cost>;
    const auto most = static_cast<double>(cost_of_key<Cost>(max_cost + rounding<Cost>));
    return key_of_cost(weight() * most) + rounding<double>;
  }

  /// Weighted A* keeps its guarantee without reopening (Likhachev, Gordon and Thrun, 2003).
  [[nodiscard]] bool reopens() const { return !is_weighted(); }

 private:
  [[nodiscard]] BFSPATH_DETAIL_INLINE double weight() const {
    if constexpr (has_weight<Heuristic>) return detail::weighted_in(heuristic_).weight;
    return 1;
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_weighted() const { return weight() > 1; }

  Heuristic heuristic_;
};

}  // namespace bfspath::detail
