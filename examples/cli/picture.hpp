#pragma once

// Mazes as PNG pictures, in and out.

#include <bfspath/core/result.hpp>
#include <bfspath/grid/map.hpp>
#include <istream>
#include <optional>
#include <string>

namespace cli {

struct maze {
  bfspath::grid_map grid;
  std::optional<bfspath::cell> from;
  std::optional<bfspath::cell> to;
};

/// A pixel is a cell, and light is open. The ends are left empty unless the border shows them.
maze read_picture(std::istream& in);

/// The bytes of a PNG of the walls, the searched cells shaded by distance, the path and its ends.
std::string draw_picture(const bfspath::grid_map& grid, bfspath::cell from, bfspath::cell to,
                         bfspath::diagonal rule, const bfspath::result<bfspath::cell>& search);

}  // namespace cli
