#pragma once

// A priority queue for keys that hold a cost above a number of moves, where each key pushed is the
// last one taken plus a move and a cost of 0 or 1. Those of either kind then come in rising order,
// so two plain queues hold them, and the lowest is at the front of one.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/search/detail/radix_queue.hpp"

namespace bfspath::detail {

inline constexpr unsigned move_bits = 32;

/// A queue in two vectors, of which one is read while the other is written.
template <keyed_entry Entry>
class entry_line {
 public:
  void clear() {
    if (std::exchange(swapped_, false)) leaving_.swap(coming_);  // Each keeps its part next time.
    leaving_.clear();
    coming_.clear();
    front_ = 0;
  }

  BFSPATH_DETAIL_INLINE void push(Entry&& entry) { coming_.push_back(std::move(entry)); }

  /// The highest key if there is no entry.
  BFSPATH_DETAIL_INLINE std::uint64_t front_key() {
    if (front_ == leaving_.size()) {
      if (coming_.empty()) return UINT64_MAX;
      leaving_.clear();
      leaving_.swap(coming_);
      swapped_ = !swapped_;
      front_ = 0;
    }
    return leaving_[front_].key;
  }

  /// After `front_key`.
  BFSPATH_DETAIL_INLINE Entry pop() { return std::move(leaving_[front_++]); }

 private:
  std::vector<Entry> leaving_;
  std::vector<Entry> coming_;
  std::size_t front_ = 0;
  bool swapped_ = false;
};

template <keyed_entry Entry>
class zero_one_queue {
 public:
  void clear() {
    for (entry_line<Entry>& line : lines_) line.clear();
    size_ = cost_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  bool has_more_at(std::uint64_t key) {
    return (std::min)(lines_[0].front_key(), lines_[1].front_key()) == key;
  }

  BFSPATH_DETAIL_INLINE void push(Entry&& entry) {
    lines_[static_cast<std::size_t>((entry.key >> move_bits) - cost_)].push(std::move(entry));
    ++size_;
  }

  BFSPATH_DETAIL_INLINE Entry pop() {
    Entry taken =
        lines_[static_cast<std::size_t>(lines_[1].front_key() < lines_[0].front_key())].pop();
    --size_;
    cost_ = taken.key >> move_bits;
    return taken;
  }

  /// No state is offered more than twice, so there is nothing to sweep.
  static void erase_if(auto /*is_stale*/) {}

 private:
  std::array<entry_line<Entry>, 2> lines_;  // Of the free moves, and of the dear ones.
  std::size_t size_ = 0;
  std::uint64_t cost_ = 0;
};

}  // namespace bfspath::detail
