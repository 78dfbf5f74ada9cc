#pragma once

// What a search asks of the table that holds its states. A table gives each new state the next id,
// counting from 0, so it is the visited set and, read in the order of the ids, the queue.
//
// `state_table` is the main one. `store_adapter` makes a table of any other store, and a grid and
// a graph each have one that keeps a smaller mark.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

using state_id = std::size_t;
/// The parent of a start, and the id of a state that is not in a table.
inline constexpr state_id no_state = SIZE_MAX;

/// An id as it is stored. A table that stores ids is full before they outgrow this.
using short_id = std::uint32_t;

constexpr state_id widen(short_id id) { return id == UINT32_MAX ? no_state : id; }

enum class insert_outcome { known, added, full, out_of_range };

struct insertion {
  insert_outcome outcome;
  state_id id = no_state;  ///< Of an added state, and of a known one if the table can find ids.
};

template <class Table>
using state_in = typename Table::state_type;

/// Cheap enough to be copied at every step.
template <class State>
concept light_state = std::is_trivially_copyable_v<State> && sizeof(State) <= 32;

/// A copy of a light state, which can stay in registers, and a reference to any other.
template <class State>
using copy_or_ref = std::conditional_t<light_state<State>, const State, const State&>;

template <class Table>
concept table = requires(Table& table, const state_in<Table>& state, state_id id, std::size_t n) {
  table.clear();
  { table.size() } -> std::same_as<std::size_t>;
  { table.state(id) } -> std::convertible_to<const state_in<Table>&>;
  // Adds a new state with its parent's id, unless the table already holds `n` states.
  { table.insert(state, id, n) } -> std::same_as<insertion>;
  { table.contains(state) } -> std::same_as<bool>;
  { table.is_in_range(state) } -> std::same_as<bool>;
  // Whether the first state, which was just added, matches the second.
  { table.is_goal(state, state) } -> std::same_as<bool>;
  // A promise that `state` will not be called with a lower id.
  table.forget_before(id);
};

/// The state that was just moved from `given` into the table. A light one is still in `given`.
template <table Table>
BFSPATH_DETAIL_INLINE decltype(auto) just_inserted([[maybe_unused]] const Table& table,
                                                   [[maybe_unused]] state_id id,
                                                   [[maybe_unused]] const state_in<Table>& given) {
  if constexpr (light_state<state_in<Table>>) {
    return given;  // NOLINT(bugprone-return-const-ref-from-parameter)
  } else {
    return table.state(id);
  }
}

}  // namespace bfspath::detail
