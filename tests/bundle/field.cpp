// One field, filled by steps and then by costs.

#include <bfspath/grid/field.hpp>
#include <iostream>

int main() {
  bfspath::grid_map map(3, 4);
  for (int row = 0; row < 2; ++row) map.set_wall({row, 1}, true);
  bfspath::grid_field field;
  field.fill_to(map, {0, 3});
  std::cout << field.cost({0, 0}) << ' ' << field.step({0, 0})->row << ' ';

  map.set_cost({2, 1}, 5);
  field.fill_from(map, {0, 0}, bfspath::diagonal::never);
  std::cout << field.cost({2, 2}) << ':';
  for (const bfspath::cell at : field.path({2, 2}).path) std::cout << ' ' << at.row << at.col;
  std::cout << '\n';
}
