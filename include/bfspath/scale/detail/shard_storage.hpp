#pragma once

// What a shard asks of the place where its states are kept.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/result.hpp"
#include "bfspath/store/detail/hashed_set.hpp"

namespace bfspath::detail {

/// The hash that a `hashed_set` takes a state's to be.
template <class State>
BFSPATH_DETAIL_INLINE std::uint64_t mixed_hash(const State& state) {
  return mix(default_hash<State>()(state));
}

/// Scales the high half of a hash to a number below `count`.
constexpr std::size_t pick(std::uint64_t hash, std::size_t count) {
  return static_cast<std::size_t>((hash >> 32U) * count >> 32U);
}

template <class Storage, class State>
concept shard_storage =
    requires(Storage& storage, std::span<hashed<State>> messages, no_goal goal, std::size_t room) {
      { storage.stats() } -> std::same_as<search_stats>;
      // Makes the states that were discovered since the last call the ones to expand.
      storage.open_layer();
      { storage.left_in_layer() } -> std::same_as<std::size_t>;
      // The state to expand, which stays valid until `advance`.
      { storage.next() } -> std::convertible_to<State>;
      storage.advance();
      // How many messages are worth sending.
      { storage.full_post() } -> std::same_as<std::size_t>;
      // Takes in successors, and lowers `room` for each that it finds to be new.
      { storage.admit(messages, goal, room) } -> std::same_as<stop_reason>;
    };

/// Storage within a fixed amount of memory. It learns which successors are new only when it has
/// all of a layer's.
template <class Storage, class State>
concept bounded_storage = shard_storage<Storage, State> && requires(Storage& storage) {
  // Does some of the work of removing duplicates from the layer.
  storage.settle();
  // About how many states that has yet to read. It is 0 only when the layer is whole.
  { storage.unsettled() } -> std::same_as<std::size_t>;
};

/// A post of this many messages stays in a core's own cache, and makes a round worth its waits.
inline constexpr std::size_t largest_post = 16384;

}  // namespace bfspath::detail
