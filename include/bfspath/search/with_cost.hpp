#pragma once

#include <concepts>
#include <utility>

#include "bfspath/core/concepts.hpp"

namespace bfspath {
namespace detail {

template <class Neighbors, class CostOf>
class priced_neighbors {
 public:
  priced_neighbors(Neighbors neighbors, CostOf cost)
      : neighbors_(std::move(neighbors)), cost_(std::move(cost)) {}

  template <class State, class Add>
    requires neighbors_of<Neighbors, State> && std::invocable<CostOf&, const State&, const State&>
  BFSPATH_DETAIL_INLINE void operator()(const State& from, Add&& add) const {
    auto priced = [&]<class Next, class... Move>(Next&& next, Move&&... move)
                      BFSPATH_DETAIL_INLINE_LAMBDA {
                        const auto step = cost_(from, std::as_const(next));
                        add(std::forward<Next>(next), step, std::forward<Move>(move)...);
                        return true;
                      };
    bool all_fit = true;
    if constexpr (pull_neighbors<Neighbors, State> || !push_neighbors<Neighbors, State>) {
      all_fit = detail::for_each_successor(neighbors_, from, priced);
    } else {
      adder<State, decltype(priced)> add_priced(priced, all_fit);
      neighbors_(from, add_priced);
    }
    if constexpr (requires { add.note_loss(); }) {
      if (!all_fit) add.note_loss();
    }
  }

 private:
  mutable Neighbors neighbors_;  // A user's function object need not have a const call.
  mutable CostOf cost_;
};

}  // namespace detail

/// A push function that gives the moves of `neighbors`, with their labels, each at `cost(from,
/// to)`.
template <std::move_constructible Neighbors, std::move_constructible CostOf>
[[nodiscard]] detail::priced_neighbors<Neighbors, CostOf> with_cost(Neighbors neighbors,
                                                                    CostOf cost) {
  return {std::move(neighbors), std::move(cost)};
}

}  // namespace bfspath
