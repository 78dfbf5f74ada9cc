#pragma once

#include "bfspath/grid/cell.hpp"

namespace bfspath::detail {

/// Writes `count` cells from `at` on towards `to`, and returns the next.
inline cell draw_line(cell* cells, cell at, cell to, int count) {
  const int down = int{to.row > at.row} - int{to.row < at.row};
  const int right = int{to.col > at.col} - int{to.col < at.col};
  for (cell* const end = cells + count; cells != end; ++cells, at.row += down, at.col += right) {
    cells->row = at.row;
    cells->col = at.col;
  }
  return at;
}

}  // namespace bfspath::detail
