#pragma once

// The priority queue of a best-first search. It is a radix heap (Ahuja and others, 1990): bucket i
// holds the keys whose highest bit that differs from the last key taken is bit i - 1. Of equal keys
// the newest comes first. A key below the last, which only an inconsistent or weighted heuristic
// gives, goes into a binary heap.

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

template <class Entry>
  requires std::same_as<decltype(Entry::key), std::uint64_t>
class open_list {
 public:
  void clear() {
    buckets_[0].clear();
    for (; in_use_ != 0; in_use_ &= in_use_ - 1) lowest_bucket().clear();
    fallen_.clear();
    last_ = 0;
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool empty() const {
    return in_use_ == 0 && buckets_[0].empty() && fallen_.empty();
  }
  /// The highest key that has been at the top.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t last_key() const { return last_; }

  BFSPATH_DETAIL_INLINE void push(const Entry& entry) {
    if (entry.key < last_) [[unlikely]] {
      return push_fallen(entry);
    }
    add_to_bucket(entry);
  }

  /// The entry with the lowest key. The list must not be empty.
  BFSPATH_DETAIL_INLINE const Entry& top() {
    if (!fallen_.empty()) [[unlikely]] {
      return fallen_.front();
    }
    if (buckets_[0].empty()) spread_lowest_bucket();
    return buckets_[0].back();
  }

  BFSPATH_DETAIL_INLINE Entry pop() {
    const Entry taken = top();
    fallen_.empty() ? buckets_[0].pop_back() : pop_fallen();
    return taken;
  }

 private:
  static constexpr auto comes_later = [](const Entry& a, const Entry& b) { return a.key > b.key; };

  std::vector<Entry>& lowest_bucket() {
    return buckets_[static_cast<std::size_t>(std::countr_zero(in_use_)) + 1];
  }

  BFSPATH_DETAIL_INLINE void add_to_bucket(const Entry& entry) {
    const auto bucket = static_cast<std::size_t>(std::bit_width(entry.key ^ last_));
    buckets_[bucket].push_back(entry);
    in_use_ |= std::uint64_t{bucket != 0} << ((bucket - 1) % 64);
  }

  /// Makes its lowest key the last, which sends each of its entries to a lower bucket.
  BFSPATH_DETAIL_NOINLINE void spread_lowest_bucket() {
    std::vector<Entry>& lowest = lowest_bucket();
    std::uint64_t least = UINT64_MAX;
    for (const Entry& entry : lowest) least = (std::min)(least, entry.key);
    last_ = least;
    const std::uint64_t emptied = in_use_ & (0 - in_use_);
    for (const Entry& entry : lowest) add_to_bucket(entry);
    lowest.clear();
    in_use_ ^= emptied;
  }

  BFSPATH_DETAIL_NOINLINE void push_fallen(Entry entry) {
    fallen_.push_back(entry);
    std::push_heap(fallen_.begin(), fallen_.end(), comes_later);
  }
  BFSPATH_DETAIL_NOINLINE void pop_fallen() {
    std::pop_heap(fallen_.begin(), fallen_.end(), comes_later);
    fallen_.pop_back();
  }

  std::array<std::vector<Entry>, 65> buckets_;
  std::uint64_t in_use_ = 0;  // Bit i - 1 is set if bucket i holds any.
  std::uint64_t last_ = 0;
  std::vector<Entry> fallen_;
};

}  // namespace bfspath::detail
