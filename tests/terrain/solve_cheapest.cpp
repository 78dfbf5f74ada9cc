#include <bfspath/bfspath.hpp>

#include "support/catch.hpp"
#include "support/stores.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("a map's costs") {
  grid_map grid(2, 2);
  CHECK((grid.cost({1, 1}) == 1 && grid.cost({2, 0}) == 0));
  CHECK_FALSE((grid.set_cost({2, 0}, 3) || grid.set_cost({0, 0}, 0) || grid.set_cost({0, 0}, 256) ||
               grid.set_cost({0, 0}, (1LL << 32) + 2)));
  CHECK((grid.set_cost({0, 1}, 255) && grid != grid_map(2, 2)));
  grid.set_wall({0, 1}, true);
  grid.set_wall({0, 1}, false);
  CHECK(grid.cost({0, 1}) == 255);
  CHECK(solve(grid, {0, 0}, {1, 1}).path[1] == cell{0, 1});
  CHECK((grid.set_cost({0, 1}, 1) && grid == grid_map(2, 2)));
}

TEST_CASE("solve_cheapest agrees with a plain Dijkstra") {
  std::mt19937 dice(80);
  for (int round = 0; round < 500; ++round) {
    const grid_map grid = random_terrain(dice);
    const grid_moves moves = random_moves(dice);
    const cell from = any_cell(grid, dice);
    const cell to = any_cell(grid, dice);
    const double least = reference_costs(grid, moves, {{from, 0}})(to);
    grid_store store(grid);
    for (const auto& answer : {solve_cheapest(grid, from, to, moves),
                               solve_cheapest(view_of(grid), from, to, moves, own_store<cell>()),
                               solve_cheapest(grid, from, to, moves, store, {.max_cost = least})}) {
      REQUIRE(answer.status == (least == infinity ? unreachable : found));
      REQUIRE(
          (is_close(answer.cost, least) && is_close(cost_along(grid, moves, answer.path), least)));
      REQUIRE((!answer || (answer.path.front() == from && answer.path.back() == to)));
    }
    if (least == infinity) continue;
    std::vector<cell> by_store{to};
    while (const auto before = store.predecessor(by_store.front()))
      by_store.insert(by_store.begin(), *before);
    REQUIRE(is_close(cost_along(grid, moves, by_store), least));
    REQUIRE(solve_cheapest(grid, from, to, moves, {.max_cost = least - 0.01}).status ==
            limit_reached);
  }
}

TEST_CASE("on open ground a path turns once at most, and is found without a search round it") {
  const grid_map grid(21, 21);
  grid_field field;
  for (const grid_moves moves :
       {grid_moves{}, {diagonal::no_corner}, {diagonal::always, 1}, {diagonal::always, 2}}) {
    field.fill_to(grid, {10, 10}, moves);
    for (const cell from : all_cells(grid)) {
      const auto answer = solve_cheapest(grid, from, {10, 10}, moves);
      REQUIRE(
          (path_waypoints(answer.path).size() <= 3 && answer.stats.expanded == answer.length()));
      REQUIRE(path_waypoints(field.path(from).path).size() <= 3);
    }
  }
}

TEST_CASE("the ends, limits and bad input of solve_cheapest") {
  const grid_map grid = draw("..#/...");
  CHECK(solve_cheapest(grid, {0, 0}, {1, 2}, diagonal::no_corner).cost == 1 + std::sqrt(2.0));
  CHECK(solve_cheapest(grid, {0, 0}, {0, 2}).status == unreachable);
  CHECK(solve_cheapest(grid, {0, 0}, {0, 3}).status == invalid_input);
  CHECK(solve_cheapest(grid, {0, 0}, {1, 2}, grid_store(grid_map(1, 1))).status == invalid_input);
  CHECK(solve_cheapest(grid, {0, 0}, {1, 2}, {.max_states = 2}).status == limit_reached);
  CHECK(solve_cheapest(grid, {0, 0}, {1, 2}, {.should_stop = [](auto) { return true; }}).status ==
        cancelled);
  for (const double bad : {0.9, 2.1, std::nan("")}) {
    CHECK(solve_cheapest(grid, {0, 0}, {1, 2}, {diagonal::always, bad}).status == invalid_input);
  }
  for (const int bad : {0, -1, 256}) {
    const grid_view view(
        1, 9, [](cell) { return true; }, [bad](cell at) { return at.col == 5 ? bad : 1; });
    CHECK(solve_cheapest(view, {0, 0}, {0, 3}).cost == 3);
    CHECK(solve_cheapest(view, {0, 0}, {0, 8}).status == invalid_input);
    CHECK(grid_field().fill_to(view, {0, 0}) == invalid_input);
    CHECK(grid_field().fill_from(view, {0, 0}) == invalid_input);
  }
}

