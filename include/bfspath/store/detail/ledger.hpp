#pragma once

// A ledger is a store as a search sees it: visited set and queue in one. It lists states in the
// order of their discovery, and a state's place in that list is its position. Each built-in store
// holds a ledger of its own, and any other store is wrapped in one.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// The position of no state: where a start comes from.
inline constexpr std::size_t nowhere = SIZE_MAX;

enum class admission { known, fresh, full, invalid };

template <class Ledger>
using state_in = typename Ledger::state_type;

template <class Ledger>
concept ledger = requires(Ledger& ledger, const state_in<Ledger>& state, std::size_t position,
                          std::size_t capacity) {
  ledger.clear();
  { ledger.size() } -> std::same_as<std::size_t>;
  { ledger.contains(state) } -> std::same_as<bool>;
  // False for a state that the store has no place for.
  { ledger.accepts(state) } -> std::same_as<bool>;
  // Records a state as reached from a position, unless it holds `capacity` states already.
  { ledger.add(state, position, capacity) } -> std::same_as<admission>;
  // Whether the state just added is the second one, by the store's own idea of equality.
  { ledger.is_goal(state, state) } -> std::same_as<bool>;
  { ledger.at(position) } -> std::convertible_to<const state_in<Ledger>&>;
  // A promise that `at` will not be asked for the earlier ones again.
  ledger.forget_before(position);
};

/// Keeps predecessors in a form of its own, and gives its known states distinct small numbers, by
/// which a search can keep more about them in an array.
template <class Ledger>
concept linking_ledger =
    ledger<Ledger> && requires(const Ledger& ledger, const state_in<Ledger>& state,
                               std::vector<state_in<Ledger>>& trail, std::size_t position) {
      { ledger.is_same(state, state) } -> std::same_as<bool>;
      // Appends a known state and its ancestors.
      ledger.append_trail(state, trail);
      // Either is `nowhere` if there is no such state.
      { ledger.number_of(state) } -> std::same_as<std::size_t>;
      { ledger.parent_number_at(position) } -> std::same_as<std::size_t>;
      { ledger.number_at(position) } -> std::same_as<std::size_t>;
      // To be asked before the others. From then on they only read, so threads can share them.
      { ledger.number_bound() } -> std::same_as<std::size_t>;
    };

/// Has a fixed index for every state that it accepts, known or not.
template <class Ledger>
concept indexing_ledger =
    ledger<Ledger> &&
    requires(const Ledger& ledger, const state_in<Ledger>& state, std::size_t index) {
      // Sets `index`, or is false if the state has none.
      { ledger.locate(state, index) } -> std::same_as<bool>;
      { ledger.index_bound() } -> std::same_as<std::size_t>;
    };

/// A new state that is not listed yet.
template <class State>
struct marked_state {
  marked_state() {}  // Unwritten, since a State need not have a default.
  marked_state(const State& its_state, std::size_t its_index, std::size_t its_origin)
      : state(its_state), index(its_index), from(its_origin) {}

  union {
    State state;
  };
  std::size_t index;
  std::size_t from;
};

/// Copying a larger or a richer state twice costs more than marking saves.
template <class State>
concept light_state = std::is_trivially_copyable_v<State> && sizeof(State) <= 32;

/// Can mark states as seen by their indices, and list them a batch later.
template <class Ledger>
concept marking_ledger = ledger<Ledger> && light_state<state_in<Ledger>> &&
                         requires(Ledger& ledger, const marked_state<state_in<Ledger>>* batch,
                                  std::size_t index, std::size_t count) {
                           { Ledger::most_states } -> std::convertible_to<std::size_t>;
                           // An index is good until the next `add`.
                           { ledger.locate(batch->state, index) } -> std::same_as<bool>;
                           { ledger.is_marked(index) } -> std::same_as<bool>;
                           ledger.mark(index);
                           ledger.unmark(index);
                           ledger.list_marked(batch, count);
                           // Drops the newest from the list, and leaves their marks.
                           ledger.truncate(count);
                         };

/// Finds states by their hashes. Successors can wait in a batch while their slots load.
template <class Ledger>
concept hashing_ledger = ledger<Ledger> && requires(Ledger& ledger, const state_in<Ledger>& state,
                                                    typename Ledger::twin_set& twin) {
  { ledger.wants_batches() } -> std::same_as<bool>;
  ledger.stage(state, nowhere);
  ledger.batch().clear();
  // Lets another set tell states apart as this one does.
  ledger.lend_identity(twin);
};

}  // namespace bfspath::detail
