#pragma once

// Hadlock's algorithm, on tiles of 8x8 cells. A step towards the goal is free and any other is a
// detour, so a path's length is the Manhattan distance plus twice its detours. Cells are reached in
// levels, by their number of detours. A level is a stack of tiles, so it is searched depth-first
// towards the goal, and bit operations take the free steps of a whole tile at once.
//
// No predecessor is kept, only whether a cell's level is odd: a neighbour is either one step nearer
// to the start or one further, and that bit tells which.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/grid/cell.hpp"
#include "bfspath/grid/detail/router/race.hpp"

namespace bfspath::detail {

/// A tile of 8x8 cells: `bit = row * 8 + col`.
using tile_bits = std::uint64_t;

inline constexpr tile_bits left_column = 0x0101'0101'0101'0101;
inline constexpr tile_bits right_column = left_column << 7U;

constexpr tile_bits bit_in_tile(cell at) {
  return tile_bits{1} << static_cast<unsigned>((at.row & 7) * 8 + (at.col & 7));
}

/// The cells of the tile that are next to any of `cells`.
constexpr tile_bits beside(tile_bits cells) {
  return cells << 8U | cells >> 8U | (cells & ~right_column) << 1U | (cells & ~left_column) >> 1U;
}

/// Numbers the tiles, with a border of them all round.
class tile_layout {
 public:
  tile_layout(int rows, int cols)
      : stride_(static_cast<std::uint32_t>(cols + 7) / 8 + 1),
        size_((static_cast<std::size_t>(rows + 7) / 8 + 2) * stride_) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::uint32_t stride() const { return stride_; }
  /// `at` may be one step outside the map, but not past a corner.
  [[nodiscard]] std::uint32_t tile_of(cell at) const {
    return static_cast<std::uint32_t>((at.row >> 3) + 1) * stride_ +
           static_cast<std::uint32_t>(at.col >> 3);
  }

 private:
  std::uint32_t stride_;
  std::size_t size_;
};

/// Along one axis of a tile, the cells that a step in each direction enters on its way to the goal.
struct approach {
  tile_bits rising;
  tile_bits falling;
};

/// One each for the tiles before, level with and past the goal's tile.
using approaches = std::array<approach, 3>;

constexpr approaches approaches_to_row(int row) {
  const auto shift = static_cast<unsigned>(row & 7) * 8;
  const tile_bits all = ~tile_bits{0};
  return {{{all, 0}, {all >> (56 - shift), all << shift}, {0, all}}};
}

constexpr approaches approaches_to_col(int col) {
  const auto shift = static_cast<unsigned>(col & 7);
  const tile_bits up_to = (0xFFU >> (7 - shift)) * left_column;
  const tile_bits from = ((0xFFU << shift) & 0xFFU) * left_column;
  return {{{~left_column, 0}, {up_to & ~left_column, from & ~right_column}, {0, ~right_column}}};
}

/// The cells of `open` that can be reached from `cells` by steps towards the goal.
constexpr tile_bits fill_tile(tile_bits cells, tile_bits open, approach vertical,
                              approach horizontal) {
  const auto step = [down = open & vertical.rising, up = open & vertical.falling,
                     right = open & horizontal.rising,
                     left = open & horizontal.falling](tile_bits from) {
    return from | (from << 8U & down) | (from >> 8U & up) | (from << 1U & right) |
           (from >> 1U & left);
  };
  for (;;) {
    const tile_bits most = step(step(step(cells)));
    cells = step(most);
    if (cells == most) return cells;
  }
}

template <class Lazy = void>
class tile_search {
 public:
  static constexpr std::size_t batch_size = 512;
  /// The cells that a visit must reach under `on_trial`: about twice what BFS does in that time.
  static constexpr std::size_t step_price = 4;

  /// Every cell is a wall until `open_row` opens it.
  tile_search(int rows, int cols)
      : layout_(rows, cols), tiles_(layout_.size()), lists_(3 * layout_.size()) {}

  /// Opens some of the eight cells from `first`, the leftmost of its tile, before any search.
  void open_row(cell first, std::uint8_t cells) {
    tiles_[layout_.tile_of(first)].unreached |= cells * bit_in_tile(first);
  }

