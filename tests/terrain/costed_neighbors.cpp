#include <bfspath/search/cheapest_guided.hpp>
#include <bfspath/search/cheapest_search.hpp>

#include "support/catch.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("a grid's costed moves and their bound agree with a plain Dijkstra") {
  std::mt19937 dice(94);
  for (int round = 0; round < 300; ++round) {
    const grid_map grid = random_terrain(dice);
    grid_moves moves = random_moves(dice);
    const cell from = any_cell(grid, dice);
    const cell to = any_cell(grid, dice);
    if (from == to) continue;
    const double least = reference_costs(grid, moves, {{from, 0}})(to);
    const auto check = [&](const auto& map, double scale) {
      const auto found = cheapest_path_guided<double>(from, costed_neighbors(map, moves), to,
                                                      cost_bound(map, to, moves));
      REQUIRE(is_close(found.cost / scale, least));
      REQUIRE(is_close(cost_along(grid, moves, found.path), least));
    };
    check(grid, 1);
    check(view_of(grid), 1);
    if (round % 2 == 0) moves.least_cost = 1.0 / 8;
    const auto eighths = [&](cell at) { return grid.is_open(at) ? grid.cost(at) / 8.0 : infinity; };
    check(grid_view(grid.rows(), grid.cols(), [](cell) { return true; }, eighths), 1.0 / 8);
  }
}

TEST_CASE("a map knows the cost of its cheapest open cell") {
  grid_map grid(1, 3);
  const auto bound = [&] { return cost_bound(grid, {0, 2})({0, 0}); };
  grid.set_wall({0, 1}, true);
  grid.set_cost({0, 0}, 50);
  CHECK(bound() == 2);
  grid.set_cost({0, 2}, 60);
  grid.set_wall({0, 1}, true);
  CHECK(bound() == 100);
  CHECK(cost_bound(inflate_walls(grid, 0), {0, 2})({0, 0}) == 100);
  grid.set_wall({0, 1}, false);
  CHECK(bound() == 2);
}

TEST_CASE("a costed move that is no cost is invalid input") {
  const auto status = [](auto cost, const grid_moves& moves = {}) {
    const grid_view view(2, 2, [](cell) { return true; }, [=](cell) { return cost; });
    return cheapest_path<double>({0, 0}, costed_neighbors(view, moves), {1, 1}).status;
  };
  for (const double bad : {0.0, -1.0, -infinity, std::nan("")}) CHECK(status(bad) == invalid_input);
  CHECK(
      (status(256) == invalid_input && status(256.0) == found && status(infinity) == unreachable));
  CHECK(status(3, {.least_cost = 4}) == invalid_input);
  CHECK(status(3, {diagonal::always, -1}) == invalid_input);
}

TEST_CASE("a whole, a sliced and a weighted search all run straight across open ground") {
  const grid_map open(300, 700);
  const cell goal(299, 699);
  const auto steps = costed_neighbors(open, diagonal::no_corner);
  const auto bound = cost_bound(open, goal, diagonal::no_corner);
  const auto whole = solve_cheapest(open, {0, 0}, goal, diagonal::no_corner);
  auto sliced = make_cheapest_search<double>(cell(0, 0), steps, goal, bound);
  CHECK(sliced.run({.max_states = 900}).status == limit_reached);
  CHECK((whole.stats.expanded == 699 && sliced.run().stats == whole.stats &&
         sliced.run().path == whole.path));
  CHECK(cheapest_path_guided<double>({0, 0}, steps, goal, with_weight(bound, 1.5)).stats.expanded ==
        699);
}

TEST_CASE("a paused search is safe when the map changes, and ends with adjacent steps") {
  std::mt19937 dice(98);
  for (int round = 0; round < 100; ++round) {
    grid_map grid = generator::random(30, 30, dice(), 20);
    auto search = make_cheapest_search<double>(cell(0, 0), costed_neighbors(grid), cell(29, 29),
                                               cost_bound(grid, {29, 29}), grid_store(grid));
    for (std::size_t states = 1; search.run({.max_states = states}).status == limit_reached;
         states += 7) {
      grid.set_wall(any_cell(grid, dice), roll(dice, 3) == 0);
      grid.set_cost(any_cell(grid, dice), 1 + roll(dice, 9));
    }
    REQUIRE(search.run().status != invalid_input);
    REQUIRE(cost_along(grid_map(30, 30), {}, search.closest().path) != infinity);
  }
}
