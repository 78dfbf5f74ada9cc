#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/way_map.hpp"
#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

/// A `way_map`, and a queue of its indices.
class grid_ledger {
 public:
  using state_type = cell;

  explicit grid_ledger(const grid_shape& shape)
      : ways_(shape), block_ranks_(shape.padded_size() / way_map::block_size) {}

  void clear() {
    ways_.wipe();
    forgotten_ = queued_ = ranked_ = 0;
  }

  [[nodiscard]] const grid_shape& shape() const { return ways_.shape(); }
  [[nodiscard]] std::size_t size() const { return forgotten_ + queued_; }
  [[nodiscard]] cell at(std::size_t position) const { return shape().cell_at(index_at(position)); }
  [[nodiscard]] bool accepts(cell state) const { return shape().contains(state); }
  static bool is_same(cell a, cell b) { return a == b; }
  static bool is_goal(cell fresh, cell goal) { return fresh == goal; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool contains(cell state) const {
    return accepts(state) && ways_.way(shape().index_of(state)) != way_back::unseen;
  }

  [[nodiscard]] std::size_t index_bound() const { return shape().padded_size(); }

  void forget_before(std::size_t position) {
    const std::size_t spent = position - forgotten_;
    if (spent < worth_forgetting || spent < queued_ - spent) return;
    std::copy(queue_.data() + spent, queue_.data() + queued_, queue_.data());
    forgotten_ = position;
    queued_ -= spent;
  }

  BFSPATH_DETAIL_INLINE admission add(cell next, std::size_t from, std::size_t capacity) {
    if (!accepts(next)) return admission::invalid;
    const std::uint32_t index = shape().index_of(next);
    if (without_wall(ways_.touch(index)) != way_back::unseen) return admission::known;
    if (size() >= capacity) return admission::full;
    link(index, from == nowhere ? index : index_at(from));
    return admission::fresh;
  }

  BFSPATH_DETAIL_INLINE bool locate(cell state, std::size_t& index) const {
    index = shape().index_of(state);
    return accepts(state);
  }

  bool insert_start(cell state) { return insert(state, state); }
  bool insert(cell state, cell from) {
    if (!accepts(state) || !accepts(from) || contains(state)) return false;
    ways_.touch(shape().index_of(state));
    link(shape().index_of(state), shape().index_of(from));
    forget_before(size());
    return true;
  }

  [[nodiscard]] std::optional<cell> predecessor(cell state) const {
    if (!contains(state)) return std::nullopt;
    const std::uint32_t index = shape().index_of(state);
    if (ways_.way(index) == way_back::start) return std::nullopt;
    return shape().cell_at(index_before(index));
  }

  void append_trail(cell last, std::vector<cell>& trail) const {
    const way_back* const ways = ways_.data();
    way_back before = way_back::start;
    std::size_t straight = 0;
    for (std::uint32_t index = shape().index_of(last);;) {
      trail.emplace_back(last.row, last.col);
      const way_back way = without_wall(ways[index]);
      if (way == way_back::start) return;
      if (way == way_back::jump) [[unlikely]] {
        last = shape().cell_at(index = jumps_[index]);
        continue;
      }
      straight = (straight + 1) * static_cast<std::size_t>(way == std::exchange(before, way));
      for (;; trail.emplace_back(last.row, last.col)) {
        index = ways_.follow(index, way);
        last = step_back(last, way);
        if (straight < long_stretch || ways[index] != way) break;
      }
    }
  }

  /// Cells are numbered block by block, in the order in which the blocks were touched, so that a
  /// small search has small numbers. Asking for the bound brings that order up to date.
  [[nodiscard]] std::size_t number_bound() const {
    const std::vector<std::uint32_t>& blocks = ways_.touched_blocks();
    for (; ranked_ < blocks.size(); ++ranked_) {
      block_ranks_[blocks[ranked_]] = static_cast<std::uint32_t>(ranked_);
    }
    return blocks.size() * way_map::block_size;
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t number_of(cell state) const {
    return contains(state) ? number(shape().index_of(state)) : nowhere;
  }
  [[nodiscard]] std::size_t number_at(std::size_t position) const {
    return number(index_at(position));
  }
  [[nodiscard]] std::size_t parent_number_at(std::size_t position) const {
    const std::uint32_t index = index_at(position);
    const std::uint32_t before = index_before(index);
    return before == index ? nowhere : number(before);
  }

 private:
  template <class Grid>
  friend class grid_turn;

  /// Moving the rest of the queue down is not worth a call for fewer.
  static constexpr std::size_t worth_forgetting = 4096;
  /// After so many steps in a line, it pays to guess that the next is too, and not wait to read it.
  static constexpr std::size_t long_stretch = 16;

  [[nodiscard]] std::uint32_t index_at(std::size_t position) const {
    return queue_[position - forgotten_];
  }

  /// For a known cell. A start comes from itself.
  [[nodiscard]] std::uint32_t index_before(std::uint32_t index) const {
    const way_back way = without_wall(ways_.data()[index]);
    return way == way_back::jump ? jumps_[index] : ways_.follow(index, way);
  }

  [[nodiscard]] std::size_t number(std::uint32_t index) const {
    return block_ranks_[index / way_map::block_size] * way_map::block_size +
           index % way_map::block_size;
  }

  BFSPATH_DETAIL_INLINE void make_room(std::size_t more) {
    if (queued_ + more > queue_.size()) [[unlikely]] {
      grow_queue(more);
    }
  }
  BFSPATH_DETAIL_NOINLINE void grow_queue(std::size_t more) {
    queue_.reserve(2 * (queued_ + more), queued_);
  }

  BFSPATH_DETAIL_INLINE way_back way_from(std::uint32_t index, std::uint32_t from) {
    const std::int64_t offset = std::int64_t{from} - index;
    const std::int64_t down = std::int64_t{offset > 1} - std::int64_t{offset < -1};
    const std::int64_t right = offset - down * shape().stride();
    if (right >= -1 && right <= 1) return static_cast<way_back>(5 + 3 * down + right);
    note_jump(index, from);
    return way_back::jump;
  }

  BFSPATH_DETAIL_INLINE void link(std::uint32_t index, std::uint32_t from) {
    make_room(1);
    way_back& way = ways_.data()[index];
    way = way | way_from(index, from);
    queue_[queued_++] = index;
  }

  /// For a cell that is no wall.
  void drop_newest() { ways_.data()[queue_[--queued_]] = way_back::unseen; }

  BFSPATH_DETAIL_NOINLINE void note_jump(std::uint32_t index, std::uint32_t from) {
    jumps_.reserve(index_bound());
    jumps_[index] = from;
  }

  way_map ways_;
  raw_array<std::uint32_t> queue_;
  std::size_t forgotten_ = 0;
  std::size_t queued_ = 0;
  raw_array<std::uint32_t> jumps_;  // Predecessors that are not adjacent; made for the first.
  mutable raw_array<std::uint32_t> block_ranks_;
  mutable std::size_t ranked_ = 0;
};

static_assert(linking_ledger<grid_ledger> && indexing_ledger<grid_ledger>);

}  // namespace bfspath::detail
