// this is a label and no cost

#include <bfspath/grid/map.hpp>
#include <bfspath/search/cheapest.hpp>

int main() {
  const bfspath::grid_map grid(2, 2);
  bfspath::cheapest_path(bfspath::cell{0, 0}, grid.neighbors(), bfspath::cell{1, 1});
}
