#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/kernel/kernel.hpp"
#include "bfspath/store/detail/raw_array.hpp"
#include "bfspath/store/detail/table.hpp"

namespace bfspath::detail {

/// The base of the tables that the grid kernel runs on: `cell_words`, and a queue of indices.
template <kernel_word Word>
class kernel_table {
 public:
  using state_type = cell;
  using word_type = Word;
  static constexpr bool compares_fields = true;

  kernel_table() = default;
  explicit kernel_table(const grid_shape& shape) : words_(shape) {}

  void clear() {
    words_.wipe();
    forgotten_ = queued_ = 0;
  }

  [[nodiscard]] const cell_words<Word>& words() const { return words_; }
  cell_words<Word>& words() { return words_; }
  [[nodiscard]] const grid_shape& shape() const { return words_.shape(); }
  [[nodiscard]] std::size_t size() const { return forgotten_ + queued_; }
  [[nodiscard]] cell state(state_id id) const { return shape().cell_at(index_at(id)); }
  [[nodiscard]] bool is_in_range(cell at) const { return shape().contains(at); }
  static bool is_same(cell a, cell b) { return a == b; }
  static bool is_goal(cell fresh, cell goal) { return fresh == goal; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool contains(cell at) const {
    return is_in_range(at) && without_wall(words_.get(shape().index_of(at))) != Word::unseen;
  }

  void forget_before(state_id id) {
    const std::size_t spent = id - forgotten_;
    if (spent < worth_forgetting || spent < queued_ - spent) return;
    std::copy(queue_.data() + spent, queue_.data() + queued_, queue_.data());
    forgotten_ = id;
    queued_ -= spent;
  }

  void drop_newest() {
    Word& word = words_.data()[queue_[--queued_]];
    word = static_cast<Word>(bits_of(word) & bits_of(Word::wall));
  }

  /// Copies the walls round the cells that were reached without the kernel.
  template <class Grid>
  void cover_reached(const Grid& grid) {
    for (std::size_t at = 0, known = words_.touched_blocks().size(); at < known; ++at) {
      const std::size_t first = words_.touched_blocks()[at] * cells_a_block;
      const Word* const block = words_.data() + first;
      const auto is_reached = [](Word word) { return without_wall(word) != Word::unseen; };
      if (!words_.is_covered(first) && std::any_of(block, block + cells_a_block, is_reached))
        words_.cover(grid, first, 0);
    }
  }

 protected:
  [[nodiscard]] std::uint32_t index_at(state_id id) const { return queue_[id - forgotten_]; }

  /// `word_at(index)` gives what a new cell is to hold.
  template <class WordAt>
  BFSPATH_DETAIL_INLINE insertion insert_with(cell next, std::size_t capacity, WordAt word_at) {
    if (!is_in_range(next)) return {insert_outcome::out_of_range};
    const std::uint32_t index = shape().index_of(next);
    if (without_wall(words_.touch(index)) != Word::unseen) return {insert_outcome::known};
    if (size() >= capacity) return {insert_outcome::full};
    make_room(1);
    append(index, word_at(index));
    return {insert_outcome::added, size() - 1};
  }

 private:
  template <class, class>
  friend class kernel_run;

  /// The queue is compacted only if that discards at least this many entries.
  static constexpr std::size_t worth_forgetting = 4096;

  BFSPATH_DETAIL_INLINE void make_room(std::size_t more) {
    if (queued_ + more > queue_.size()) [[unlikely]] {
      grow_queue(more);
    }
  }
  BFSPATH_DETAIL_NOINLINE void grow_queue(std::size_t more) {
    queue_.reserve(2 * (queued_ + more), queued_);
  }

  BFSPATH_DETAIL_INLINE void append(std::uint32_t index, Word reached) {
    Word& word = words_.data()[index];
    word = static_cast<Word>(bits_of(word) | bits_of(reached));
    queue_[queued_++] = index;
  }

  cell_words<Word> words_;
  raw_array<std::uint32_t> queue_;
  std::size_t forgotten_ = 0;
  std::size_t queued_ = 0;
};

}  // namespace bfspath::detail
