#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <cstdint>
#include <stdexcept>
#include <unordered_map>

#include "grid_generator.hpp"
#include "support/catch.hpp"
#include "support/data.hpp"
#include "support/grids.hpp"
#include "support/layer_log.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;
using path = std::vector<cell>;

TEST_CASE("the ends of a grid search") {
  CHECK(solve(draw(".."), {0, 0}, {0, 0}).path == path{{0, 0}});
  CHECK(solve(draw("..#/#.."), {0, 0}, {1, 2}).path == path{{0, 0}, {0, 1}, {1, 1}, {1, 2}});
  CHECK(solve(draw("..#/#.."), {0, 0}, {2, 1}).status == invalid_input);
  CHECK(solve(draw(".."), {0, 0}, {0, (1LL << 32) + 1}).status == invalid_input);
  CHECK(solve(draw(".#."), {0, 0}, {0, 2}).status == unreachable);
  CHECK(solve(draw(".#."), {0, 0}, {0, 2}).path.empty());
  CHECK(solve(draw("#."), {0, 0}, {0, 1}).status == unreachable);
  CHECK(solve(draw("#."), {0, 0}, {0, 0}).status == unreachable);
  CHECK(solve(grid_map(0, 0), {0, 0}, {0, 0}).status == invalid_input);
  const grid_map walled = draw("#..");
  CHECK(bfs_path(cell{0, 0}, walled.neighbors(), {0, 2}, grid_store(walled)).status == unreachable);
}

TEST_CASE("a grid of an impossible size is refused") {
  CHECK_THROWS_AS(grid_map(-1, 3), std::invalid_argument);
  CHECK_THROWS_AS(grid_map(1 << 16, 1 << 16), std::invalid_argument);
  CHECK_FALSE(grid_map(2, 2).set_wall({2, 0}, true));
}

TEST_CASE("diagonals do not slip between walls") {
  const auto length = [](const char* rows, diagonal rule) {
    return solve(draw(rows), {0, 0}, {1, 1}, rule).length();
  };
  CHECK(length(".#/#.", diagonal::no_corner) == no_path);
  CHECK(length(".#/..", diagonal::no_corner) == 2);
  CHECK(length(".#/#.", diagonal::one_corner) == no_path);
  CHECK(length(".#/..", diagonal::one_corner) == 1);
  CHECK(length(".#/#.", diagonal::always) == 1);
  CHECK(length(".#/..", diagonal::always) == 1);
}

TEST_CASE("grid moves are labelled") {
  const grid_map grid(3, 3);
  const path tour{{1, 1}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {0, 2}, {1, 1}, {2, 2}, {1, 1}};
  CHECK(moves_along<char>(tour, grid.neighbors(diagonal::always)) ==
        std::vector{'u', 'r', 'd', 'l', '9', '1', '3', '7'});
}

