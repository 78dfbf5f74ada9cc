#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/kernel/kernel_table.hpp"

namespace bfspath::detail {

/// The table of a `grid_store`: one byte per cell, for the direction of its predecessor.
class grid_table : public kernel_table<way_back> {
 public:
  grid_table() = default;
  explicit grid_table(const grid_shape& size) : kernel_table(size) {
    for (std::size_t way = 0; way < offsets_.size(); ++way) {
      offsets_[way] = size.index_of(steps_back[way]) - size.index_of({0, 0});
    }
  }

  BFSPATH_DETAIL_INLINE insertion insert(cell next, state_id from, std::size_t capacity) {
    return insert_with(next, capacity, [&](std::uint32_t index) BFSPATH_DETAIL_INLINE_LAMBDA {
      return from == no_state ? way_back::start : way_from(index, index_at(from));
    });
  }
  bool add(cell at) { return add_after(at, at); }
  bool add_after(cell at, cell from) {
    forget_before(size());
    const auto way = [&](std::uint32_t index) { return way_from(index, shape().index_of(from)); };
    return is_in_range(from) && insert_with(at, SIZE_MAX, way).outcome == insert_outcome::added;
  }

  [[nodiscard]] std::optional<cell> predecessor(cell at) const {
    if (!contains(at)) return std::nullopt;
    const std::uint32_t index = shape().index_of(at);
    if (without_wall(words().get(index)) == way_back::start) return std::nullopt;
    return shape().cell_at(index_before(index));
  }

  bool walk_back(cell last, std::size_t /*depth*/, std::vector<cell>& path) const {
    const way_back* const ways = words().data();
    way_back before = way_back::start;
    std::size_t straight = 0;
    for (std::uint32_t index = shape().index_of(last);;) {
      path.emplace_back(last.row, last.col);
      const way_back way = without_wall(ways[index]);
      if (way == way_back::start) return true;
      if (way == way_back::jump) [[unlikely]] {
        last = shape().cell_at(index = jumps_[index]);
        continue;
      }
      straight = (straight + 1) * static_cast<std::size_t>(way == std::exchange(before, way));
      for (;; path.emplace_back(last.row, last.col)) {
        index += offsets_[bits_of(way)];
        last = step_back(last, way);
        if (straight < long_stretch || ways[index] != way) break;
      }
    }
  }

 private:
  /// After this many steps in a line, it is faster to predict the next step than to wait for its
  /// load.
  static constexpr std::size_t long_stretch = 16;

  /// The predecessor of a reached cell. A start is its own predecessor.
  [[nodiscard]] std::uint32_t index_before(std::uint32_t index) const {
    const way_back way = without_wall(words().data()[index]);
    return way == way_back::jump ? jumps_[index] : index + offsets_[bits_of(way)];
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
    jumps_.reserve(shape().padded_size());
    jumps_[index] = from;
  }

  std::array<std::uint32_t, steps_back.size()> offsets_{};
  raw_array<std::uint32_t> jumps_;  // Non-adjacent predecessors. Allocated on first use.
};

}  // namespace bfspath::detail
