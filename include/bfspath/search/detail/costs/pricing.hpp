#pragma once

// What moves cost, as the best-first search asks for it.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include "bfspath/search/detail/best_first/costed_moves.hpp"
#include "bfspath/search/detail/costs/cost_keys.hpp"

namespace bfspath::detail {

/// Costs of any type come as 64-bit keys that have the same order.
template <class Prices, class State>
concept pricing = requires(Prices& prices, const State& state, std::uint64_t cost,
                           bool (*visit)(const State&, std::uint64_t)) {
  // Gives each successor with the cost of that move. Returns as `for_each_successor` does.
  { prices.for_each_move(state, visit) } -> std::same_as<bool>;
  { Prices::sum(cost, cost) } -> std::same_as<std::uint64_t>;
  // By how much rounding alone can make two sums differ.
  { Prices::rounding } -> std::convertible_to<std::uint64_t>;
};

template <class Prices, class State>
concept guided_pricing =
    pricing<Prices, State> && requires(Prices& prices, const State& state, std::uint64_t cost) {
      // The cost at which `state` was reached, plus its bound.
      { prices.estimate(state, cost) } -> std::same_as<std::uint64_t>;
    };

/// Calls `visit(next, step)` for each successor, in order. A false ends only a pulled range.
/// Returns as `for_each_successor` does.
template <class State, class Neighbors, class Visit>
BFSPATH_DETAIL_INLINE bool for_each_costed_successor(Neighbors& neighbors, const State& state,
                                                     Visit visit) {
  bool wanted = true;
  auto sink = [visit, &wanted]<class Next>([[maybe_unused]] Next&& next, const auto&... rest)
                  BFSPATH_DETAIL_INLINE_LAMBDA {
                    if constexpr (sizeof...(rest) == 0) {
                      cost_missing<std::remove_cvref_t<Next>>();
                    } else {
                      wanted = visit(std::forward<Next>(next), std::get<0>(std::tie(rest...)));
                    }
                  };
  bool all_kept = true;
  adder<State, decltype(sink), 2> add(sink, all_kept);
  if constexpr (pull_neighbors<Neighbors, State>) {
    for (auto&& edge : neighbors(state)) {
      if constexpr (costed_edge<std::remove_cvref_t<decltype(edge)>, State>) {
        const auto& [next, step] = edge;
        add(next, step);
        if (!wanted) break;
      } else {
        cost_missing<State>();
      }
    }
  } else if constexpr (push_neighbors<Neighbors, State>) {
    neighbors(state, add);
  } else {
    explain_neighbors<Neighbors, State>();
  }
  return all_kept;
}

enum class free_moves { allowed, invalid };

template <cost_type Cost, class Neighbors, free_moves Free = free_moves::allowed>
struct old_costed_moves {
  using keys = cost_keys<Cost>;
  static constexpr std::uint64_t rounding = keys::rounding;

  Neighbors neighbors;
  bool has_rounded_costs = false;  ///< Noted only where ties matter.

  static std::uint64_t sum(std::uint64_t cost, std::uint64_t step) {
    const std::uint64_t total = cost_keys<Cost>::sum(cost, step);
    // A move is free too if rounding leaves nothing of it.
    return Free == free_moves::invalid && total == cost ? no_cost : total;
  }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each_move(const State& from, Visit visit) {
    return detail::for_each_costed_successor(
        neighbors, from,
        [this, visit]<class Next, class Step>(Next&& next, const Step& step)
            BFSPATH_DETAIL_INLINE_LAMBDA {
              if constexpr (check_step<Cost, Step>()) {
                if constexpr (std::floating_point<Step>) {
                  if (is_infinite(step)) return true;
                }
                const std::uint64_t key = cost_keys<Cost>::key_of(step);
                if (Free == free_moves::invalid && key != no_cost)
                  this->has_rounded_costs |= cost_keys<Cost>::looks_rounded(key);
                return visit(std::forward<Next>(next), key);
              } else {
                return false;
              }
            });
  }
};

/// Every move costs 1.
template <class Neighbors>
struct old_unit_moves {
  using keys = cost_keys<std::int64_t>;
  static constexpr std::uint64_t rounding = 0;

  Neighbors neighbors;

  static std::uint64_t sum(std::uint64_t cost, std::uint64_t step) { return cost + step; }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each_move(const State& from, Visit visit) {
    return detail::for_each_successor<after_stop::harmless>(
        neighbors, from, [visit]<class Next>(Next&& next) BFSPATH_DETAIL_INLINE_LAMBDA {
          return visit(std::forward<Next>(next), 1U);
        });
  }
};

template <class Prices, class Bound>
struct with_bound : Prices {
  Bound bound;

  BFSPATH_DETAIL_INLINE std::uint64_t estimate(const auto& state, std::uint64_t cost) {
    return Prices::keys::estimate(cost, bound(state));
  }
};

}  // namespace bfspath::detail
