#pragma once

// What the stores for numbered states share.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

template <class T>
concept whole_number = std::integral<T> || std::is_enum_v<T>;

template <class IndexOf, class State>
concept index_function =
    whole_number<std::remove_cvref_t<std::invoke_result_t<IndexOf&, const State&>>>;

/// Numbers states from 0 up to a count.
template <class State, class IndexOf>
class numbering {
 public:
  numbering(std::size_t count, IndexOf index_of) : count_(count), index_of_(std::move(index_of)) {}

  [[nodiscard]] std::size_t count() const { return count_; }

  /// `nowhere` for a state whose number is negative or too large.
  std::size_t operator()(const State& state) const {
    const auto index = static_cast<std::uint64_t>(std::invoke(index_of_, state));
    return index < count_ ? static_cast<std::size_t>(index) : nowhere;
  }

 private:
  std::size_t count_;
  mutable IndexOf index_of_;
};

/// An array of zeros that can be wiped in time proportional to its use. It notes the words that it
/// has changed, until there are so many that wiping them all is as cheap.
template <class Word>
class wipeable_array {
 public:
  explicit wipeable_array(std::size_t size) : words_(size) {}

  Word operator[](std::size_t index) const { return words_[index]; }

  void set_bits(std::size_t index, Word bits) {
    if (still_noting() && words_[index] == 0) changed_.push_back(index);
    words_[index] |= bits;
  }

  void wipe() {
    if (still_noting()) {
      for (const std::size_t index : changed_) words_[index] = 0;
    } else {
      std::fill(words_.begin(), words_.end(), Word{0});
    }
    changed_.clear();
  }

 private:
  [[nodiscard]] bool still_noting() const { return changed_.size() < words_.size() / 32; }

  std::vector<Word> words_;
  std::vector<std::size_t> changed_;
};

}  // namespace bfspath::detail
