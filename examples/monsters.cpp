// One search a frame steers every monster. The tree grows from the player over the game's own
// tiles, within a budget, and a monster that it reaches steps to its predecessor.

#include <algorithm>
#include <bfspath/bfspath.hpp>
#include <iostream>
#include <string>
#include <vector>

int main() {
  using bfspath::cell;
  const std::vector<std::string> tiles{"......#.........",  //
                                       ".####.#.#######.",  //
                                       "....#...#.......",  //
                                       "###.#####.######",  //
                                       "................"};
  const bfspath::grid_view world(tiles.size(), tiles[0].size(), [&](cell at) {
    return tiles[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)] == '.';
  });
  bfspath::grid_store store(world);  // Kept from frame to frame.
  const bfspath::limits each_frame{.max_states = 30};

  cell player{4, 0};
  std::vector<cell> monsters{{0, 0}, {0, 15}, {0, 7}};
  int frame = 0;
  for (; std::ranges::count(monsters, player) == 0; ++frame) {
    if (world.is_open({player.row, player.col + 1})) ++player.col;
    const auto scent = bfspath::bfs_tree(player, world.neighbors(), store, each_frame);
    for (cell& monster : monsters) monster = scent.predecessor(monster).value_or(monster);
  }
  std::cout << "caught at " << player.row << ',' << player.col << " in frame " << frame << '\n';
}
