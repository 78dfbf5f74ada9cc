#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "bfspath/grid/cell.hpp"

namespace bfspath::detail {

/// Where a cell's predecessor lies. 1 to 9 are the cells of the 3x3 block round it, in reading
/// order, so the middle one marks a start. `wall` is a flag beside these, since a start may lie on
/// one.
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

/// At least as wide as an `unsigned`, as arithmetic would make it anyway.
template <class Word>
  requires std::is_enum_v<Word>
constexpr auto bits_of(Word word) {
  return static_cast<std::common_type_t<std::underlying_type_t<Word>, unsigned>>(word);
}

template <class Word>
constexpr Word without_wall(Word word) {
  return static_cast<Word>(bits_of(word) & ~bits_of(Word::wall));
}

inline constexpr std::array<cell, 10> steps_back{
    {{0, 0}, {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

constexpr cell step_back(cell from, way_back way) {
  const cell step = steps_back[bits_of(way)];
  return {from.row + step.row, from.col + step.col};
}

}  // namespace bfspath::detail
