#pragma once

// A user's own flat vector of tiles, and the moves that the plain loop makes on it.

#include <array>
#include <bfspath/grid.hpp>
#include <cstddef>
#include <vector>

#include "plain_loop.hpp"

namespace peers {

using bfspath::cell;

struct tile_map {
  int rows;
  int cols;
  std::vector<char> tiles;

  explicit tile_map(const bfspath::grid_map& grid) : rows(grid.rows()), cols(grid.cols()) {
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < cols; ++col) tiles.push_back(grid.is_open({row, col}) ? '.' : '#');
    }
  }

  [[nodiscard]] int index(cell at) const { return at.row * cols + at.col; }
  [[nodiscard]] char tile(cell at) const { return tiles[slot(index(at))]; }
  [[nodiscard]] bool is_open(cell at) const {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols && tile(at) != '#';
  }
};

inline constexpr std::array<cell, 4> straight_steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
inline constexpr std::array<cell, 4> diagonal_steps{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
/// In axial coordinates.
inline constexpr std::array<cell, 6> hex_steps{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}}};

template <const auto& Steps>
struct stepping {
  const tile_map& map;

  [[nodiscard]] std::size_t size() const { return map.tiles.size(); }
  void operator()(int from, auto&& visit) const {
    const cell at(from / map.cols, from % map.cols);
    for (const cell step : Steps) {
      const cell next(at.row + step.row, at.col + step.col);
      if (map.is_open(next)) visit(map.index(next));
    }
  }
};

using four_way = stepping<straight_steps>;
using six_way = stepping<hex_steps>;

/// A diagonal move cuts no corner.
struct eight_way {
  const tile_map& map;

  [[nodiscard]] std::size_t size() const { return map.tiles.size(); }
  void operator()(int from, auto&& visit) const {
    four_way{map}(from, visit);
    const cell at(from / map.cols, from % map.cols);
    for (const cell step : diagonal_steps) {
      const cell next(at.row + step.row, at.col + step.col);
      if (map.is_open(next) && map.tile({at.row, next.col}) != '#' &&
          map.tile({next.row, at.col}) != '#') {
        visit(map.index(next));
      }
    }
  }
};

template <class Moves = four_way>
std::vector<int> plain_route(const tile_map& map, cell from, cell to) {
  return plain_path(Moves{map}, map.index(from), map.index(to));
}

}  // namespace peers
