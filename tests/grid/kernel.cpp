#include <bfspath/bfspath.hpp>

#include "grid_generator.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("the kernel keeps the order and the counts, for every rule, goal and limit") {
  std::mt19937 dice(51);
  for (unsigned round = 0; round < 160; ++round) {
    const int rows = 1 + roll(dice, 110);
    const grid_map grid = generator::random(rows, 1 + roll(dice, 280), round, round % 37);
    const grid_view view(grid.rows(), grid.cols(), [&](cell at) { return grid.is_open(at); });
    const auto rule = static_cast<diagonal>(round % 4);
    const std::vector starts{any_cell(grid, dice), any_cell(grid, dice)};
    const reference_search<cell> expected(starts, reference_moves{&grid, rule});
    const cell to = any_cell(grid, dice);
    const limits cut{.max_depth = dice() % 200, .max_states = dice() % 20'000};
    const auto plain = bfs_path(from_any(starts), reference_moves{&grid, rule}, to, cut);
    const auto check = [&](auto moves, auto&&... store) {
      std::vector<cell> asked;
      const auto is_goal = [&](cell at) { return asked.emplace_back(at) == to; };
      const auto answer = bfs_path(from_any(starts), moves, is_goal, store...);
      REQUIRE(answer.path == expected.path_to(to));
      REQUIRE(answer.stats == expected.stats_until(to));
      asked.insert(asked.end(), expected.order.begin() + std::ssize(asked), expected.order.end());
      REQUIRE(asked == expected.order);
      const auto limited = bfs_path(from_any(starts), moves, to, store..., cut);
      REQUIRE((limited.status == plain.status && limited.stats == plain.stats));
    };
    check(grid.neighbors(rule), grid_store(grid));
    check(view.neighbors(rule));
  }
}

TEST_CASE("the kernel is taken with a store and without, and reads only what the search nears") {
  std::size_t asked = 0;
  const auto calls_for = [&](int side, cell to, diagonal rule, auto... store) {
    const grid_view view(side, side, [&](cell) { return ++asked > 0; });
    asked = 0;
    const auto answer = solve(view, {0, 0}, to, rule, store...);
    return static_cast<double>(asked) / static_cast<double>(answer.stats.discovered);
  };
  // Without the kernel a cell asks about itself and each neighbour.
  for (const diagonal rule : {diagonal::never, diagonal::no_corner}) {
    CHECK(calls_for(300, {299, 299}, rule) < 1.5);
    CHECK(calls_for(300, {299, 299}, rule, grid_store(grid_map(300, 300))) < 1.5);
    for (const int reach : {3, 30, 300}) CHECK(calls_for(30'000, {reach, reach}, rule) < 25);
  }
}

TEST_CASE("without a store, cells outside the grid are states like any other") {
  const grid_map grid(40, 40);
  const auto beyond = bfs_path(cell{0, 0}, grid.neighbors(), cell{0, 40});
  CHECK((beyond.status == unreachable && beyond.stats.discovered == 1600));
  const auto tree = bfs_tree(from_any({cell{-5, 0}, {0, 0}}), grid.neighbors());
  CHECK((tree.complete() && tree.distance({-5, 0}) == 0 && tree.distance({39, 39}) == 78));
}
