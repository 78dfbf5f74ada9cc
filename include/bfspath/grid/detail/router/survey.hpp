#pragma once

// Running counts that tell what kind of ground a map is. They ignore what straddles two words.

#include <cstdint>

#include "bfspath/core/detail/numbers.hpp"

namespace bfspath::detail {

enum class map_style {
  roomy,      ///< Long straight walls, or none.
  cluttered,  ///< Many obstacles, with ways round them.
  narrow,     ///< Winding corridors with hardly a loop.
};

class map_survey {
 public:
  /// Adds (`sign` 1) or takes away (-1) a word of walls with the one above it.
  void count(std::uint64_t walls_above, std::uint64_t walls, int sign) {
    const auto bits = [sign](std::uint64_t word) {
      return sign * static_cast<std::int64_t>(count_bits(word));
    };
    const std::uint64_t open = ~walls;
    const std::uint64_t both_open = open & ~walls_above;
    const std::uint64_t edges = walls ^ walls_above;
    open_ += bits(open);
    links_ += bits(open & open << 1U) + bits(both_open);
    squares_ += bits(both_open & both_open << 1U);
    corners_ += bits((edges ^ edges << 1U) >> 1U);
  }

  [[nodiscard]] std::int64_t squares() const { return squares_; }

  [[nodiscard]] map_style kind() const {
    if (cells_per_corner * corners_ > open_) {
      return 100 * links_ < narrow_links_percent * open_ ? map_style::narrow : map_style::cluttered;
    }
    const std::int64_t islands = links_ - open_ - squares_;  // By Euler's formula.
    return cells_per_island * islands > open_ ? map_style::cluttered : map_style::roomy;
  }

 private:
  /// With fewer open cells to a corner than this, runs are too short to be worth following.
  static constexpr std::int64_t cells_per_corner = 4;
  /// A tree has one link to a cell, and each loop adds one: this allows a loop in ten cells.
  static constexpr std::int64_t narrow_links_percent = 110;
  /// Each island makes forks. Closer together than this, they cost more than flooding the tiles.
  static constexpr std::int64_t cells_per_island = 512;

  std::int64_t open_ = 0;
  std::int64_t links_ = 0;    // Pairs of open neighbours.
  std::int64_t squares_ = 0;  // Open blocks of 2x2.
  std::int64_t corners_ = 0;
};

}  // namespace bfspath::detail