  void set_wall(cell at, bool wall) {
    tile& home = tiles_[layout_.tile_of(at)];
    for (tile_bits& cells : home.reached) cells &= ~bit_in_tile(at);
    home.unreached = (home.unreached & ~bit_in_tile(at)) | (wall ? 0 : bit_in_tile(at));
  }

  void begin(cell from, cell to, std::size_t max_cells = SIZE_MAX) {
    wipe();
    from_ = from;
    to_ = to;
    max_cells_ = max_cells;
    list(0)[list_sizes_[0]++] = layout_.tile_of(from);
    tiles_[layout_.tile_of(from)].seeds[0] = bit_in_tile(from);
  }

  /// Advances by up to `steps` visits to tiles.
  stop_reason advance(std::size_t steps) {
    while (steps > 0) {
      if (list_sizes_[level_ % 2] == 0) {
        if (list_sizes_[1 - level_ % 2] == 0) return exhausted;
        ++level_;
      }
      if (const stop_reason end = level_ % 2 == 0 ? visit_level<0>(steps) : visit_level<1>(steps)) {
        return end;
      }
    }
    return {};
  }

  [[nodiscard]] search_stats stats() const { return {cells_, cells_}; }
  [[nodiscard]] std::size_t steps_taken() const { return visits_; }
  [[nodiscard]] std::size_t cells_covered() const { return cells_; }
  [[nodiscard]] std::size_t least_length() const { return manhattan(from_, to_) + 2 * level_; }

  [[nodiscard]] std::vector<cell> path() const {
    std::vector<cell> cells(least_length() + 1);
    cell at = to_;
    cell back{0, 1};
    std::size_t parity = level_ % 2;
    for (std::size_t index = cells.size() - 1; index > 0; --index) {
      cells[index] = at;
      // Straight on is the best guess, then either side. Only from the goal can it be behind.
      if (step_back(at, back, parity)) continue;
      back = {back.col, back.row};
      if (step_back(at, back, parity)) continue;
      back = {-back.row, -back.col};
      if (step_back(at, back, parity)) continue;
      back = {back.col, back.row};
      step_back(at, back, parity);
    }
    cells[0] = at;
    return cells;
  }

 private:
  /// Each array has one element for the even levels and one for the odd levels.
  struct tile {
    tile_bits unreached = 0;
    std::array<tile_bits, 2> reached{};
    std::array<tile_bits, 2> seeds{};  ///< Not 0 exactly while the tile is on that level's stack.
  };

  /// The stack of one level. To save a branch, the slot above the top is written even if nothing is
  /// pushed.
  struct stack {
    std::uint32_t* top;
    const std::uint32_t* end;

    BFSPATH_DETAIL_INLINE void add_seeds(std::uint32_t index, tile_bits& seeds, tile_bits more) {
      BFSPATH_DETAIL_ASSERT(top < end);
      *top = index;
      top += static_cast<std::size_t>(seeds == 0) & static_cast<std::size_t>(more != 0);
      seeds |= more;
    }
  };

  static constexpr std::size_t touched = 2;

  /// Lists 0 and 1 are the stacks of the two levels, and list 2 has the `touched` tiles. No list
  /// holds a tile twice.
  std::uint32_t* list(std::size_t which) { return lists_.data() + which * tiles_.size(); }

  static std::size_t side(std::uint32_t line, std::uint32_t goal_line) {
    return static_cast<std::size_t>(line >= goal_line) + static_cast<std::size_t>(line > goal_line);
  }