TEST_CASE("one store answers 70,000 queries") {
  const grid_map grid = draw("..");
  grid_store store(grid);
  std::size_t moves = 0;
  for (int query = 0; query < 70'000; ++query) moves += solve(grid, {0, 0}, {0, 1}, store).length();
  CHECK(moves == 70'000);
}

TEST_CASE("grids, views and every store give the reference's path") {
  std::mt19937 dice(4);
  for (int round = 0; round < 240; ++round) {
    const int longest = round % 10 == 0 ? 140 : 24;
    const int rows = 1 + roll(dice, longest);
    const int cols = 1 + roll(dice, longest);
    grid_map grid =
        generator::random(rows, cols, dice(), static_cast<unsigned>(roll(dice, 5) * 10));
    const grid_view view(rows, cols, [&](cell at) { return grid.is_open(at); });
    grid_store store(grid);
    for (const diagonal rule : {diagonal::never, static_cast<diagonal>(round % 4)}) {
      const cell from = any_cell(grid, dice);
      const cell to = any_cell(grid, dice);
      grid.set_wall(from, false);
      grid.set_wall(to, false);
      const reference_search<cell> expected({from}, reference_moves{&grid, rule});
      const path way = expected.path_to(to);
      const result<cell> answer = solve(grid, from, to, rule, store);
      REQUIRE(answer.path == way);
      REQUIRE(answer.stats == expected.stats_until(to));
      if (way.size() > 1) REQUIRE(store.predecessor(to) == way[way.size() - 2]);
      const cell other = any_cell(grid, dice);
      REQUIRE(store.contains(other) == (expected.position(other) < answer.stats.discovered));
      REQUIRE(solve(view, from, to, rule).path == way);
      REQUIRE(bfs_path(from, grid.neighbors(rule), to).path == way);
      REQUIRE(solve(grid, from, to, rule, map_store<std::unordered_map<cell, cell>>()).path == way);

      const limits cut{.max_depth = dice() % 60, .max_states = dice() % 3000};
      const auto limited = solve(grid, from, to, rule, store, cut);
      const auto hashed = bfs_path(from, reference_moves{&grid, rule}, to, cut);
      REQUIRE(limited.status == hashed.status);
      REQUIRE(limited.stats == hashed.stats);
    }
  }
}

TEST_CASE("a grid_store takes a goal on a wall, and moves that leap") {
  grid_map grid(40, 40);
  grid.set_wall({20, 20}, true);
  grid_store store(grid);
  CHECK(bfs_path(cell{0, 0}, grid.neighbors(), {20, 20}, store).stats.discovered == 1599);

  const auto with_portal = [&](cell at, auto&& add) {
    if (at == cell{0, 1}) add({39, 38});
    grid.neighbors()(at, add);
  };
  CHECK(bfs_path(cell{0, 0}, with_portal, {39, 39}, store).path ==
        path{{0, 0}, {0, 1}, {39, 38}, {39, 39}});
  CHECK(store.predecessor({39, 38}) == cell{0, 1});
  CHECK(solve(grid_map(50, 50), {0, 0}, {39, 39}, store).status == invalid_input);
}

TEST_CASE("a grid_store keeps a predecessor at any offset") {
  grid_store store(grid_map(7, 7));
  for (int place = 0; place < 49; ++place) {
    const cell to(place / 7, place % 7);
    store.clear();
    store.insert_start({3, 3});
    if (store.insert(to, {3, 3})) CHECK(store.predecessor(to) == cell{3, 3});
    CHECK(store.contains(to));
  }
}

TEST_CASE("a sample of the Moving AI queries", "[data]") {
  for (const auto& file : data_files("maps", "", ".map")) {
    std::ifstream map_text(file);
    std::ifstream scenario_text(file.string() + ".scen");
    const grid_map grid = read_grid(map_text).grid;
    const auto queries = read_scenario(scenario_text);
    const auto answers = answers_for(file);
    REQUIRE(queries.size() == answers.size());
    grid_store store(grid);
    for (std::size_t i = 0; i < queries.size(); i += queries.size() / 8) {
      const auto& [name, rows, cols, from, to, line] = queries[i];
      CAPTURE(name, line);
      const auto four = solve(grid, from, to, store);
      const auto eight = solve(grid, from, to, diagonal::no_corner, store);
      REQUIRE(four.length() == answers[i].four_way);
      REQUIRE(eight.length() == answers[i].eight_way);
      REQUIRE(is_walk(four.path, from, to, grid));
      REQUIRE(is_legal(eight.path, from, to, reference_moves{&grid, diagonal::no_corner}));
    }
  }
}

TEST_CASE("on_layer hears of the layers of a grid, but not from a router") {
  std::mt19937 dice(53);
  layer_log log;
  for (unsigned round = 0; round < 24; ++round) {
    grid_map grid =
        round % 3 == 0 ? generator::maze(61, 61, round) : generator::random(70, 90, round, round);
    const cell from = any_cell(grid, dice);
    const cell to = any_cell(grid, dice);
    grid.set_wall(from, false);
    grid.set_wall(to, false);
    const diagonal rule = round % 2 == 0 ? diagonal::never : diagonal::no_corner;
    const reference_search<cell> expected({from}, reference_moves{&grid, rule});
    for (const result<cell>& heard :
         {solve(grid, from, to, rule, log.listen()),
          solve(grid, from, to, rule, grid_store(grid), log.listen())}) {
      REQUIRE((heard.path == expected.path_to(to) && heard.stats == expected.stats_until(to)));
    }
    const layer_log::sizes once = expected.layers_before(to);
    layer_log::sizes twice = once;
    twice.insert(twice.end(), once.begin(), once.end());
    REQUIRE(log.take() == twice);

    grid_router router(grid);
    REQUIRE(router.route(from, to, log.listen()).length() == solve(grid, from, to).length());
    REQUIRE(router.route(from, from, log.listen()).length() == 0);
    REQUIRE(log.take().empty());
  }
}
