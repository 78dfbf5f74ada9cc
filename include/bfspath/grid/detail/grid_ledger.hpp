#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/kernel_ledger.hpp"

namespace bfspath::detail {

/// The ledger of a `grid_store`: a byte a cell for the way back.
class grid_ledger : public kernel_ledger<way_back> {
 public:
  explicit grid_ledger(const grid_shape& size)
      : kernel_ledger(size), block_ranks_(size.padded_size() / cells_a_block) {
    for (std::size_t way = 0; way < offsets_.size(); ++way) {
      offsets_[way] = size.index_of(steps_back[way]) - size.index_of({0, 0});
    }
  }

  void clear() {
    kernel_ledger::clear();
    ranked_ = 0;
  }

  [[nodiscard]] std::size_t index_bound() const { return shape().padded_size(); }
  BFSPATH_DETAIL_INLINE bool locate(cell state, std::size_t& index) const {
    index = shape().index_of(state);
    return accepts(state);
  }

  BFSPATH_DETAIL_INLINE admission add(cell next, std::size_t from, std::size_t capacity) {
    return add_with(next, capacity, [&](std::uint32_t index) BFSPATH_DETAIL_INLINE_LAMBDA {
      return from == nowhere ? way_back::start : way_from(index, index_at(from));
    });
  }

  bool insert_start(cell state) { return insert(state, state); }
  bool insert(cell state, cell from) {
    forget_before(size());
    const auto way = [&](std::uint32_t index) { return way_from(index, shape().index_of(from)); };
    return accepts(from) && add_with(state, SIZE_MAX, way) == admission::fresh;
  }

  [[nodiscard]] std::optional<cell> predecessor(cell state) const {
    if (!contains(state)) return std::nullopt;
    const std::uint32_t index = shape().index_of(state);
    if (without_wall(words().get(index)) == way_back::start) return std::nullopt;
    return shape().cell_at(index_before(index));
  }

  void append_trail(cell last, std::vector<cell>& trail) const {
    const way_back* const ways = words().data();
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
        index += offsets_[bits_of(way)];
        last = step_back(last, way);
        if (straight < long_stretch || ways[index] != way) break;
      }
    }
  }

  /// Cells are numbered block by block, in the order in which the blocks were touched, so that a
  /// small search has small numbers. Asking for the bound brings that order up to date.
  [[nodiscard]] std::size_t number_bound() const {
    const std::vector<std::uint32_t>& blocks = words().touched_blocks();
    for (; ranked_ < blocks.size(); ++ranked_) {
      block_ranks_[blocks[ranked_]] = static_cast<std::uint32_t>(ranked_);
    }
    return blocks.size() * cells_a_block;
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
  /// After so many steps in a line, it pays to guess that the next is too, and not wait to read it.
  static constexpr std::size_t long_stretch = 16;

  /// For a known cell. A start comes from itself.
  [[nodiscard]] std::uint32_t index_before(std::uint32_t index) const {
    const way_back way = without_wall(words().data()[index]);
    return way == way_back::jump ? jumps_[index] : index + offsets_[bits_of(way)];
  }

  [[nodiscard]] std::size_t number(std::uint32_t index) const {
    return block_ranks_[index / cells_a_block] * cells_a_block + index % cells_a_block;
  }

  BFSPATH_DETAIL_INLINE way_back way_from(std::uint32_t index, std::uint32_t from) {
    const std::int64_t offset = std::int64_t{from} - index;
    const std::int64_t down = std::int64_t{offset > 1} - std::int64_t{offset < -1};
    const std::int64_t right = offset - down * shape().stride();
    if (right >= -1 && right <= 1) return static_cast<way_back>(5 + 3 * down + right);
    note_jump(index, from);
    return way_back::jump;
  }

  BFSPATH_DETAIL_NOINLINE void note_jump(std::uint32_t index, std::uint32_t from) {
    jumps_.reserve(index_bound());
    jumps_[index] = from;
  }

  std::array<std::uint32_t, steps_back.size()> offsets_{};
  raw_array<std::uint32_t> jumps_;  // Predecessors that are not adjacent; made for the first.
  mutable raw_array<std::uint32_t> block_ranks_;
  mutable std::size_t ranked_ = 0;
};

static_assert(linking_ledger<grid_ledger> && indexing_ledger<grid_ledger>);

}  // namespace bfspath::detail
