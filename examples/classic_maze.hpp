#pragma once

#include <bfspath/io.hpp>
#include <istream>
#include <sstream>

/// Reads a maze under `n`, `rows cols` or no header. The square layout is tried first, since there
/// a lone 0 is the size of an empty maze, and elsewhere it is one open cell.
inline bfspath::grid_file read_classic_maze(std::istream& in) {
  std::stringstream text;
  text << in.rdbuf();
  try {
    return bfspath::read_grid(text, bfspath::grid_layout::square_matrix);
  } catch (const bfspath::parse_error&) {
    text.clear();
    return bfspath::read_grid(text.seekg(0));
  }
}