  template <std::size_t Now>
  stop_reason visit_level(std::size_t& steps) {
    constexpr std::size_t later = 1 - Now;
    tile* const tiles = tiles_.data();
    const std::uint32_t stride = layout_.stride();
    const std::uint32_t goal = layout_.tile_of(to_);
    const std::uint32_t goal_row = goal / stride;
    const std::uint32_t goal_col = goal % stride;
    const approaches vertical = approaches_to_row(to_.row);
    const approaches horizontal = approaches_to_col(to_.col);
    std::uint32_t* const bottom = list(Now);
    stack free_steps{bottom + list_sizes_[Now], list(Now + 1)};
    stack detours{list(later) + list_sizes_[later], list(later + 1)};
    std::uint32_t* used = list(touched) + list_sizes_[touched];
    std::size_t count = cells_;
    std::size_t left = steps;
    stop_reason end;

    const auto cross = [&](bool is_free, std::uint32_t index, tile_bits cells) {
      tile& next = tiles[index];
      if (is_free) {
        free_steps.add_seeds(index, next.seeds[Now], cells & next.unreached);
      } else {
        detours.add_seeds(index, next.seeds[later], cells & next.unreached);
      }
    };
    for (; left > 0 && free_steps.top != bottom; --left) {
      const std::uint32_t index = *--free_steps.top;
      const std::uint32_t row = index / stride;
      const std::uint32_t col = index % stride;
      tile& here = tiles[index];
      const tile_bits seeds = std::exchange(here.seeds[Now], 0) & here.unreached;
      if (seeds == 0) continue;
      const tile_bits cells = fill_tile(seeds, here.unreached, vertical[side(row, goal_row)],
                                        horizontal[side(col, goal_col)]);
      if (count + count_bits(cells) > max_cells_) {
        end = past_max_states;
        break;
      }
      count += count_bits(cells);
      BFSPATH_DETAIL_ASSERT(used < list(touched + 1));
      *used = index;
      used += static_cast<std::size_t>((here.reached[0] | here.reached[1]) == 0);
      here.reached[Now] |= cells;
      here.unreached ^= cells;
      if (index == goal && (cells & bit_in_tile(to_)) != 0) {
        end = succeeded;
        break;
      }
      detours.add_seeds(index, here.seeds[later], beside(cells) & here.unreached);
      const auto cross_rows = [&] {
        cross(row > goal_row, index - stride, cells << 56U);
        cross(row < goal_row, index + stride, cells >> 56U);
      };
      const bool rows_on_top = gap(row, goal_row) > gap(col, goal_col);
      if (!rows_on_top) cross_rows();
      cross(col > goal_col, index - 1, (cells & left_column) << 7U);
      cross(col < goal_col, index + 1, (cells & right_column) >> 7U);
      if (rows_on_top) cross_rows();
    }
    list_sizes_[Now] = static_cast<std::size_t>(free_steps.top - bottom);
    list_sizes_[later] = static_cast<std::size_t>(detours.top - list(later));
    list_sizes_[touched] = static_cast<std::size_t>(used - list(touched));
    cells_ = count;
    visits_ += steps - left;
    steps = left;
    return end;
  }

  /// Moves `at` by `back`, if its predecessor lies there. `parity` is that of its level.
  BFSPATH_DETAIL_INLINE bool step_back(cell& at, cell back, std::size_t& parity) const {
    const cell before(at.row + back.row, at.col + back.col);
    const bool was_detour = back.row * (to_.row - at.row) + back.col * (to_.col - at.col) > 0;
    const std::size_t earlier = parity ^ static_cast<std::size_t>(was_detour);
    if ((tiles_[layout_.tile_of(before)].reached[earlier] & bit_in_tile(before)) == 0) return false;
    at = before;
    parity = earlier;
    return true;
  }

  void wipe() {
    for (std::size_t which = 0; which < list_sizes_.size(); ++which) {
      for (; list_sizes_[which] > 0; --list_sizes_[which]) {
        tile& used = tiles_[list(which)[list_sizes_[which] - 1]];
        used = {used.unreached | used.reached[0] | used.reached[1]};
      }
    }
    level_ = cells_ = visits_ = 0;
  }

  tile_layout layout_;
  std::vector<tile> tiles_;
  std::vector<std::uint32_t> lists_;
  std::array<std::size_t, 3> list_sizes_{};
  cell from_;
  cell to_;
  std::size_t level_ = 0;
  std::size_t cells_ = 0;
  std::size_t visits_ = 0;
  std::size_t max_cells_ = 0;
};

}  // namespace bfspath::detail
