#pragma once

// A bucket queue for integer keys. A new key must be at least the last key taken, and less than
// that key plus the size of the ring. Each bucket is a linked stack, and all share one pool.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

template <std::size_t Size, class Item>
  requires(std::has_single_bit(Size) && Size >= 64)
class bucket_ring {
 public:
  void clear() {
    tops_.fill(0);
    in_use_.fill(0);
    size_ = spare_ = 0;
    fresh_ = 1;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool has(std::uint64_t bucket) const { return tops_[bucket % Size] != 0; }

  BFSPATH_DETAIL_INLINE void push(std::uint64_t bucket, Item item) {
    if (spare_ == 0) [[unlikely]] {
      add_spare();
    }
    const link_number taken = spare_;
    link& slot = links_[taken];
    spare_ = slot.below;
    slot = {item, tops_[bucket % Size]};
    tops_[bucket % Size] = taken;
    in_use_[bucket % Size / 64] |= std::uint64_t{1} << (bucket % 64);
    ++size_;
  }

  /// Removes and returns the newest item of a bucket, which must not be empty.
  BFSPATH_DETAIL_INLINE Item pop(std::uint64_t bucket) {
    const link_number taken = tops_[bucket % Size];
    link& slot = links_[taken];
    tops_[bucket % Size] = slot.below;
    slot.below = spare_;
    spare_ = taken;
    --size_;
    return slot.item;
  }

  /// Marks a bucket as unused. Call it once the bucket has been emptied.
  BFSPATH_DETAIL_INLINE void close(std::uint64_t bucket) {
    in_use_[bucket % Size / 64] &= ~(std::uint64_t{1} << (bucket % 64));
  }

  /// The first bucket in use at or after `bucket`. The ring must not be empty.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t next_from(std::uint64_t bucket) const {
    std::uint64_t ahead = in_use_[bucket % Size / 64] >> (bucket % 64);
    while (ahead == 0) {
      bucket = (bucket | 63U) + 1;
      ahead = in_use_[bucket % Size / 64];
    }
    return bucket + static_cast<std::uint64_t>(std::countr_zero(ahead));
  }

 private:
  using link_number = std::uint32_t;  // 0 is none.

  struct link {
    Item item;
    link_number below;
  };

  BFSPATH_DETAIL_NOINLINE void add_spare() {
    // The first allocation is enough for the frontier on most maps, in any direction.
    constexpr std::size_t least_links = 4096;
    if (fresh_ >= links_.size()) links_.reserve(2 * links_.size() + least_links, links_.size());
    spare_ = fresh_++;
    links_[spare_].below = 0;
  }

  raw_array<link> links_;
  std::array<link_number, Size> tops_{};
  std::array<std::uint64_t, Size / 64> in_use_{};
  std::size_t size_ = 0;
  link_number spare_ = 0;
  link_number fresh_ = 1;
};

}  // namespace bfspath::detail
