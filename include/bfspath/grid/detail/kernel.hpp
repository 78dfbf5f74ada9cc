#pragma once

// Breadth-first steps on the indices of a `way_map`, with no rows, columns or bounds: four ways or
// eight, in the order of `grid_neighbors`.

#include <array>
#include <cstddef>
#include <cstdint>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/grid/detail/way_map.hpp"
#include "bfspath/grid/neighbors.hpp"
#include "bfspath/search/detail/turn.hpp"

namespace bfspath::detail {

/// The moves of a diagonal rule, on indices.
class grid_steps {
 public:
  grid_steps(const grid_shape& shape, diagonal rule)
      : stride_(shape.stride()),
        one_wall_blocks_(rule == diagonal::no_corner ? bits_of(way_back::wall) : 0),
        two_walls_block_(rule == diagonal::always ? 0 : bits_of(way_back::wall)) {}

  /// Calls `enter(to, way, known, blocked)`, where `known` is the byte at `to`, and `blocked` is
  /// not 0 if the cells at the sides forbid the step. All is read before anything is written.
  template <bool Diagonals, class Enter>
  BFSPATH_DETAIL_INLINE void for_each(const way_back* ways, std::size_t from, Enter&& enter) const {
    const std::size_t above = from - stride_;
    const std::size_t below = from + stride_;
    const auto read = [ways](std::size_t index) { return bits_of(ways[index]); };
    const std::array sides{read(above), read(from + 1), read(below), read(from - 1)};
    std::array<unsigned, 4> corners{};
    if constexpr (Diagonals)
      corners = {read(above + 1), read(below + 1), read(below - 1), read(above - 1)};
    enter(above, way_back::down, sides[0], 0U);
    enter(from + 1, way_back::left, sides[1], 0U);
    enter(below, way_back::up, sides[2], 0U);
    enter(from - 1, way_back::right, sides[3], 0U);
    if constexpr (Diagonals) {
      enter(above + 1, way_back::down_left, corners[0], blocked(sides[0], sides[1]));
      enter(below + 1, way_back::up_left, corners[1], blocked(sides[2], sides[1]));
      enter(below - 1, way_back::up_right, corners[2], blocked(sides[2], sides[3]));
      enter(above - 1, way_back::down_right, corners[3], blocked(sides[0], sides[3]));
    }
  }

 private:
  [[nodiscard]] unsigned blocked(unsigned side, unsigned other) const {
    return ((side | other) & one_wall_blocks_) | (side & other & two_walls_block_);
  }

  std::size_t stride_;
  unsigned one_wall_blocks_;
  unsigned two_walls_block_;
};

/// Branches are fastest where the map is regular enough to predict them; among clutter it is
/// faster to do every store, wanted or not.
enum class branching { predictable, avoided };

struct grid_kernel {
  grid_steps steps;
  way_back* ways;
  const way_map::coverage* covered;
  std::uint32_t* queue;
  std::size_t queued;
  std::size_t queue_room;  ///< Enough for every step that is asked for.
  const way_back* goal;

  [[nodiscard]] bool has_reached_goal() const { return without_wall(*goal) != way_back::unseen; }

  /// Expands cells until `stop`, the goal, or one whose walls have not been copied. This is a
  /// function of its own, working on copies, so that all of it stays in registers.
  template <bool Diagonals, branching Branching>
  BFSPATH_DETAIL_NOINLINE void run(cursor& next, std::size_t stop) {
    grid_kernel local = *this;
    cursor at = next;
    while (at.position < stop && at.position < local.queued) {
      const std::size_t from = local.queue[at.position];
      if (local.covered[from / way_map::block_size] != way_map::coverage::surroundings) break;
      local.steps.for_each<Diagonals>(
          local.ways, from, [&](std::size_t to, way_back way, unsigned known, unsigned blocked) {
            local.enter<Branching>(to, way, known, blocked);
          });
      if (local.has_reached_goal()) break;
      at.advance_to(at.position + 1, local.queued);
    }
    queued = local.queued;
    next = at;
  }

  template <branching Branching>
  BFSPATH_DETAIL_INLINE void enter(std::size_t to, way_back way, unsigned known, unsigned blocked) {
    BFSPATH_DETAIL_ASSERT(queued < queue_room);
    if constexpr (Branching == branching::predictable) {
      if ((known | blocked) != 0) return;
      ways[to] = way;
      queue[queued++] = static_cast<std::uint32_t>(to);
    } else {
      const auto fresh = static_cast<std::size_t>((known | blocked) == 0);
      ways[to] = static_cast<way_back>(known + fresh * bits_of(way));
      queue[queued] = static_cast<std::uint32_t>(to);  // Past the end, unless it is fresh.
      queued += fresh;
    }
  }
};

}  // namespace bfspath::detail
