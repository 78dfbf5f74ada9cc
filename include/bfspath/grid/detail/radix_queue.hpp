#pragma once

// A priority queue for 64-bit keys that never fall below the last one taken. An entry is filed
// under the highest base-64 digit in which its key differs from a floor, so keys near the floor
// each have a bucket of their own, as small integer costs do from the start. When those are empty,
// the floor rises to the lowest key in the next bucket, which is dealt out again.
//
// A bucket is a stack of small chunks from one pool, so memory follows the entries held.

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

template <class Entry>
concept keyed_entry = std::same_as<decltype(Entry::key), std::uint64_t>;

struct ignore_entry {
  void operator()(const auto& /*entry*/) const {}
};

template <keyed_entry Entry>
class radix_queue {
 public:
  void clear() {
    spare_ = none;
    for (std::size_t at = chunks_.size(); at-- > 0;) release(static_cast<std::uint32_t>(at));
    in_use_ = {};
    floor_ = size_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The lowest key is no higher. It is the highest of all if there is none.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t next_key_at_most() const {
    if (size_ == 0) return UINT64_MAX;
    unsigned level = 0;
    while (in_use_[level] == 0) ++level;
    const auto digit = static_cast<std::uint64_t>(std::countr_zero(in_use_[level]));
    const unsigned shift = level * digit_bits;
    return ((((floor_ >> shift) & ~std::uint64_t{63}) + digit + 1) << shift) - 1;
  }

  BFSPATH_DETAIL_INLINE void push(Entry&& entry) {
    file(std::move(entry));
    ++size_;
  }

  /// Of the lowest key, the newest as a rule. `foresee(entry)` is told of those whose turn is near.
  template <class Foresee = ignore_entry>
  BFSPATH_DETAIL_INLINE Entry pop(Foresee foresee = {}) {
    if (in_use_[0] == 0) raise_floor(foresee);
    const auto digit = static_cast<unsigned>(std::countr_zero(in_use_[0]));
    std::vector<Entry>& entries = chunks_[tops_[digit]].entries;
    Entry taken = std::move(entries.back());
    entries.pop_back();
    --size_;
    if (entries.empty()) {
      tops_[digit] = release(tops_[digit]);
      if (tops_[digit] == none) in_use_[0] &= in_use_[0] - 1;
    }
    return taken;
  }

  template <class IsStale>
  BFSPATH_DETAIL_NOINLINE void erase_if(IsStale is_stale) {
    for (unsigned level = 0; level < levels; ++level) {
      for (std::uint64_t digits = in_use_[level]; digits != 0; digits &= digits - 1) {
        deal(level, static_cast<unsigned>(std::countr_zero(digits)), is_stale);
      }
    }
  }

 private:
  static constexpr unsigned digit_bits = 6;
  static constexpr unsigned levels = 64 / digit_bits + 1;
  static constexpr std::size_t chunk_size = std::clamp<std::size_t>(1000 / sizeof(Entry), 4, 64);
  static constexpr std::uint32_t none = UINT32_MAX;

  struct chunk {
    std::vector<Entry> entries;
    std::uint32_t below = none;
  };

  BFSPATH_DETAIL_INLINE void file(Entry&& entry) {
    const auto level =
        static_cast<unsigned>(63 - std::countl_zero((entry.key ^ floor_) | 1U)) / digit_bits;
    const auto digit = static_cast<unsigned>(entry.key >> (level * digit_bits)) % 64;
    std::uint32_t& top = tops_[level * 64 + digit];
    const bool in_use = ((in_use_[level] >> digit) & 1U) != 0;
    if (!in_use || chunks_[top].entries.size() == chunk_size) {
      top = acquire(in_use ? top : none);
      in_use_[level] |= std::uint64_t{1} << digit;
    }
    chunks_[top].entries.push_back(std::move(entry));
  }

  std::uint32_t acquire(std::uint32_t below) {
    if (spare_ == none) add_chunk();
    const std::uint32_t taken = spare_;
    spare_ = std::exchange(chunks_[taken].below, below);
    chunks_[taken].entries.reserve(chunk_size);
    return taken;
  }

  BFSPATH_DETAIL_NOINLINE void add_chunk() {
    chunks_.emplace_back();
    spare_ = static_cast<std::uint32_t>(chunks_.size() - 1);
  }

  /// Returns the chunk that lay below it.
  std::uint32_t release(std::uint32_t at) {
    chunks_[at].entries.clear();
    return std::exchange(chunks_[at].below, std::exchange(spare_, at));
  }

  template <class Foresee>
  BFSPATH_DETAIL_NOINLINE void raise_floor(Foresee foresee) {
    unsigned level = 1;
    while (in_use_[level] == 0) ++level;
    const auto digit = static_cast<unsigned>(std::countr_zero(in_use_[level]));
    std::uint64_t lowest = UINT64_MAX;
    std::uint64_t highest = 0;
    for (std::uint32_t at = tops_[level * 64 + digit]; at != none; at = chunks_[at].below) {
      for (const Entry& entry : chunks_[at].entries) {
        lowest = (std::min)(lowest, entry.key);
        highest = (std::max)(highest, entry.key);
        if (chunks_[at].below == none) foresee(entry);
      }
    }
    floor_ = lowest;
    if (lowest != highest) return deal(level, digit, [](const Entry& /*entry*/) { return false; });
    // Equal keys move as they stand.
    in_use_[level] &= in_use_[level] - 1;
    in_use_[0] = std::uint64_t{1} << (lowest % 64);
    tops_[lowest % 64] = tops_[level * 64 + digit];
  }

  /// Empties a bucket, and files its entries anew from the oldest on, which keeps their order.
  template <class IsStale>
  void deal(unsigned level, unsigned digit, const IsStale& is_stale) {
    in_use_[level] &= ~(std::uint64_t{1} << digit);
    std::uint32_t oldest = none;
    for (std::uint32_t at = tops_[level * 64 + digit]; at != none;) {
      at = std::exchange(chunks_[at].below, std::exchange(oldest, at));
    }
    for (std::uint32_t at = oldest; at != none; at = release(at)) {
      // Filing may move the chunks, but not the entries that they own.
      Entry* entry = chunks_[at].entries.data();
      for (Entry* const end = entry + chunks_[at].entries.size(); entry != end; ++entry) {
        is_stale(*entry) ? static_cast<void>(--size_) : file(std::move(*entry));
      }
    }
  }

  std::vector<chunk> chunks_;
  std::array<std::uint32_t, std::size_t{levels} * 64> tops_{};
  std::array<std::uint64_t, levels> in_use_{};  // A bit for each bucket that has entries.
  std::uint32_t spare_ = none;
  std::uint64_t floor_ = 0;
  std::size_t size_ = 0;
};

}  // namespace bfspath::detail
