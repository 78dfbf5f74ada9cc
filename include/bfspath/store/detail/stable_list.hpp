#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// An append-only list of `{value, parent}` in fixed blocks; a `Parent` of `void` keeps none.
/// Values never move, so a state stays valid while its successors are added. Forgetting the front
/// makes it a queue, and blocks are kept for reuse.
template <class T, class Parent = void>
class stable_list {
  static constexpr bool has_parents = !std::is_void_v<Parent>;

 public:
  stable_list() = default;
  stable_list(const stable_list& other) : stable_list() {
    blocks_.resize(other.first_ / block_size);
    first_ = size_ = other.first_;
    while (size_ < other.size_) push_back(other[size_], has_parents ? other.parent(size_) : 0);
  }
  stable_list(stable_list&& other) noexcept { swap(other); }
  stable_list& operator=(stable_list other) noexcept {
    swap(other);
    return *this;
  }
  ~stable_list() {
    clear();
    for (const block* const spare : blocks_) delete spare;
  }

  /// Counts the forgotten values too: an id never changes.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t size() const { return size_; }
  BFSPATH_DETAIL_INLINE T& operator[](std::size_t id) const {
    return blocks_[id / block_size]->values[id % block_size];
  }
  [[nodiscard]] auto& parent(std::size_t id) const {
    return blocks_[id / block_size]->parents[id % block_size];
  }

  template <class Value>
  BFSPATH_DETAIL_INLINE void push_back(Value&& value, [[maybe_unused]] std::size_t from = 0) {
    const std::size_t at = size_ % block_size;
    if (at == 0) [[unlikely]] {
      open_block();
    }
    block& last = *last_;
    ::new (static_cast<void*>(last.values + at)) T(static_cast<Value&&>(value));
    if constexpr (has_parents) last.parents[at] = static_cast<Parent>(from);
    ++size_;
  }

  /// Lets go of the whole blocks that lie before `id`.
  void forget_before(std::size_t id) {
    for (; first_ + block_size <= id; first_ += block_size) {
      blocks_.push_back(+blocks_[first_ / block_size]);
      destroy(first_, first_ + block_size);
    }
  }

  void clear() noexcept {
    destroy(first_, size_);
    blocks_.erase(blocks_.begin(),
                  blocks_.begin() + static_cast<std::ptrdiff_t>(first_ / block_size));
    first_ = size_ = 0;
  }

 private:
  static constexpr std::size_t block_size = std::bit_floor(4096 / sizeof(T) | 1U);

  /// The parents lie apart from the values, so that neither is padded.
  struct block {
    block() {}   // Unwritten, since a T need not have a default.
    ~block() {}  // The list knows which values there are.

    union {
      T values[block_size];
    };
    std::conditional_t<has_parents, Parent, unsigned char> parents[has_parents ? block_size : 1];
  };

  BFSPATH_DETAIL_NOINLINE void open_block() {
    if (size_ / block_size == blocks_.size()) {
      if (blocks_.size() == blocks_.capacity()) blocks_.reserve(2 * blocks_.size() + 1);
      blocks_.push_back(new block);
    }
    last_ = blocks_[size_ / block_size];
  }

  void destroy(std::size_t from, std::size_t end) noexcept {
    if constexpr (!std::is_trivially_destructible_v<T>) {
      for (; from < end; ++from) (*this)[from].~T();
    }
  }

  void swap(stable_list& other) noexcept {
    blocks_.swap(other.blocks_);
    std::swap(last_, other.last_);
    std::swap(first_, other.first_);
    std::swap(size_, other.size_);
  }

  std::vector<block*> blocks_;  // Stale before `first_`; spare past `size_`.
  block* last_ = nullptr;
  std::size_t first_ = 0;
  std::size_t size_ = 0;
};

}  // namespace bfspath::detail
