#include <bfspath/bfspath.hpp>
#include <climits>

#include "support/catch.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("solve_nearest agrees with a plain Dijkstra of all that is reachable") {
  std::mt19937 dice(83);
  for (int round = 0; round < 400; ++round) {
    const grid_map grid = random_terrain(dice);
    const grid_view floating(
        grid.rows(), grid.cols(), [](cell) { return true; },
        [&](cell at) { return grid.is_open(at) ? grid.cost(at) : infinity; });
    grid_moves moves = random_moves(dice);
    if (round % 2 == 0) moves.least_cost = 1;
    grid_store store(grid);
    for (int click = 0; click < 2; ++click) {
      const cell from{roll(dice, grid.rows()), roll(dice, grid.cols())};
      const cell to{roll(dice, grid.rows() + 6) - 3, roll(dice, grid.cols() + 6) - 3};
      grid_map opened = grid;
      opened.set_wall(from, false);
      const reference_costs costs(opened, moves, {{from, 0}});
      const auto rank = [&](cell at) {
        return std::pair(
            (at.row - to.row) * (at.row - to.row) + (at.col - to.col) * (at.col - to.col),
            costs(at));
      };
      auto best = rank(from);
      for (const cell at : all_cells(grid)) {
        if (costs(at) != infinity) best = std::min(best, rank(at));
      }
      const cost_limits enough{.max_cost = best.second + 0.01};
      const auto cramped = solve_nearest(grid, from, to, moves, store, {.max_states = 9});
      REQUIRE((cramped ? is_close(cramped.cost, best.second) : cramped.status == limit_reached));
      for (const auto& answer : {solve_nearest(grid, from, to, moves, store),
                                 solve_nearest(view_of(grid), from, to, moves, enough),
                                 solve_nearest(floating, from, to, moves),
                                 solve_nearest(floating, from, to, moves, enough)}) {
        REQUIRE(answer.status == found);
        REQUIRE((answer.path.front() == from && rank(answer.path.back()).first == best.first));
        REQUIRE(is_close(answer.cost, best.second));
        REQUIRE(is_close(cost_along(opened, moves, answer.path), best.second));
      }
      const cost_limits too_little{.max_cost = best.second - 0.01};
      REQUIRE(solve_nearest(grid, from, to, moves, store, too_little).status == limit_reached);
      REQUIRE(solve_nearest(floating, from, to, moves, too_little).status == limit_reached);
    }
  }
}

TEST_CASE(
    "solve_nearest reads little for a click close by, and does not fill the map for a closed one") {
  grid_map grid(400, 400);
  for (const cell at : {cell(19, 20), cell(21, 20), cell(20, 19), cell(20, 21)})
    grid.set_wall(at, true);
  int asked = 0;
  const grid_view view(400, 400, [&](cell at) {
    ++asked;
    return grid.is_open(at);
  });
  CHECK(solve_nearest(view, {10, 10}, {15, 15}).cost == 10);
  CHECK(solve_nearest(view, {10, 10}, {19, 20}).cost == 18);
  CHECK(asked < 16'000);
  const auto walled_in = solve_nearest(grid, {10, 10}, {20, 20});
  CHECK((walled_in.cost == 18 && walled_in.stats.expanded < 4'000));
}

TEST_CASE("the ends, limits and bad input of solve_nearest") {
  const grid_map grid(3, 4);
  CHECK(solve_nearest(grid, {1, 1}, {INT_MIN, INT_MIN}).path.back() == cell(0, 0));
  CHECK(solve_nearest(grid, {1, 1}, {INT_MAX, INT_MIN}).path.back() == cell(2, 0));
  CHECK(solve_nearest(grid, {1, 1}, {INT_MIN, 2}).path.back() == cell(0, 2));
  CHECK(solve_nearest(grid, {3, 0}, {0, 0}).status == invalid_input);
  CHECK(solve_nearest(grid_map(), {0, 0}, {0, 0}).status == invalid_input);
  CHECK(solve_nearest(grid, {0, 0}, {2, 2}, {diagonal::always, 3}).status == invalid_input);
  CHECK(solve_nearest(grid, {0, 0}, {2, 2}, grid_store(grid_map(1, 1))).status == invalid_input);
  CHECK(solve_nearest(grid, {0, 0}, {2, 2}, {.should_stop = [](auto) { return true; }}).status ==
        cancelled);
  CHECK(
      solve_nearest(grid, {0, 0}, {2, 2}, {.deadline = std::chrono::steady_clock::now()}).status ==
      limit_reached);
  const grid_view bad(1, 9, [](cell) { return true; }, [](cell at) { return at.col == 5 ? 0 : 1; });
  CHECK(solve_nearest(bad, {0, 0}, {0, 20}).status == invalid_input);
}

TEST_CASE("solve_nearest counts the work of both its searches") {
  grid_map map(5, 5);
  for (int row = 0; row < 5; ++row) map.set_wall({row, 3}, true);
  const auto answer = solve_nearest(map, {0, 0}, {0, 4});
  CHECK(answer.path.back() == cell(0, 2));
  CHECK(answer.stats.expanded > 15);  // The first expands all 15 cells that can be reached.
}

TEST_CASE("solve_nearest heeds its limits between the searches too") {
  std::size_t asked = 0;
  // The start lies in a strip, which the first search does not exhaust, and the target beyond it.
  const grid_view strip(2000, 2000, [&](cell at) { return ++asked > 0 && at.row != 100; });
  const grid_view pocket(2000, 2000, [&](cell at) { return ++asked > 0 && at.row < 2; });
  const auto check = [&](const auto& map) {
    for (const std::size_t patience : {300'000U, 1'000'000U, 3'000'000U}) {
      asked = 0;
      const auto stop = [&](const search_stats&) { return asked > patience; };
      CHECK(solve_nearest(map, {0, 0}, {1999, 1999}, {.should_stop = stop}).status == cancelled);
      CHECK(asked < patience + 100'000);
    }
  };
  check(strip);
  check(pocket);
}
