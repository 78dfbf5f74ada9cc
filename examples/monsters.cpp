// One field steers every monster, over the game's own tiles. The brave one chases the player round
// the mud. The timid one follows a flee map: the chase field, negated and filled again, so that it
// runs to where there is room and not into the nearest corner.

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

  const auto walk = [&](const bfspath::grid_field& field, cell monster, char name, char track) {
    tile(monster) = name;
    for (auto next = field.step(monster); next; next = field.step(*next)) tile(*next) = track;
  };
  walk(chase, {0, 17}, 'B', 'b');
  walk(flee, {3, 6}, 'T', 't');
  tile(player) = '@';
  for (const std::string& row : tiles) std::cout << row << '\n';
}