TEST_CASE("solve_cheapest is guided by the least cost") {
  std::mt19937 dice(81);
  for (int round = 0; round < 100; ++round) {
    const grid_map plain = generator::random(1 + roll(dice, 30), 30, dice(), 20);
    const int price = round % 2 == 0 ? 50 : 255;
    grid_map costly = plain;
    for (const cell at : all_cells(costly)) costly.set_cost(at, price);
    grid_moves moves{static_cast<diagonal>(roll(dice, 4))};
    const cell from = any_cell(plain, dice);
    const cell to = any_cell(plain, dice);
    const auto cheap = solve_cheapest(plain, from, to, moves);
    const auto on_map = solve_cheapest(costly, from, to, moves);
    moves.least_cost = price;
    for (const auto& answer : {on_map, solve_cheapest(view_of(costly), from, to, moves)}) {
      REQUIRE(answer.stats.expanded == cheap.stats.expanded);
      REQUIRE(is_close(answer.cost, cheap.cost * price));
    }
  }
}

TEST_CASE("solve_cheapest on floating costs agrees with a plain Dijkstra") {
  std::mt19937 dice(82);
  for (int round = 0; round < 150; ++round) {
    const grid_map grid = random_terrain(dice);
    const grid_view view(
        grid.rows(), grid.cols(), [](cell) { return true; },
        [&](cell at) { return grid.is_open(at) ? grid.cost(at) * 0.3 : infinity; });
    grid_moves moves = random_moves(dice);
    if (round % 2 == 0) moves.least_cost = 0.3;
    const cell from = any_cell(grid, dice);
    const cell to = any_cell(grid, dice);
    const double least = reference_costs(grid, moves, {{from, 0}})(to);
    grid_store store(grid);
    const auto answer = solve_cheapest(view, from, to, moves, store);
    REQUIRE(answer.status == (least == infinity ? unreachable : found));
    if (!answer) continue;
    REQUIRE((answer.path.front() == from && answer.path.back() == to));
    REQUIRE(is_close(answer.cost, least * 0.3));
    REQUIRE(is_close(cost_along(grid, moves, answer.path), least));
    for (const cell at : all_cells(grid)) {
      const bool is_entered = at != from && std::ranges::count(answer.path, at) == 1;
      REQUIRE(store.predecessor(at).has_value() == is_entered);
    }
    REQUIRE(solve_cheapest(view, from, to, moves, store, {.max_cost = answer.cost - 0.01}).status ==
            limit_reached);
  }
}

TEST_CASE("solve_cheapest refuses a bad floating cost, and a cell below least_cost") {
  const auto status = [](auto usual, auto odd, int odd_col, const grid_moves& moves) {
    const grid_view view(
        1, 9, [](cell) { return true; }, [=](cell at) { return at.col == odd_col ? odd : usual; });
    return solve_cheapest(view, {0, 0}, {0, 8}, moves).status;
  };
  for (const int col : {0, 5, 8}) {
    for (const double bad : {0.0, -1.0, -infinity, std::nan("")})
      CHECK(status(2.5, bad, col, {}) == invalid_input);
    CHECK(status(2.5, 2.0, col, {.least_cost = 2.1}) == invalid_input);
    CHECK(status(3, 2, col, {.least_cost = 2.1}) == invalid_input);
    CHECK(status(3, 2, col, {.least_cost = 2}) == found);
    CHECK(status(255, 255, col, {.least_cost = 1e300}) == invalid_input);
  }
}
