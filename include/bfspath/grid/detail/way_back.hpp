#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/cell.hpp"

namespace bfspath::detail {

/// Where a cell's predecessor lies. 1 to 9 are the cells of the 3x3 block round it, in reading
/// order, so the middle one marks a start. `wall` is a flag beside these, since a start may lie on
/// one. It is no char, whose every store would make the compiler reload all else.
enum class way_back : std::uint8_t {
  unseen,
  up_left,
  up,
  up_right,
  left,
  start,
  right,
  down_left,
  down,
  down_right,
  jump,
  wall = 16,
};

constexpr unsigned bits_of(way_back way) { return static_cast<unsigned>(way); }
constexpr way_back operator|(way_back a, way_back b) {
  return static_cast<way_back>(bits_of(a) | bits_of(b));
}
constexpr way_back without_wall(way_back way) { return static_cast<way_back>(bits_of(way) & 15U); }

inline constexpr std::array<cell, 10> steps_back{
    {{0, 0}, {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

constexpr cell step_back(cell from, way_back way) {
  const cell step = steps_back[bits_of(way)];
  return {from.row + step.row, from.col + step.col};
}

}  // namespace bfspath::detail
