#include <bfspath/bfspath.hpp>

#include "support/catch.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("regions are the components of a grid's moves") {
  std::mt19937 dice(82);
  for (int round = 0; round < 300; ++round) {
    const grid_map grid = random_terrain(dice);
    const auto rule = static_cast<diagonal>(round % 4);
    std::vector<cell> open = all_cells(grid);
    std::erase_if(open, [&](cell at) { return !grid.is_open(at); });
    const auto expected = bfs_components(open, reference_moves{&grid, rule});
    const grid_regions regions =
        round % 3 == 0 ? grid_regions(view_of(grid), grid_moves{rule}) : grid_regions(grid, rule);
    REQUIRE(std::ranges::all_of(
        all_cells(grid), [&](cell at) { return regions.region(at) == expected.component(at); }));
    REQUIRE(regions.count() == expected.count());
    for (std::size_t number = 0; number <= regions.count(); ++number)
      REQUIRE(regions.size(number) == expected.size(number));
    const cell other = any_cell(grid, dice);
    REQUIRE((regions.connected({0, 0}, other) == expected.connected({0, 0}, other) &&
             !regions.region({-1, 0})));
  }
  CHECK(grid_regions(grid_map(0, 3)).count() == 0);
}
