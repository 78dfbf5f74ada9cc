#pragma once

// The engine's fast lane for four-way moves on a `grid_map`. Map and store share one padded
// layout, so a step is an addition, and no cell is ever turned back into a row and a column.

#include <cstddef>
#include <cstdint>

#include "bfspath/core/platform.hpp"
#include "bfspath/grid/map.hpp"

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
};

/// Branches are fastest where the ground is regular enough to predict them; among clutter it is
/// faster to do every store, wanted or not.
enum class terrain { regular, cluttered };

template <terrain Terrain>
struct grid_lane {
  const ground* cells;
  way_back* ways;
  std::uint32_t* queue;   // Has room for every step that will be asked for.
  std::size_t forgotten;  // The position of queue[0].
  std::size_t queued;
  std::size_t stride;
  std::size_t goal;

  [[nodiscard]] std::size_t size() const { return forgotten + queued; }

  /// False, with nothing changed, if the queue has run out or this step would reach the goal.
  BFSPATH_DETAIL_INLINE bool try_expand(std::size_t position) {
    const std::size_t queued_before = queued;
    if (position - forgotten == queued) return false;
    const std::size_t from = queue[position - forgotten];
    enter(from - stride, way_back::down);
    enter(from + 1, way_back::left);
    enter(from + stride, way_back::up);
    enter(from - 1, way_back::right);
    if (ways[goal] == way_back::unseen) return true;
    while (queued > queued_before) ways[queue[--queued]] = way_back::unseen;
    return false;
  }

  BFSPATH_DETAIL_INLINE void enter(std::size_t to, way_back way) {
    if constexpr (Terrain == terrain::regular) {
      if (ways[to] != way_back::unseen || cells[to] != ground::open) return;
      ways[to] = way;
      queue[queued++] = static_cast<std::uint32_t>(to);
    } else {
      const auto known = static_cast<unsigned>(ways[to]);
      const auto fresh = static_cast<unsigned>((known | static_cast<unsigned>(cells[to])) == 0);
      ways[to] = static_cast<way_back>(known + fresh * static_cast<unsigned>(way));
      queue[queued] = static_cast<std::uint32_t>(to);
      queued += fresh;
    }
  }
};

}  // namespace bfspath::detail
