// One field steers every monster, over the game's own tiles. The brave ones chase the player round
// the mud. The timid one follows a flee map: the chase field, negated and filled again, so that it
// runs to where there is room and not into the nearest corner.

#include <algorithm>
#include <bfspath/grid.hpp>
#include <iostream>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

int main() {
  using bfspath::cell;
  std::vector<std::string> tiles{"....#.............",  //
                                 "....#..~~~~~~.....",  //
                                 ".......~~~~~~..#..",  //
                                 "....#..~~~~~~..#..",  //
                                 "#####..~~~~~~..#..",  //
                                 "...............#.."};
  const auto tile = [&](cell at) -> char& {
    return tiles[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)];
  };
  const bfspath::grid_view world(
      tiles.size(), tiles[0].size(), [&](cell at) { return tile(at) != '#'; },
      [&](cell at) { return tile(at) == '~' ? 5 : 1; });
  const auto moves = bfspath::diagonal::no_corner;
  const cell player{2, 2};

  // A game keeps these from frame to frame, and fills them again when the player has moved.
  bfspath::grid_field chase;
  bfspath::grid_field flee;
  chase.fill_to(world, player, moves);
  const auto safety = [&](cell at) { return std::pair(at, -1.2 * chase.cost(at)); };
  flee.fill_to(world, chase.reached() | std::views::transform(safety), moves);

  // They take turns, and each steps round those that stand in its way.
  std::vector<cell> pack{{0, 17}, {1, 17}, {0, 16}};
  const auto is_free = [&](cell at) { return std::ranges::count(pack, at) == 0; };
  for (int turn = 0; turn < 12; ++turn) {
    for (cell& monster : pack) {
      tile(monster) = 'b';
      monster = chase.step(monster, is_free).value_or(monster);
    }
  }
  for (const cell monster : pack) tile(monster) = 'B';

  const cell timid{3, 6};
  for (auto next = flee.step(timid); next; next = flee.step(*next)) tile(*next) = 't';
  tile(timid) = 'T';
  tile(player) = '@';
  for (const std::string& row : tiles) std::cout << row << '\n';
}
