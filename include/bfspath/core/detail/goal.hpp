#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/states/conversion.hpp"
#include "bfspath/core/detail/stop_reason.hpp"

namespace bfspath::detail {

/// The goal of a search that visits every reachable state.
struct no_goal {};

template <class State>
struct state_goal {
  State state;
  bool representable = true;  ///< False if what was given is more than a State can hold.
};

template <class Goal>
inline constexpr bool is_state_goal = false;
template <class State>
inline constexpr bool is_state_goal<state_goal<State>> = true;

/// The user's goal as a search takes it: the predicate itself, or a `state_goal`.
template <class State, class Goal>
auto make_goal(Goal goal) {
  if constexpr (goal_predicate<Goal, State>) {
    return goal;
  } else if constexpr (!std::convertible_to<Goal, State>) {
    if constexpr (!c_string<State>) arguments_swapped<State>();
    return no_goal();
  } else {
    // Check first, since converting a number that does not fit may be undefined.
    const bool is_kept = detail::keeps_value<State>(goal);
    if constexpr (std::default_initializable<State>) {
      if (!is_kept) return state_goal<State>{State(), false};
    }
    return state_goal<State>{detail::as_state<State>(std::move(goal)), is_kept};
  }
}

template <class State, class Goal>
using goal_for = decltype(detail::make_goal<State>(std::declval<Goal>()));

/// Whether `fresh`, which `table` has just recorded, ends the search. A goal state is matched by
/// the store's own equality.
template <class Goal, class Table, class State>
BFSPATH_DETAIL_INLINE bool meets(Goal& goal, Table& table, const State& fresh) {
  if constexpr (std::same_as<Goal, no_goal>) {
    return false;
  } else if constexpr (is_state_goal<Goal>) {
    return table.is_goal(fresh, goal.state);
  } else {
    return static_cast<bool>(goal(fresh));
  }
}

/// Refuses a goal state that `table` could never hold.
template <class Goal, class Table>
stop_reason check_goal([[maybe_unused]] const Goal& goal, [[maybe_unused]] Table& table) {
  if constexpr (is_state_goal<Goal>) {
    if (!goal.representable) return unfit_goal;
    if (!table.is_in_range(goal.state)) return invalid("the goal is outside the store's range");
  }
  return {};
}

}  // namespace bfspath::detail
