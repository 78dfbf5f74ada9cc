#pragma once

// What the best-first loop asks of its callers.

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace bfspath::detail {

/// What moves cost. Costs of any type come as 64-bit keys that have the same order, and one that is
/// invalid input as `no_cost`.
template <class Prices, class State>
concept pricing = requires(Prices& prices, const State& state, std::uint64_t cost,
                           bool (*visit)(const State&, std::uint64_t)) {
  // Gives each successor with the cost of that move. A push function's go on after a false.
  // Returns false if it left out one that a State cannot hold.
  { prices.for_each_move(state, visit) } -> std::same_as<bool>;
  { Prices::sum(cost, cost) } -> std::same_as<std::uint64_t>;
  // What `max_depth` is compared with.
  { Prices::depth_of(cost) } -> std::same_as<std::size_t>;
};

template <class Prices, class State>
concept guided_pricing =
    pricing<Prices, State> && requires(Prices& prices, const State& state, std::uint64_t cost) {
      // No path through `state`, reached at `cost`, is cheaper.
      { prices.estimate(state, cost) } -> std::same_as<std::uint64_t>;
      // By how much rounding alone can make two estimates differ.
      { Prices::rounding } -> std::convertible_to<std::uint64_t>;
    };

}  // namespace bfspath::detail
