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

/// An append-only list in fixed blocks. Elements never move, so a state stays valid while its
/// successors are added. Forgetting the front makes it a queue, and blocks are kept for reuse.
template <class T>
class stable_list {
 public:
  stable_list() = default;
  stable_list(const stable_list& other) : stable_list() {
    blocks_.resize(other.first_ / block_size);
    first_ = size_ = other.first_;
    while (size_ < other.size_) push_back(other[size_]);
  }
  stable_list(stable_list&& other) noexcept { swap(other); }
  stable_list& operator=(stable_list other) noexcept {
    swap(other);
    return *this;
  }
  ~stable_list() {
    destroy(first_, size_);
    for (std::size_t block = first_ / block_size; block < blocks_.size(); ++block) {
      allocator().deallocate(blocks_[block], block_size);
    }
  }

  /// Counts the forgotten elements too: a position never changes.
  [[nodiscard]] std::size_t size() const { return size_; }
  const T& operator[](std::size_t position) const { return *address(position); }
  T& operator[](std::size_t position) { return *address(position); }

  template <class Value>
  BFSPATH_DETAIL_INLINE void push_back(Value&& value) {
    const std::size_t position = size_;
    if (position % block_size == 0) [[unlikely]] {
      open_block();
    }
    ::new (static_cast<void*>(last_block_ + position % block_size)) T(std::forward<Value>(value));
    size_ = position + 1;
  }

  /// Appends `value_at(0)` and so on, which must not throw.
  template <class ValueAt>
  BFSPATH_DETAIL_INLINE void append(std::size_t count, ValueAt value_at) {
    for (std::size_t at = 0; at < count;) {
      const std::size_t used = size_ % block_size;
      if (used == 0) open_block();
      const std::size_t end = (std::min)(count, at + block_size - used);
      size_ += end - at;
      for (T* place = last_block_ + used; at < end; ++at, ++place) {
        ::new (static_cast<void*>(place)) T(value_at(at));
      }
    }
  }

  /// To no less than one element.
  void truncate(std::size_t size) {
    destroy(size, size_);
    size_ = size;
    last_block_ = blocks_[(size - 1) / block_size];
  }

  /// Lets go of the whole blocks that lie before `position`.
  void forget_before(std::size_t position) {
    for (; first_ + block_size <= position; first_ += block_size) {
      blocks_.push_back(address(first_));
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
  static constexpr std::size_t block_size =
      std::bit_floor(std::max<std::size_t>(1, 8192 / sizeof(T)));

  // Blocks are owned by hand, as <memory> would add a tenth to the time that a search takes to
  // compile.
  using allocator = typename std::vector<T>::allocator_type;

  [[nodiscard]] T* address(std::size_t position) const {
    return blocks_[position / block_size] + position % block_size;
  }

  BFSPATH_DETAIL_NOINLINE void open_block() {
    if (size_ / block_size == blocks_.size()) {
      if (blocks_.size() == blocks_.capacity()) blocks_.reserve(2 * blocks_.size() + 1);
      blocks_.push_back(allocator().allocate(block_size));
    }
    last_block_ = blocks_[size_ / block_size];
  }

  void destroy(std::size_t from, std::size_t end) noexcept {
    if constexpr (!std::is_trivially_destructible_v<T>) {
      for (; from < end; ++from) address(from)->~T();
    }
  }

  void swap(stable_list& other) noexcept {
    blocks_.swap(other.blocks_);
    std::swap(last_block_, other.last_block_);
    std::swap(first_, other.first_);
    std::swap(size_, other.size_);
  }

  std::vector<T*> blocks_;  // Stale before `first_`; spare past `size_`.
  T* last_block_ = nullptr;
  std::size_t first_ = 0;
  std::size_t size_ = 0;
};

}  // namespace bfspath::detail
