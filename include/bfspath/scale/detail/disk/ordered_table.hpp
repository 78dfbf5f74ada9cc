#pragma once

// A set for the states of one range of hashes. A state's home slot rises with its hash, and each
// run of slots is kept sorted, so the whole table is in the order of the hashes with no sorting.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <utility>

#include "bfspath/scale/detail/disk/file.hpp"
#include "bfspath/scale/detail/shard_storage.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

/// The hashes that begin with the same `bits` bits as `first`.
struct hash_range {
  /// The table uses the other two bits as flags.
  static constexpr unsigned most_bits = 62;

  std::uint64_t first = 0;
  unsigned bits = 0;

  [[nodiscard]] std::uint64_t last() const { return first | UINT64_MAX >> bits; }
  /// In which of `parts` equal parts of the range a hash lies.
  [[nodiscard]] std::size_t part_of(std::uint64_t hash, std::size_t parts) const {
    return pick(hash << bits, parts);
  }
};

/// What states are ordered by.
template <class State>
BFSPATH_DETAIL_INLINE std::uint64_t order_key(const State& state) {
  return detail::mixed_hash(state) & ~(UINT64_MAX >> hash_range::most_bits);
}

template <class State>
class ordered_table {
 public:
  explicit ordered_table(std::size_t bytes)
      : capacity_(std::clamp<std::size_t>(bytes / sizeof(slot) / slots_each, 16, 1U << 30U)) {}

  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  /// Empties the table, and sizes it for up to `states` states.
  void reset(hash_range range, std::size_t states) {
    range_ = range;
    room_ = std::min<std::size_t>(states, capacity_);
    homes_ = slots_each * room_ + 1;
    end_ = homes_ + std::min<std::size_t>(room_, longest_overhang);
    // Growing geometrically limits heap fragmentation.
    if (end_ >= slots_.size()) {
      slots_.reserve(std::min<std::size_t>(2 * end_, slots_each * capacity_ + longest_overhang) +
                     2);
    }
    for (std::size_t at = 0; at <= end_; ++at) slots_[at].key = vacant;
  }

  BFSPATH_DETAIL_INLINE void prefetch(const State& state) const {
    BFSPATH_DETAIL_PREFETCH(&slots_[range_.part_of(detail::order_key(state), homes_)]);
  }

  /// False if there is no room.
  BFSPATH_DETAIL_INLINE bool insert(const State& state) {
    slot carried;  // NOLINT(*member-init)
    carried.key = detail::order_key(state);
    slot* at = find(carried.key, state);
    if (at->key == carried.key) return true;
    if (room_ == 0) return false;
    --room_;
    std::memcpy(carried.bytes.data(), std::addressof(state), sizeof(State));
    for (; at->key != vacant; ++at) std::swap(carried, *at);
    *at = carried;
    return at != &slots_[end_];
  }

  /// Leaves a state out of `for_each`. Nothing may be inserted afterwards.
  BFSPATH_DETAIL_INLINE void strike(std::uint64_t key, const State& state) {
    slot* const at = find(key, state);
    at->key |= at->key == key ? struck : 0;
  }

  /// Visits the states in key order. The table must be reset afterwards.
  void for_each(auto visit) {
    std::size_t kept = 0;
    for (std::size_t at = 0, end = end_; at < end; ++at) {  // With no branch to mispredict.
      const slot next = slots_[at];
      slots_[kept] = next;
      kept += static_cast<std::size_t>(~next.key & struck);
    }
    for (std::size_t at = 0; at < kept; ++at) visit(load_state<State>(slots_[at].bytes.data()));
  }

 private:
  struct slot {
    std::uint64_t key;
    std::array<char, sizeof(State)> bytes;
  };

  static constexpr std::uint64_t struck = 1;
  static constexpr std::uint64_t vacant = UINT64_MAX;  // Above every key, and counts as struck.
  static constexpr std::size_t slots_each = 2;
  /// A run cannot wrap round, so there are slots past the last home, and then a vacant one.
  static constexpr std::size_t longest_overhang = 64;

  /// The slot that holds `state`, or else the first with a greater key.
  BFSPATH_DETAIL_INLINE slot* find(std::uint64_t key, const State& state) {
    slot* at = &slots_[range_.part_of(key, homes_)];
    while (at->key < key) ++at;
    for (; at->key <= (key | struck); ++at) {
      if (equality_for<State>()(load_state<State>(at->bytes.data()), state)) break;
    }
    return at;
  }

  std::size_t capacity_;
  raw_array<slot> slots_;
  hash_range range_;
  std::size_t room_ = 0;
  std::size_t homes_ = 0;
  std::size_t end_ = 0;
};

}  // namespace bfspath::detail
