// Write grid.neighbors

#include <bfspath/grid.hpp>

int main() {
  const bfspath::grid_map grid(2, 2);
  bfspath::bfs_path(bfspath::cell{0, 0}, grid, bfspath::cell{1, 1});
}
