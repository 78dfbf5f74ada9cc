#pragma once

// The engine's kernel for four-way moves on a `grid_map`. The map's walls are copied into the
// store's padded array, so a step is one addition and one byte, with no rows, columns or bounds.

#include <array>
#include <cstddef>
#include <cstdint>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/grid/cell.hpp"

namespace bfspath::detail {

/// Where a cell's predecessor lies. 1 to 9 are the cells of the 3x3 block round it, in reading
/// order, so the middle one marks a start.
enum class way_back : std::uint8_t {
  unseen = 0,
  up = 2,
  left = 4,
  start = 5,
  right = 6,
  down = 8,
  jump = 10,
  wall = 11,
};

inline constexpr std::array<cell, 10> steps_back{
    {{0, 0}, {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

constexpr cell step_back(cell from, way_back way) {
  const cell step = steps_back[static_cast<std::size_t>(way)];
  return {from.row + step.row, from.col + step.col};
}

/// Branches are fastest where the ground is regular enough to predict them; among clutter it is
/// faster to do every store, wanted or not.
enum class branching { regular, cluttered };

template <branching Branching>
struct grid_kernel {
  way_back* ways;
  std::uint32_t* queue;  // Has room for every step that will be asked for.
  std::size_t queued;
  std::size_t stride;
  const way_back* goal;

  [[nodiscard]] grid_kernel<branching::cluttered> cluttered() const {
    return {ways, queue, queued, stride, goal};
  }

  /// False, with nothing changed, if the queue has run out or this step would reach the goal.
  BFSPATH_DETAIL_INLINE bool try_expand(std::size_t position) {
    const std::size_t queued_before = queued;
    if (position == queued) return false;
    const std::size_t from = queue[position];
    enter(from - stride, way_back::down);
    enter(from + 1, way_back::left);
    enter(from + stride, way_back::up);
    enter(from - 1, way_back::right);
    if (*goal == way_back::unseen) return true;
    while (queued > queued_before) ways[queue[--queued]] = way_back::unseen;
    return false;
  }

  BFSPATH_DETAIL_INLINE void enter(std::size_t to, way_back way) {
    if constexpr (Branching == branching::regular) {
      if (ways[to] != way_back::unseen) return;
      ways[to] = way;
      queue[queued++] = static_cast<std::uint32_t>(to);
    } else {
      const auto known = static_cast<std::size_t>(ways[to]);
      const auto fresh = static_cast<std::size_t>(known == 0);
      ways[to] = static_cast<way_back>(known + fresh * static_cast<std::size_t>(way));
      queue[queued] = static_cast<std::uint32_t>(to);
      queued += fresh;
    }
  }
};

}  // namespace bfspath::detail
