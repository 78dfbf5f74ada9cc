#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

/// A large array whose elements are all `Blank` at first, and whose cost follows its use: a block
/// is filled when it is first touched, and wiping only forgets the blocks that were.
template <class T, T Blank>
class lazy_array {
 public:
  static constexpr std::size_t block_size = 64;

  lazy_array() = default;
  explicit lazy_array(std::size_t size)
      : stages_((size + block_size - 1) / block_size), values_(stages_.size() * block_size) {}

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] bool is_touched(std::size_t index) const {
    return stages_[index / block_size] != stage::untouched;
  }
  [[nodiscard]] const std::vector<std::uint32_t>& touched_blocks() const { return touched_; }

  [[nodiscard]] T get(std::size_t index) const {
    return is_touched(index) ? values_[index] : Blank;
  }
  BFSPATH_DETAIL_INLINE T& touch(std::size_t index) {
    if (!is_touched(index)) [[unlikely]] {
      fill(index / block_size);
    }
    return values_[index];
  }

  /// For a loop that knows which blocks are touched.
  T* data() { return values_.data(); }
  [[nodiscard]] const T* data() const { return values_.data(); }

  void wipe() {
    for (const std::size_t block : touched_) stages_[block] = stage::untouched;
    touched_.clear();
  }

 private:
  // Not a char, whose every store would make the compiler reload all else.
  enum class stage : std::uint8_t { untouched, touched };

  /// Copied, since a compiler turns a loop into an instruction that is slow to start.
  void blank(std::size_t block) {
    static constexpr auto blanks = [] {
      std::array<T, 16 / sizeof(T)> values{};
      values.fill(Blank);
      return values;
    }();
    for (std::size_t at = 0; at < block_size; at += blanks.size()) {
      std::memcpy(&values_[block * block_size + at], blanks.data(), sizeof blanks);
    }
  }

  BFSPATH_DETAIL_NOINLINE void fill(std::size_t block) {
    touched_.push_back(static_cast<std::uint32_t>(block));
    blank(block);
    stages_[block] = stage::touched;
  }

  std::vector<stage> stages_;
  raw_array<T> values_;
  std::vector<std::uint32_t> touched_;
};

}  // namespace bfspath::detail
