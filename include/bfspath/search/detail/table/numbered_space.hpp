#pragma once

// The state space of a distance table: the moves, and the numbering of states in both directions.

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/maybe_owned.hpp"
#include "bfspath/core/detail/successors.hpp"
#include "bfspath/store/detail/dense_index.hpp"

namespace bfspath::detail {

template <class StateOf, class State>
concept state_function =
    std::constructible_from<State, std::invoke_result_t<StateOf&, std::size_t>>;

/// A user's moves, seen as moves between numbers. `no_state` stands for a state that has none.
template <class State, class Neighbors, class IndexOf, class StateOf>
struct numbered_space {
  using state = State;

  maybe_owned<Neighbors> neighbors;
  state_numbering<State, IndexOf> number;
  maybe_owned<StateOf> state_of;

  [[nodiscard]] State state_at(std::size_t index) const {
    return static_cast<State>(std::invoke(*state_of, index));
  }

  /// Calls `visit(index)` for each successor, until it returns false.
  template <class Visit>
  BFSPATH_DETAIL_INLINE void for_each_target(const State& from, Visit visit) const {
    const auto visit_number = [&](const State& next) { return visit(number(next)); };
    if (!detail::for_each_successor(*neighbors, from, visit_number)) visit(no_state);
  }

  /// The first successor whose number is `wanted`, as `neighbors` gave it. Where states share a
  /// number, `state_at` might give another.
  template <class Wanted>
  [[nodiscard]] std::optional<State> find_successor(const State& from, Wanted wanted) const {
    std::optional<State> match;
    detail::for_each_successor(*neighbors, from, [&]<class Next>(Next&& next) {
      const std::size_t to = number(next);
      if (to != no_state && wanted(to)) match.emplace(std::forward<Next>(next));
      return !match;
    });
    return match;
  }

  /// The first successor's number that is `wanted`.
  template <class Wanted>
  [[nodiscard]] std::size_t find_target(std::size_t from, Wanted wanted) const {
    std::size_t match = no_state;
    for_each_target(state_at(from), [&](std::size_t to) {
      if (to != no_state && wanted(to)) match = to;
      return match == no_state;
    });
    return match;
  }

  [[nodiscard]] bool has_move(std::size_t from, std::size_t to) const {
    return find_target(from, [to](std::size_t target) { return target == to; }) != no_state;
  }
};

}  // namespace bfspath::detail
