#pragma once

// One map in both of the forms that a user may hold it in.

#include <bfspath/grid.hpp>
#include <utility>

#include "grid_workloads.hpp"
#include "peers/plain_grid.hpp"

namespace bench {

struct level {
  grid_map grid;
  peers::tile_map map;
  cell start{0, 0};
  cell goal = last_corner;

  explicit level(grid_map given) : grid(std::move(given)), map(grid) {}

  [[nodiscard]] int start_index() const { return map.index(start); }
  [[nodiscard]] int goal_index() const { return map.index(goal); }
};

/// 1000x1000 with 20% walls.
inline const level& cluttered() {
  static const level made(generated_grid("random20"));
  return made;
}

inline bfspath::grid_store store_for(const level& world) { return bfspath::grid_store(world.grid); }

}  // namespace bench
