#pragma once

#include <concepts>
#include <optional>
#include <type_traits>

#include "bfspath/core/detail/successors.hpp"

namespace bfspath {

/// Remembers which states were seen. Both inserts return true when the state is new.
template <class Store, class State>
concept visited_store = requires(Store& store, const State& state) {
  store.clear();
  { store.insert_start(state) } -> std::convertible_to<bool>;
  { store.insert(state, state) } -> std::convertible_to<bool>;
  { store.contains(state) } -> std::convertible_to<bool>;
};

/// Also remembers where each state came from. `predecessor` is empty for a start.
template <class Store, class State>
concept predecessor_store =
    visited_store<Store, State> && requires(Store& store, const State& state) {
      { store.predecessor(state) } -> std::convertible_to<std::optional<State>>;
      requires detail::is_instance<std::remove_cvref_t<decltype(store.predecessor(state))>,
                                   std::optional>;
    };

namespace detail {

/// `(const State&)` returning a range of states, or `(const State&, auto&& add)`. This concept and
/// those below also accept common mistakes, such as a string literal, so that a `static_assert` can
/// explain them.
template <class Neighbors, class State>
concept neighbors_of =
    c_string<State> || pull_neighbors<Neighbors, State> || push_neighbors<Neighbors, State> ||
    mistaken_neighbors<Neighbors, State, any_adder<State>>;

/// A store, or a class close enough to one that a `static_assert` can say what it lacks.
template <class Store, class State>
concept store_of = visited_store<Store, State> ||
                   (!std::invocable<Store&, const State&> && (requires(Store& store, const State& state) { store.contains(state); } ||
                    requires(Store& store, const State& state) { store.insert_start(state); }));

template <class Goal, class State>
concept goal_predicate = !std::same_as<Goal, State> && requires(Goal& goal, const State& state) {
  static_cast<bool>(goal(state));
};

template <class Goal, class State>
concept mistaken_goal = pull_neighbors<Goal, State> || push_neighbors<Goal, State>;

/// A state, or a predicate on states.
template <class Goal, class State>
concept goal_of = c_string<State> || goal_predicate<Goal, State> ||
                  std::convertible_to<Goal, State> || mistaken_goal<Goal, State>;

template <class Bound, class State>
concept bound_of =
    std::is_arithmetic_v<std::remove_cvref_t<std::invoke_result_t<Bound&, const State&>>>;

}  // namespace detail
}  // namespace bfspath
