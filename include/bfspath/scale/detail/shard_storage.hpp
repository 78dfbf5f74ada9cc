#pragma once

// Where a shard keeps its states: what any storage must offer, and the storage in memory.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/result.hpp"
#include "bfspath/store/detail/hash_index.hpp"

namespace bfspath::detail {

/// The same hash that a `state_set` computes for the state.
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
      { storage.batch_size() } -> std::same_as<std::size_t>;
      // Inserts successors, and decrements `room` for each that it finds to be new.
      { storage.admit(messages, goal, room) } -> std::same_as<stop_reason>;
    };

/// Storage within a fixed amount of memory. It learns which successors are new only when it has
/// all of a layer's.
template <class Storage, class State>
concept bounded_storage = shard_storage<Storage, State> && requires(Storage& storage) {
  // Does some of the work of removing duplicates from the layer.
  storage.settle();
  // Roughly how many states `settle` has yet to read. It is 0 only when the layer is complete.
  { storage.unsettled() } -> std::same_as<std::size_t>;
};

/// The most messages in a round: few enough to fit in a core's own cache, and enough to amortise
/// the synchronisation.
inline constexpr std::size_t largest_batch = 16384;

/// Keeps all of a shard's states in one set, which is also the queue.
template <class State>
class memory_storage {
 public:
  [[nodiscard]] search_stats stats() const { return {states_.size(), next_}; }
  [[nodiscard]] std::size_t left_in_layer() const { return layer_end_ - next_; }
  void open_layer() { layer_end_ = states_.size(); }
  [[nodiscard]] const State& next() const { return states_.state(next_); }
  void advance() { ++next_; }
  static std::size_t batch_size() { return largest_batch; }

  /// A state, and the address of its predecessor.
  [[nodiscard]] hashed<State> look_up(std::size_t position) const {
    return {states_.state(position), 0, origins_[position]};
  }

  template <class Goal>
  stop_reason admit(std::span<hashed<State>> messages, Goal& goal, std::size_t& room) {
    constexpr std::size_t look_ahead = 24;
    stop_reason end;
    for (std::size_t at = 0; at < messages.size() && !end; ++at) {
      if (at + look_ahead < messages.size())
        states_.index().prefetch(messages[at + look_ahead].hash);
      end = admit_one(messages[at], goal, room);
    }
    return end;
  }

 private:
  template <class Goal>
  BFSPATH_DETAIL_INLINE stop_reason admit_one(hashed<State>& message, Goal& goal,
                                              std::size_t& room) {
    const insert_outcome outcome =
        states_
            .insert(std::as_const(message.state), no_state, room == 0 ? 0 : SIZE_MAX, message.hash)
            .outcome;
    if (outcome == insert_outcome::full) return store_full;
    if (outcome != insert_outcome::added) return {};
    --room;
    if constexpr (!std::same_as<Goal, no_goal>) {
      origins_.push_back(message.from);
      const State& fresh = states_.state(states_.size() - 1);
      if (detail::meets(goal, states_, fresh)) return succeeded;
    }
    return {};
  }

  state_set<State> states_;
  stable_list<std::size_t> origins_;  // Kept only where a path is wanted.
  std::size_t next_ = 0;
  std::size_t layer_end_ = 0;
};

static_assert(shard_storage<memory_storage<int>, int>);

}  // namespace bfspath::detail
