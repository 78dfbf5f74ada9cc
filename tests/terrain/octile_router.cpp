#include <bfspath/grid.hpp>
#include <chrono>
#include <cmath>

#include "support/catch.hpp"
#include "support/grounds.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

constexpr grid_moves octile{diagonal::no_corner};

bool is_route(const cheapest_result<cell, double>& answer, const grid_map& grid, cell from, cell to,
              double least) {
  if (least == infinity) return answer.status == unreachable && answer.cost == infinity;
  return answer && std::abs(answer.cost - least) < 1e-8 &&
         std::abs(cost_along(grid, octile, answer.path) - least) < 1e-8 &&
         answer.path.front() == from && answer.path.back() == to;
}

/// One kind of ground on the left, and another on the right.
grid_map mixed_ground(int rows, int cols, std::mt19937& dice) {
  const grid_map left = random_ground(roll(dice, grounds), rows, cols, dice);
  const grid_map right = random_ground(roll(dice, grounds), rows, cols, dice);
  const int border = roll(dice, 2 * cols);
  return generator::paint(rows, cols, [&](int row, int col) {
    return !(col < border ? left : right).is_open({row, col});
  });
}

}  // namespace

TEST_CASE("the octile router agrees with a plain Dijkstra at every size, as walls change") {
  std::mt19937 dice(90);
  for (const int rows : {1, 2, 9, 30, 63, 64, 65}) {
    for (const int cols : {1, 2, 9, 30, 63, 64, 65, 129}) {
      grid_map grid = mixed_ground(rows, cols, dice);
      octile_router router(grid);
      for (int round = 0; round < 6; ++round) {
        const cell from = any_cell(grid, dice);
        const reference_costs expected(grid, octile, {{from, 0}});
        for (int query = 0; query < 30; ++query) {
          const cell to = any_cell(grid, dice);
          CAPTURE(rows, cols, round, query);
          REQUIRE(is_route(router.route(from, to), grid, from, to, expected(to)));
        }
        for (int change = 0; change < 4; ++change) {
          const cell at = any_cell(grid, dice);
          REQUIRE(router.set_wall(at, grid.is_open(at)));
          grid.set_wall(at, grid.is_open(at));
        }
      }
      REQUIRE(router.map() == grid);
    }
  }
}

TEST_CASE("a single open square in a maze is seen, wherever it lies") {
  const grid_map maze = generator::maze(9, 141, 1);
  octile_router router(maze);
  for (cell post{1, 1}; post.col < 140;
       post = {post.row == 7 ? 1 : post.row + 2, post.row == 7 ? post.col + 2 : post.col}) {
    router.set_wall(post, false);
    for (const int side : {-1, 1}) {
      const cell to(post.row + side, post.col + 1);
      REQUIRE(is_route(router.route(post, to), router.map(), post, to,
                       solve_cheapest(router.map(), post, to, octile).cost));
    }
    router.set_wall(post, true);
  }
}

TEST_CASE("long scans and long diagonals are taken up again") {
  std::mt19937 dice(91);
  grid_map grid(600, 3000);
  for (int wall = 0; wall < 40; ++wall) grid.set_wall(any_cell(grid, dice), true);
  for (int row = 0; row < 590; ++row) grid.set_wall({row, 2800}, true);
  octile_router router(grid);
  for (const cell to : {cell{599, 2700}, {3, 2990}}) {
    REQUIRE(is_route(router.route({0, 0}, to), grid, {0, 0}, to,
                     solve_cheapest(grid, {0, 0}, to, octile).cost));
  }
}

TEST_CASE("the octile router's ends and limits") {
  octile_router tiny(draw("..#/#.."));
  CHECK(tiny.route({0, 0}, {2, 1}).status == invalid_input);
  CHECK(tiny.route({0, 2}, {0, 0}).status == unreachable);
  CHECK(tiny.route({0, 0}, {0, 0}).cost == 0);
  CHECK_FALSE(tiny.set_wall({-1, 0}, true));
  CHECK(octile_router(grid_map(0, 5)).route({0, 0}, {0, 0}).status == invalid_input);

  for (const grid_map& grid :
       {generator::maze(99, 99, 1), generator::random(99, 99, 1, 20), grid_map(99, 99)}) {
    octile_router router(view_of(grid));
    const auto status = [&](const cost_limits& limit) {
      return router.route({0, 0}, {98, 98}, limit).status;
    };
    const double least = router.route({0, 0}, {98, 98}).cost;
    CHECK(status({.max_cost = least}) == found);
    for (const double less : {least - 0.001, -1.0})
      CHECK(status({.max_cost = less}) == limit_reached);
    CHECK(status({.max_states = 1}) == limit_reached);
    CHECK(status({.deadline = std::chrono::steady_clock::now()}) == limit_reached);
    CHECK(status({.should_stop = [](auto) { return true; }}) == cancelled);
    CHECK(status({}) == found);
  }
}

TEST_CASE("the octile router finds out a walled-in goal without filling the map") {
  octile_router router(generator::random(601, 601, 1, 20));
  for (int at = 0; at < 81; ++at)
    router.set_wall({296 + at / 9, 296 + at % 9}, at % 9 % 8 == 0 || at / 9 % 8 == 0);
  const auto answer = router.route({0, 0}, {300, 300});
  CHECK((answer.status == unreachable && answer.stats.expanded < 100));
}

TEST_CASE("a temporary router gives a map that outlives it") {
  const grid_map grid = draw(".#./...");
  static_assert(std::same_as<decltype(grid_router(grid).map()), grid_map>);
  static_assert(std::same_as<decltype(octile_router(grid).map()), grid_map>);
  const grid_map& kept = octile_router(grid).map();
  CHECK((kept == grid && solve(grid_router(grid).map(), {0, 0}, {0, 2}).length() == 4));
}
