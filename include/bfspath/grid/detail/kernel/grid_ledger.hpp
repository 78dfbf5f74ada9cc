#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/kernel/kernel_ledger.hpp"
#include "bfspath/store/detail/place_numbers.hpp"

namespace bfspath::detail {

/// The ledger of a `grid_store`: a byte a cell for the way back.
class grid_ledger : public kernel_ledger<way_back> {
 public:
  grid_ledger() = default;
  explicit grid_ledger(const grid_shape& size) : kernel_ledger(size) {
    numbers_.reserve(size.padded_size());
    for (std::size_t way = 0; way < offsets_.size(); ++way) {
      offsets_[way] = size.index_of(steps_back[way]) - size.index_of({0, 0});
    }
  }

  void clear() {
    kernel_ledger::clear();
    numbers_.clear();
  }

  BFSPATH_DETAIL_INLINE admitted add(cell next, std::size_t from, std::size_t capacity) {
    return add_with(next, capacity, [&](std::uint32_t index) BFSPATH_DETAIL_INLINE_LAMBDA {
      return from == nowhere ? way_back::start : way_from(index, index_at(from));
    });
  }
  BFSPATH_DETAIL_INLINE bool try_add(cell next, cell parent, std::size_t /*from*/) {
    const auto down = static_cast<unsigned>(parent.row) - static_cast<unsigned>(next.row) + 1;
    const auto right = static_cast<unsigned>(parent.col) - static_cast<unsigned>(next.col) + 1;
    return down < 3 && right < 3 && try_add_with(next, static_cast<way_back>(1 + 3 * down + right));
  }
  BFSPATH_DETAIL_INLINE void relink(std::size_t number, cell /*state*/, std::size_t from) {
    words().data()[index_at(number)] = way_from(index_at(number), index_at(from));
  }

  bool insert_start(cell state) { return insert(state, state); }
  bool insert(cell state, cell from) {
    forget_before(size());
    const auto way = [&](std::uint32_t index) { return way_from(index, shape().index_of(from)); };
    return is_in_range(from) && add_with(state, SIZE_MAX, way).outcome == admission::fresh;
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

  /// These need all of the queue, with nothing forgotten.
  void index_all() const {
    numbers_.enter(shape().padded_size(), size(),
                   [this](std::size_t number) { return index_at(number); });
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t quick_number_of(cell state) const {
    return is_in_range(state) ? numbers_[shape().index_of(state)] : nowhere;
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t number_of(cell state) const {
    index_all();
    return quick_number_of(state);
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t parent_of(std::size_t number) const {
    index_all();
    const std::uint32_t index = index_at(number);
    const std::uint32_t before = index_before(index);
    return before == index ? nowhere : numbers_[before];
  }

 private:
  /// After so many steps in a line, it pays to guess that the next is too, and not wait to read it.
  static constexpr std::size_t long_stretch = 16;

  /// For a known cell. A start comes from itself.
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
  raw_array<std::uint32_t> jumps_;  // Predecessors that are not adjacent; made for the first.
  mutable place_numbers numbers_;
};

static_assert(linking_ledger<grid_ledger> && placing_ledger<grid_ledger>);

}  // namespace bfspath::detail
