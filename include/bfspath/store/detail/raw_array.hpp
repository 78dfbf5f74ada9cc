#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// An array that is not initialised, so that making it costs nothing, and the pages that are never
/// written take no memory. Its owner knows which elements have been.
template <class T>
  requires std::is_trivial_v<T>
class raw_array {
 public:
  raw_array() = default;
  explicit raw_array(std::size_t size) : data_(new T[size]), size_(size) {}
  raw_array(const raw_array& other) : raw_array(other.size_) {
    if (size_ > 0) std::memcpy(data_, other.data_, size_ * sizeof(T));
  }
  raw_array(raw_array&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  raw_array& operator=(raw_array other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~raw_array() { delete[] data_; }

  static raw_array zeros(std::size_t size) {
    raw_array made(size);
    std::memset(static_cast<void*>(made.data_), 0, size * sizeof(T));
    return made;
  }

  /// Makes it at least that large, and keeps the first `kept` elements.
  void reserve(std::size_t size, std::size_t kept = 0) {
    if (size <= size_) return;
    if (kept == 0) *this = raw_array();
    raw_array larger(size);
    if (kept > 0) std::memcpy(larger.data_, data_, kept * sizeof(T));
    *this = std::move(larger);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  BFSPATH_DETAIL_INLINE T& operator[](std::size_t index) { return data_[index]; }
  BFSPATH_DETAIL_INLINE const T& operator[](std::size_t index) const { return data_[index]; }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace bfspath::detail
