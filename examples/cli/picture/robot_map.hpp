#pragma once

// A robot's occupancy map, by the rules of Nav2's map server. Faults throw `runtime_error`.

#include <string>

#include "picture.hpp"

namespace cli {

/// What the `.yaml` says.
struct robot_map {
  enum class reading { trinary, scale, raw };

  std::string image;
  reading mode;
  bool negate;
  double free_thresh;
  double occupied_thresh;
};

robot_map read_robot_map(const std::string& yaml);

/// What is occupied or unknown is a wall.
grid_map free_cells(const picture& pixels, const robot_map& map);

}  // namespace cli
