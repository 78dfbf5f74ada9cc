#pragma once

// A ledger is a store as a search sees it. It gives each state a number when it first meets it,
// counting from 0, so it is both the visited set and the queue. Whatever else a search knows of a
// state, such as its cost or its depth, is a plain array by that number.
//
// Some ledgers find a state by its place: an index into an array, which the state alone decides.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "bfspath/store/detail/table.hpp"

namespace bfspath::detail {

/// The number of no state: where a start comes from.
inline constexpr std::size_t nowhere = SIZE_MAX;

/// A ledger that keeps parents is full before its numbers outgrow this.
using short_number = std::uint32_t;

enum class admission { known, fresh, full, invalid };

struct admitted {
  admission outcome;
  std::size_t number = nowhere;  ///< Of a known state, where finding it has told that.
};

template <class Ledger>
concept ledger = requires(Ledger& ledger, const state_in<Ledger>& state, std::size_t number,
                          std::size_t capacity) {
  ledger.clear();
  { ledger.size() } -> std::same_as<std::size_t>;
  { ledger.at(number) } -> std::convertible_to<const state_in<Ledger>&>;
  { ledger.contains(state) } -> std::same_as<bool>;
  // False for a state that the store has no place for.
  { ledger.is_in_range(state) } -> std::same_as<bool>;
  // Records a state with its parent, unless it holds `capacity` states already.
  { ledger.add(state, number, capacity) } -> std::same_as<admitted>;
  // Whether the state just added is the second one, by the store's own idea of equality.
  { ledger.is_goal(state, state) } -> std::same_as<bool>;
  // A promise that `at` will not be asked for the earlier ones again.
  ledger.forget_before(number);
};

/// Finds the number of a state, and its parent.
template <class Ledger>
concept linking_ledger =
    ledger<Ledger> && requires(Ledger& ledger, const state_in<Ledger>& state,
                               std::vector<state_in<Ledger>>& trail, std::size_t number) {
      { ledger.is_same(state, state) } -> std::same_as<bool>;
      // Appends a known state and its ancestors.
      ledger.append_trail(state, trail);
      // Either is `nowhere` if there is no such state.
      { ledger.number_of(state) } -> std::same_as<std::size_t>;
      { ledger.parent_of(number) } -> std::same_as<std::size_t>;
      // From then until the next `add`, those two only read, so threads can share them.
      ledger.index_all();
    };

/// Can give a state another parent, as a search by cost needs.
template <class Ledger>
concept relinking_ledger =
    linking_ledger<Ledger> &&
    requires(Ledger& ledger, const state_in<Ledger>& state, std::size_t number) {
      // The state takes the place of its twin, since it is the one that the new parent leads to.
      ledger.relink(number, state, number);
      // After `index_all`: `number_of` where that needs no branch, and else `nowhere`.
      { ledger.quick_number_of(state) } -> std::same_as<std::size_t>;
    };

/// Has a short way to add a state by its place.
template <class Ledger>
concept placing_ledger =
    ledger<Ledger> && requires(Ledger& ledger, const state_in<Ledger>& state, std::size_t number) {
      // Until the next `add`, `try_add` keeps within so many states.
      ledger.set_room(number);
      // True if the state is known, or has been added. False, with nothing done, if it needs `add`.
      // It is given the parent too, and the parent's number.
      { ledger.try_add(state, state, number) } -> std::same_as<bool>;
      // For one that `try_add` has added.
      ledger.drop_newest();
    };

/// Finds states by their hashes. Successors can wait in a batch while their slots load.
template <class Ledger>
concept hashing_ledger = ledger<Ledger> && requires(Ledger& ledger, const state_in<Ledger>& state) {
  { ledger.wants_batches() } -> std::same_as<bool>;
  ledger.stage(state, nowhere);
  ledger.batch().clear();
};

}  // namespace bfspath::detail
