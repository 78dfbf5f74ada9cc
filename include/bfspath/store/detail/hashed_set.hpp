#pragma once

// Each state is kept once, in the order of discovery. An open-addressed table finds it again: a
// slot holds the state's number plus one in its low bits and, in the bits that numbers do not
// need yet, a piece of its hash, which settles most comparisons without reading the state.

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/states/hash.hpp"
#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/state_table.hpp"

namespace bfspath::detail {

template <class State, class Hash = default_hash<State>, class Equal = equality_for<State, Hash>,
          class Parent = void, class Slot = std::uint32_t>
class hashed_set {
 public:
  using state_type = State;
  static constexpr bool compares_fields = std::same_as<Equal, equality_for<State>>;

  explicit hashed_set(Hash hash = Hash(), Equal equal = Equal())
      : hash_(std::move(hash)), equal_(std::move(equal)) {}

  /// Leaves a table that fits the search just ended: repeating it grows nothing, and clearing
  /// never costs more than that search did.
  void clear() {
    const std::size_t used = size();
    states_.clear();
    batch_.clear();
    if (!slots_.empty()) reset_slots(std::min<std::size_t>(slots_for(used), slots_.size()));
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t size() const { return states_.size(); }
  [[nodiscard]] BFSPATH_DETAIL_INLINE const State& at(std::size_t number) const {
    return states_[number];
  }
  static bool is_in_range(const State& /*state*/) { return true; }
  [[nodiscard]] bool is_same(const State& a, const State& b) const { return equal_(a, b); }
  /// A struct that is hashed by its fields may still say by `==` what a goal is.
  [[nodiscard]] bool is_goal(const State& fresh, const State& goal) const {
    if constexpr (compares_fields) {
      return detail::same_value<sameness::given>(fresh, goal);
    } else {
      return equal_(fresh, goal);
    }
  }
  [[nodiscard]] bool contains(const State& state) const { return number_of(state) != nowhere; }

  [[nodiscard]] std::uint64_t hash_of(const State& state) const {
    return mix(static_cast<std::uint64_t>(hash_(state)));
  }

  [[nodiscard]] std::size_t number_of(const State& state) const {
    if (slots_.empty()) return nowhere;
    return (slots_[probe(state, hash_of(state))] & mask_) - 1;
  }
  static void index_all() {}
  /// A probe is never quick, but its slot can be asked for ahead.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t quick_number_of(const State& state) const {
    prefetch(hash_of(state));
    return nowhere;
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE admitted add(Next&& next, std::size_t from, std::size_t capacity) {
    const std::uint64_t hash = hash_of(next);
    return add(std::forward<Next>(next), hash, from, capacity);
  }
  BFSPATH_DETAIL_INLINE admitted add(hashed<State>&& next, std::size_t capacity) {
    return add(std::move(next.state), next.hash, next.from, capacity);
  }
  template <class Next>
  BFSPATH_DETAIL_INLINE admitted add(Next&& next, std::uint64_t hash, std::size_t from,
                                     std::size_t capacity) {
    if (slots_.empty() && !grow()) return {admission::full};
    std::size_t slot = probe(next, hash);
    if (slots_[slot] != 0) return {admission::known, (slots_[slot] & mask_) - 1};
    if (size() >= capacity) return {admission::full};
    if (is_crowded()) {
      if (!grow()) return {admission::full};
      slot = free_slot(hash);
    }
    states_.push_back(std::forward<Next>(next), from);
    slots_[slot] = static_cast<Slot>(tag(hash) | size());
    return {admission::fresh};
  }

  /// Whether it is new.
  bool insert(const State& state) {
    return add(state, nowhere, SIZE_MAX).outcome == admission::fresh;
  }

  // Inlined by force, or GCC sees a function with no effect and drops the call.
  BFSPATH_DETAIL_INLINE void prefetch(std::uint64_t hash) const {
    if (!slots_.empty()) BFSPATH_DETAIL_PREFETCH(&slots_[home(hash)]);
  }

  [[nodiscard]] bool wants_batches() const { return size() >= states_in_nearest_cache; }
  std::vector<hashed<State>>& batch() { return batch_; }

  template <class Next>
  BFSPATH_DETAIL_INLINE void stage(Next&& next, std::size_t from) {
    const std::uint64_t hash = hash_of(next);
    prefetch(hash);
    batch_.emplace_back(std::forward<Next>(next), hash, from);
  }

 protected:
  [[nodiscard]] bool is_crowded() const { return size() >= slots_.size() / 2; }

  /// For a derived set that finds its states in another way for a while.
  void drop_table() { slots_.clear(); }

  /// Rebuilds a larger table from the list of states. False if a slot could not address it.
  BFSPATH_DETAIL_NOINLINE bool grow() {
    const std::size_t count = slots_for(size() < largest_leap ? 4 * size() : size() + 1);
    if (std::countr_zero(count) > slot_bits) return false;
    reset_slots(count);
    std::array<std::uint64_t, 64> hashes{};
    for (std::size_t first = 0; first < size(); first += hashes.size()) {
      const std::size_t batch = std::min<std::size_t>(hashes.size(), size() - first);
      for (std::size_t i = 0; i < batch; ++i) prefetch(hashes[i] = hash_of(states_[first + i]));
      for (std::size_t i = 0; i < batch; ++i) {
        slots_[free_slot(hashes[i])] = static_cast<Slot>(tag(hashes[i]) | (first + i + 1));
      }
    }
    return true;
  }

  stable_list<State, Parent> states_;

 private:
  static constexpr int slot_bits = std::numeric_limits<Slot>::digits;
  /// Beyond this many, a probe waits for memory unless its slot was asked for ahead.
  static constexpr std::size_t states_in_nearest_cache = 1024;
  /// Rebuilding is most of what a small search pays for its table, so small tables grow fourfold.
  static constexpr std::size_t largest_leap = 32768;

  static std::size_t slots_for(std::size_t states) {
    return std::bit_ceil(std::max<std::size_t>(64, 2 * states));
  }

  [[nodiscard]] std::size_t home(std::uint64_t hash) const {
    return static_cast<std::size_t>(hash >> shift_);
  }
  [[nodiscard]] std::size_t tag(std::uint64_t hash) const {
    return static_cast<Slot>(hash) & ~mask_;
  }

  /// The slot that holds `state`, or the free one where it belongs.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t probe(const State& state,
                                                        std::uint64_t hash) const {
    std::size_t slot = home(hash);
    for (; slots_[slot] != 0; slot = (slot + 1) & mask_) {
      const std::size_t untagged = slots_[slot] ^ tag(hash);
      if (untagged <= mask_ && equal_(states_[untagged - 1], state)) break;
    }
    return slot;
  }

  [[nodiscard]] std::size_t free_slot(std::uint64_t hash) const {
    std::size_t slot = home(hash);
    while (slots_[slot] != 0) slot = (slot + 1) & mask_;
    return slot;
  }

  void reset_slots(std::size_t count) {
    // The old table is never read again, so it goes before the new one comes.
    if (count > slots_.capacity()) slots_ = std::vector<Slot>();
    slots_.assign(count, 0);
    mask_ = count - 1;
    shift_ = 64U - static_cast<unsigned>(std::countr_zero(count));
  }

  std::vector<Slot> slots_;  // A power of two of them, at most half in use; 0 is free.
  std::vector<hashed<State>> batch_;
  std::size_t mask_ = 0;
  unsigned shift_ = 0;
  mutable std::remove_const_t<Hash> hash_;  // A user's function object need not have a const call.
  mutable std::remove_const_t<Equal> equal_;
};

}  // namespace bfspath::detail
