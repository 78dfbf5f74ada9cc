#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/platform.hpp"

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
  ~stable_list() { clear(); }

  /// Counts the forgotten elements too: a position never changes.
  [[nodiscard]] std::size_t size() const { return size_; }
  const T& operator[](std::size_t position) const { return *address(position); }

  template <class Value>
  BFSPATH_DETAIL_INLINE void push_back(Value&& value) {
    if (size_ % block_size == 0) open_block();
    std::construct_at(address(size_), std::forward<Value>(value));
    ++size_;
  }

  /// Lets go of the whole blocks that lie before `position`.
  void forget_before(std::size_t position) {
    for (; first_ + block_size <= position; first_ += block_size) {
      block& spent = blocks_[first_ / block_size];
      T* const elements = spent.get();
      blocks_.push_back(std::move(spent));
      std::destroy_n(elements, block_size);
    }
  }

  void clear() noexcept {
    if constexpr (!std::is_trivially_destructible_v<T>) {
      for (std::size_t at = first_; at < size_; ++at) std::destroy_at(address(at));
    }
    blocks_.erase(blocks_.begin(),
                  blocks_.begin() + static_cast<std::ptrdiff_t>(first_ / block_size));
    first_ = size_ = 0;
  }

 private:
  static constexpr std::size_t block_size =
      std::bit_floor(std::max<std::size_t>(1, 8192 / sizeof(T)));

  struct release {
    void operator()(T* elements) const { std::allocator<T>().deallocate(elements, block_size); }
  };
  using block = std::unique_ptr<T, release>;

  [[nodiscard]] T* address(std::size_t position) const {
    return blocks_[position / block_size].get() + position % block_size;
  }

  BFSPATH_DETAIL_NOINLINE void open_block() {
    if (size_ / block_size < blocks_.size()) return;
    block fresh(std::allocator<T>().allocate(block_size));
    blocks_.push_back(std::move(fresh));
  }

  void swap(stable_list& other) noexcept {
    blocks_.swap(other.blocks_);
    std::swap(first_, other.first_);
    std::swap(size_, other.size_);
  }

  std::vector<block> blocks_;  // Null before `first_`; spare past `size_`.
  std::size_t first_ = 0;
  std::size_t size_ = 0;
};

}  // namespace bfspath::detail
