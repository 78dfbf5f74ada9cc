#pragma once

// The border of a maze, and the gaps in it.

#include <algorithm>
#include <bfspath/grid/map.hpp>
#include <cstddef>
#include <vector>

namespace cli {

using bfspath::cell;
using bfspath::grid_map;

/// A rectangle of cells, with both of these corners.
struct frame {
  cell first;
  cell last;

  friend bool operator==(const frame&, const frame&) = default;

  [[nodiscard]] bool contains(cell at) const {
    return at.row >= first.row && at.row <= last.row && at.col >= first.col && at.col <= last.col;
  }

  /// Clockwise from the first corner.
  [[nodiscard]] std::vector<cell> border() const {
    std::vector<cell> ring;
    cell at = first;
    for (const cell step : {cell{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      for (; contains({at.row + step.row, at.col + step.col});
           at = {at.row + step.row, at.col + step.col}) {
        ring.push_back(at);
      }
    }
    return ring;
  }
};

inline frame all_of(const grid_map& grid) { return {{0, 0}, {grid.rows() - 1, grid.cols() - 1}}; }

/// Row by row.
template <class Visit>
void for_each_cell(const frame& area, Visit visit) {
  for (cell at = area.first; at.row <= area.last.row; ++at.row) {
    for (at.col = area.first.col; at.col <= area.last.col; ++at.col) visit(at);
  }
}

inline void close_outside(grid_map& grid, const frame& kept) {
  if (kept == all_of(grid)) return;
  for_each_cell(all_of(grid), [&](cell at) {
    if (!kept.contains(at)) grid.set_wall(at, true);
  });
}

/// The middle of each stretch of open cells along `line`, which is taken as a ring, in sorted
/// order. One that is open all the way round has no gap. A stretch that holds one of the sorted
/// `marks` is left out.
inline std::vector<cell> gaps_along(const std::vector<cell>& line, const grid_map& grid,
                                    const std::vector<cell>& marks = {}) {
  const auto is_open = [&](std::size_t at) { return grid.is_open(line[at % line.size()]); };
  std::vector<cell> gaps;
  for (std::size_t wall = 0; wall < line.size(); ++wall) {
    std::size_t width = 0;
    bool is_marked = false;
    for (; !is_open(wall) && is_open(wall + 1 + width); ++width) {
      is_marked |= std::ranges::binary_search(marks, line[(wall + 1 + width) % line.size()]);
    }
    if (width > 0 && !is_marked) gaps.push_back(line[(wall + (width + 1) / 2) % line.size()]);
  }
  std::ranges::sort(gaps);
  return gaps;
}

}  // namespace cli
