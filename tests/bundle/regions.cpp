// A grid that a wall cuts in two.

#include <bfspath/grid/map.hpp>
#include <bfspath/grid/regions.hpp>
#include <iostream>

int main() {
  bfspath::grid_map map(3, 4);
  for (int row = 0; row < 3; ++row) map.set_wall({row, 1}, true);
  const bfspath::grid_regions regions(map);
  std::cout << regions.count() << ": " << regions.size(0) << ' ' << regions.size(1) << '\n';
}
