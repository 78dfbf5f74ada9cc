#pragma once

// The slots of an index that computes a state's position. Clearing raises the bias above all that
// they hold, so a small search in a used store does not pay for a large space. For a very large
// array, `calloc` gives pages that take no memory until they are written.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/store/detail/state_table.hpp"

namespace bfspath::detail {

class slot_array {
 public:
  slot_array() = default;
  explicit slot_array(std::size_t size)
      : values_(static_cast<slot_value*>(std::calloc(size == 0 ? 1 : size, sizeof(slot_value)))),
        size_(size) {
    if (values_ == nullptr) out_of_memory();
  }
  slot_array(const slot_array& other) : slot_array(other.size_) {
    if (size_ > 0) std::memcpy(values_, other.values_, size_ * sizeof(slot_value));
    bias_ = other.bias_;
  }
  slot_array(slot_array&& other) noexcept
      : values_(std::exchange(other.values_, nullptr)),
        size_(std::exchange(other.size_, 0)),
        bias_(other.bias_) {}
  slot_array& operator=(slot_array other) noexcept {
    std::swap(values_, other.values_);
    size_ = other.size_;
    bias_ = other.bias_;
    return *this;
  }
  ~slot_array() { std::free(values_); }

  /// `used` is the number of ids that were given out. The next search may need 2^31 more.
  void clear(std::size_t used) {
    bias_ += used;
    if (bias_ <= INT32_MAX) return;
    if (size_ > 0) std::memset(values_, 0, size_ * sizeof(slot_value));
    bias_ = 0;
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t size() const { return size_; }
  BFSPATH_DETAIL_INLINE index_slot operator[](std::size_t position) {
    BFSPATH_DETAIL_ASSUME(values_ + position != nullptr);
    return {values_ + position, bias_};
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE state_id id_at(std::size_t position) const {
    return index_slot::id_in(values_[position], bias_);
  }

 private:
  slot_value* values_ = nullptr;
  std::size_t size_ = 0;
  std::size_t bias_ = 0;
};

}  // namespace bfspath::detail
