#include <bfspath/bfspath.hpp>
#include <cmath>
#include <stdexcept>

#include "support/catch.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("inflated and fitted maps agree with a look at every cell, and keep their costs") {
  std::mt19937 dice(83);
  for (int round = 0; round < 150; ++round) {
    grid_map grid =
        generator::random(1 + round % 23, 1 + round % 19, dice(), static_cast<unsigned>(round % 9));
    grid.set_cost({0, 0}, 7);
    const double radius = round % 50 == 0 ? infinity : std::sqrt(roll(dice, 60) / 2.0);
    const int side = 1 + roll(dice, 5);
    grid_map inflated = grid;
    grid_map fitted = grid;
    for (const cell at : all_cells(grid)) {
      if (at.row + side > grid.rows() || at.col + side > grid.cols()) fitted.set_wall(at, true);
      if (grid.is_open(at)) continue;
      for (const cell other : all_cells(grid)) {
        const cell offset(at.row - other.row, at.col - other.col);
        if (std::sqrt(offset.row * offset.row + offset.col * offset.col) <= radius)
          inflated.set_wall(other, true);
        if (std::min(offset.row, offset.col) >= 0 && std::max(offset.row, offset.col) < side)
          fitted.set_wall(other, true);
      }
    }
    REQUIRE((inflate_walls(grid, radius) == inflated &&
             inflate_walls(view_of(grid), radius) == inflated));
    REQUIRE((fit_unit(grid, side) == fitted && fit_unit(view_of(grid), side) == fitted));
  }
  CHECK_THROWS_AS(inflate_walls(grid_map(2, 2), -1), std::invalid_argument);
  CHECK_THROWS_AS(fit_unit(grid_map(2, 2), 0), std::invalid_argument);
}

TEST_CASE("wall distances agree with a look at every wall, and with inflated walls") {
  std::mt19937 dice(87);
  for (int round = 0; round < 200; ++round) {
    const grid_map grid = generator::random(1 + round % 23, 1 + round % 29, dice(),
                                            std::array{0U, 1U, 3U, 10U, 60U}[dice() % 5]);
    const wall_distances of_map(grid);
    const wall_distances of_view(view_of(grid));
    const double radius = std::sqrt(roll(dice, 30));
    const grid_map inflated = inflate_walls(grid, radius);
    std::vector<cell> walls = all_cells(grid);
    std::erase_if(walls, [&](cell at) { return grid.is_open(at); });
    REQUIRE(std::ranges::all_of(all_cells(grid), [&](cell at) {
      double least = infinity;
      for (const cell wall : walls) {
        const cell offset = wall - at;
        least = std::min(least, std::sqrt(offset.row * offset.row + offset.col * offset.col));
      }
      return of_map(at) == least && of_view(at) == least &&
             inflated.is_open(at) == (least > radius);
    }));
    REQUIRE((of_map({-1, 0}) == 0 && of_map({0, grid.cols()}) == 0));
  }
  CHECK(wall_distances(grid_map(0, 3))({0, 0}) == 0);
  CHECK(wall_distances(grid_map(2, 3))({1, 1}) == infinity);
}

TEST_CASE("wall distances are exact where their squares pass 32 bits") {
  const auto is_open = [](cell at) { return at != cell(0, 0) && at.row + at.col != 200'000; };
  CHECK(wall_distances(grid_view(2, 200'000, is_open))({1, 100'000}) == 99'999);
  CHECK(wall_distances(grid_view(200'000, 2, is_open))({90'000, 1}) == std::sqrt(81e8 + 1));
}
