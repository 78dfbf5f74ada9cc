#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/hash.hpp"

namespace bfspath {

/// The moves that lead along `path`, found by asking a push function again. Where two moves make
/// one step, it is the first. Empty if a step is no longer legal, or has no label.
template <std::move_constructible Move, class State, detail::neighbors_of<State> Neighbors>
[[nodiscard]] std::optional<std::vector<Move>> moves_along(const std::vector<State>& path,
                                                           Neighbors neighbors) {
  static_assert(detail::push_neighbors<Neighbors, State>,
                "bfspath: moves_along needs labelled moves. Write `neighbors` as "
                "(const State& s, auto&& add), calling add(next, move)");
  std::vector<Move> moves;
  if constexpr (detail::push_neighbors<Neighbors, State>) {
    for (std::size_t step = 1; step < path.size(); ++step) {
      auto sink = [&]<class... Label>(const State& next, Label&&... label) {
        if constexpr (sizeof...(Label) == 1) {
          if (moves.size() < step && detail::default_equal<State>()(next, path[step])) {
            moves.emplace_back(std::forward<Label>(label)...);
          }
        }
      };
      detail::adder<State, decltype(sink)> add(sink);
      neighbors(path[step - 1], add);
      if (moves.size() < step) return std::nullopt;
    }
  }
  return moves;
}

}  // namespace bfspath
