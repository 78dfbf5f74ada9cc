#pragma once

// An index by open addressing, at most half full. A slot's bias is part of the state's hash, in the
// high bits that ids do not need yet. That settles most comparisons without reading the state.
//
// The states are the caller's: `states[id]` gives one, and `states.size()` their number.

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/maybe_owned.hpp"
#include "bfspath/core/detail/states/hash.hpp"
#include "bfspath/store/detail/state_table.hpp"

namespace bfspath::detail {

template <class State, class Hash = default_hash<State>, class Equal = equality_for<State, Hash>>
class hash_index {
 public:
  static constexpr bool compares_fields = std::same_as<Equal, equality_for<State>>;

  explicit hash_index(Hash hash = Hash(), Equal equal = Equal())
      : hash_(std::move(hash)), equal_(std::move(equal)) {}

  /// Leaves just enough slots for a search of the same size, so clearing never costs more than the
  /// last search did.
  void clear(std::size_t used) {
    if (!slots_.empty()) reset((std::min)(slot_count_for(used + 1), slots_.size()));
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t hash_of(const State& state) const {
    return mix(static_cast<std::uint64_t>((*hash_)(state)));
  }
  // Inlined by force, or GCC sees a function with no effect and drops the call.
  BFSPATH_DETAIL_INLINE void prefetch(std::uint64_t hash) const {
    if (!slots_.empty()) BFSPATH_DETAIL_PREFETCH(&slots_[home(hash)]);
  }
  /// Whether the slots have outgrown the nearest cache, so that prefetching pays.
  [[nodiscard]] static bool wants_batches(std::size_t states) { return states >= 1024; }

  /// The state's slot, or the free one where it belongs.
  BFSPATH_DETAIL_INLINE index_slot slot_for(const State& state, const auto& states,
                                            std::uint64_t hash) {
    if (is_crowded(states.size())) [[unlikely]] {
      rebuild(states);
    }
    return {&slots_[probe(state, states, hash)], tag(hash)};
  }
  BFSPATH_DETAIL_INLINE index_slot slot_for(const State& state, const auto& states) {
    return slot_for(state, states, hash_of(state));
  }

  [[nodiscard]] state_id find(const State& state, const auto& states) const {
    if (slots_.empty()) return no_state;
    const std::uint64_t hash = hash_of(state);
    return index_slot::id_in(slots_[probe(state, states, hash)], tag(hash));
  }

  static bool is_in_range(const State& /*state*/) { return true; }
  [[nodiscard]] bool is_same(const State& a, const State& b) const { return (*equal_)(a, b); }
  /// A struct that is hashed by its fields may still say by `==` what a goal is.
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_goal(const State& state, const State& goal) const {
    if constexpr (compares_fields) {
      return detail::same_value<sameness::given>(state, goal);
    } else {
      return is_same(state, goal);
    }
  }

  [[nodiscard]] bool is_crowded(std::size_t states) const { return states >= slots_.size() / 2; }

  /// Indexes all of `states` anew, with room for more. Of two that are equal, the later is kept.
  BFSPATH_DETAIL_NOINLINE void rebuild(const auto& states) {
    // Rebuilding is most of what a small search pays for its index, so small ones grow fourfold.
    const std::size_t count = states.size();
    reset(slot_count_for(count < 32768 ? 4 * count : count + 1));
    std::array<std::uint64_t, 64> hashes{};
    for (state_id first = 0; first < count; first += hashes.size()) {
      const std::size_t batch = (std::min)(hashes.size(), count - first);
      for (std::size_t i = 0; i < batch; ++i) prefetch(hashes[i] = hash_of(states[first + i]));
      for (std::size_t i = 0; i < batch; ++i) {
        const std::size_t slot = probe(states[first + i], states, hashes[i]);
        index_slot{&slots_[slot], tag(hashes[i])}.assign(first + i);
      }
    }
  }

 private:
  static std::size_t slot_count_for(std::size_t states) {
    return std::bit_ceil(std::max<std::size_t>(64, 2 * states));
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t home(std::uint64_t hash) const {
    return static_cast<std::size_t>(hash >> shift_);
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t tag(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash) & ~mask_;
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t probe(const State& state, const auto& states,
                                                        std::uint64_t hash) const {
    std::size_t slot = home(hash);
    for (; slots_[slot] != slot_value::zero; slot = (slot + 1) & mask_) {
      const std::size_t untagged = static_cast<std::size_t>(slots_[slot]) ^ tag(hash);
      if (untagged <= mask_ && is_same(states[untagged - 1], state)) break;
    }
    return slot;
  }

  void reset(std::size_t count) {
    // The old slots are never read again, so they are freed before the new ones are made.
    if (count > slots_.capacity()) slots_ = std::vector<slot_value>();
    slots_.assign(count, slot_value::zero);
    mask_ = count - 1;
    shift_ = 64U - static_cast<unsigned>(std::countr_zero(count));
  }

  std::vector<slot_value> slots_;  // None, or a power of two of them.
  std::size_t mask_ = 0;
  unsigned shift_ = 0;
  maybe_owned<std::remove_const_t<Hash>> hash_;
  maybe_owned<std::remove_const_t<Equal>> equal_;
};

/// A hash set that numbers its states.
template <class State, class Hash = default_hash<State>>
using state_set = state_table<State, hash_index<State, Hash>, void>;

}  // namespace bfspath::detail
