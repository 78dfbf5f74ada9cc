#pragma once

#include <concepts>
#include <limits>
#include <type_traits>
#include <utility>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/numbers.hpp"

namespace bfspath::detail {

/// A search that runs until it has seen everything.
struct no_goal {};

template <class State>
struct state_goal {
  State state;
  bool representable = true;  ///< False for a number that the State cannot hold.
};

template <class Goal>
inline constexpr bool is_state_goal = false;
template <class State>
inline constexpr bool is_state_goal<state_goal<State>> = true;

template <class T>
concept any_number = integer<T> || std::floating_point<T>;

/// Whether the number converts to a State and stays what it was. Between floating types, rounding
/// is what is meant.
template <any_number State, any_number Goal>
constexpr bool is_representable(Goal goal) {
  if constexpr (std::floating_point<Goal>) {
    // Converting what is out of range would be undefined, so that is ruled out first.
    const auto value = static_cast<long double>(goal);
    const auto highest = static_cast<long double>((std::numeric_limits<State>::max)());
    const auto lowest = static_cast<long double>(std::numeric_limits<State>::lowest());
    if constexpr (std::floating_point<State>) {
      return (value >= lowest && value <= highest) || value == value / 2;  // Or infinite.
    } else {
      return value >= lowest && value < highest + 1 &&
             static_cast<Goal>(static_cast<State>(goal)) == goal;
    }
  } else if constexpr (integer<State>) {
    const auto state = static_cast<State>(goal);
    return static_cast<Goal>(state) == goal && (state > State{0}) == (goal > Goal{0});
  } else {
    return true;
  }
}

/// The user's goal as a search takes it: the predicate itself, or a `state_goal`.
template <class State, class Goal>
auto make_goal(Goal goal) {
  if constexpr (goal_predicate<Goal, State>) {
    return goal;
  } else if constexpr (!std::convertible_to<Goal, State> && !c_string<State>) {
    arguments_swapped<State>();
    return no_goal();
  } else if constexpr (any_number<State> && any_number<Goal>) {
    if (!detail::is_representable<State>(goal)) return state_goal<State>{{}, false};
    return state_goal<State>{static_cast<State>(goal)};
  } else {
    return state_goal<State>{static_cast<State>(std::move(goal))};
  }
}

template <class State, class Goal>
using goal_for = decltype(detail::make_goal<State>(std::declval<Goal>()));

/// Whether `fresh`, which `ledger` has just recorded, ends the search. A goal state is matched by
/// the store's own idea of equality.
template <class Goal, class Ledger, class State>
bool meets(Goal& goal, Ledger& ledger, const State& fresh) {
  if constexpr (std::same_as<Goal, no_goal>) {
    return false;
  } else if constexpr (is_state_goal<Goal>) {
    return ledger.is_goal(fresh, goal.state);
  } else {
    return static_cast<bool>(goal(fresh));
  }
}

/// False for a goal state that `ledger` could never hold.
template <class Goal, class Ledger>
bool fits(const Goal& goal, Ledger& ledger) {
  if constexpr (is_state_goal<Goal>) {
    return goal.representable && ledger.accepts(goal.state);
  } else {
    return true;
  }
}

}  // namespace bfspath::detail
