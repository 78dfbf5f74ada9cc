#pragma once

// Compile errors for common mistakes. The concepts accept these mistakes, so that the compiler
// prints the advice here instead of a list of rejected overloads. Each `static_assert` is in a
// class of its own, so it is reported only once.

#include <concepts>
#include <iterator>
#include <type_traits>

#include "bfspath/core/detail/states/parts.hpp"

namespace bfspath::detail {

template <class>
inline constexpr bool never = false;

template <class State>
struct arguments_swapped {
  static_assert(never<State>,
                "bfspath: the arguments go start, neighbors, goal. `neighbors` must be a function "
                "that gives states, and the goal a state or a predicate");
};

template <class State>
struct too_much_added {
  static_assert(never<State>,
                "bfspath: write add(next) or add(next, move). Make one state of several values, "
                "as in add({row, col}); for moves that have a cost, call cheapest_path");
};

template <class Range>
concept iterable = requires(Range& range) { std::ranges::begin(range) != std::ranges::end(range); };

/// False, with advice, if what a pull function returns is not a range of successors.
template <class Range, class Next, class State>
consteval bool explain_range() {
  if constexpr (std::same_as<Next, State>) {
    return true;
  } else {
    constexpr bool is_one_state = std::same_as<Range, State>;
    constexpr bool has_costs = !std::constructible_from<State, Next> && requires {
      requires std::same_as<parts_of<Next>, type_list<State, std::tuple_element_t<1, Next>>>;
    };
    static_assert(!is_one_state,
                  "bfspath: `neighbors` returns one state, and not a range of them. Write "
                  "`return std::array{next};`, or take auto&& add and call add(next)");
    static_assert(!has_costs,
                  "bfspath: these successors come with costs, which this search does not take. "
                  "Call cheapest_path, or give the states alone");
    return !is_one_state && !has_costs;
  }
}

/// Adjacency lists, in a vector or a map.
template <class Neighbors>
concept table_of_moves = iterable<Neighbors> && composite<element_of<Neighbors>>;

template <class Neighbors>
concept has_neighbors_member = requires(const Neighbors& grid) { grid.neighbors(); };

/// A pull function with no `return`, or a predicate.
template <class Neighbors, class State>
concept gives_no_states = requires(Neighbors& neighbors, const State& state) {
  requires std::is_void_v<decltype(neighbors(state))> ||
               std::same_as<decltype(neighbors(state)), bool>;
};

template <class Neighbors, class State, class Add>
concept changes_its_state =
    std::invocable<Neighbors&, State&> || std::invocable<Neighbors&, State&, Add&>;

/// For what is neither a pull nor a push function.
template <class Neighbors, class State, class Add>
concept mistaken_neighbors =
    has_neighbors_member<Neighbors> || std::convertible_to<Neighbors, State> ||
    table_of_moves<Neighbors> || gives_no_states<Neighbors, State> ||
    (!std::invocable<Neighbors&, const State&> && changes_its_state<Neighbors, State, Add>);

template <class Neighbors, class State>
void explain_neighbors() {
  if constexpr (has_neighbors_member<Neighbors>) {
    static_assert(
        never<State>,
        "bfspath: pass the moves, and not the grid or the puzzle itself. Write grid.neighbors()");
  } else if constexpr (std::convertible_to<Neighbors, State>) {
    arguments_swapped<State>();
  } else if constexpr (table_of_moves<Neighbors>) {
    static_assert(never<State>,
                  "bfspath: `neighbors` is a function, and not the lists themselves. Write "
                  "[&](int node) -> auto& { return lists[node]; }");
  } else if constexpr (!gives_no_states<Neighbors, State>) {
    static_assert(
        never<State>,
        "bfspath: `neighbors` may not change its state. Take it as const State& or by value");
  } else if constexpr (std::is_void_v<std::invoke_result_t<Neighbors&, const State&>>) {
    static_assert(never<State>,
                  "bfspath: `neighbors` returns nothing. Add a `return` of the successors, or take "
                  "a second parameter, auto&& add, and call add(next)");
  } else {
    arguments_swapped<State>();
  }
}

}  // namespace bfspath::detail
