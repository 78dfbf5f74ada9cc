// The other questions, on a grid_store and its kernel.

#include <bfspath/bfspath.hpp>

#include "grid_generator.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("every question on a grid_store agrees with the reference") {
  std::mt19937 dice(18);
  for (unsigned round = 0; round < 60; ++round) {
    const int rows = 1 + roll(dice, 120);
    const grid_map grid = generator::random(rows, 1 + roll(dice, 120), round, round % 35);
    const cell from{0, 0};
    const cell to = any_cell(grid, dice);
    const reference_search<cell> expected({from}, reference_moves{&grid});
    const auto moves = grid.neighbors();
    grid_store store(grid);

    REQUIRE(bfs_layer_sizes(from, moves, store).sizes == expected.layer_sizes());
    const auto tree = bfs_tree(from, moves, store);
    REQUIRE(std::ranges::all_of(
        expected.order, [&](cell at) { return tree.distance(at) == expected.distance(at); }));
    REQUIRE(tree.path_to(to).path == expected.path_to(to));
    REQUIRE(std::ranges::equal(bfs_traverse(from, moves, store), expected.order, {},
                               [](const auto& visit) { return visit.state; }));

    bfs_search search(from, moves, to, store);
    std::size_t room = 0;
    while (search.run({.max_states = room}).status == search_status::limit_reached) room += 97;
    REQUIRE(search.run().path == expected.path_to(to));

    const auto bound = [&](cell at) {
      return std::abs(at.row - to.row) + std::abs(at.col - to.col);
    };
    for (const result<cell>& answer :
         {bfs_path_bidirectional(from, moves, to, moves, store, grid_store(grid)),
          bfs_path_guided(from, moves, to, bound, store)}) {
      REQUIRE(answer.length() == expected.distance(to));
      REQUIRE((!answer || is_walk(answer.path, from, to, grid)));
    }
  }
}

TEST_CASE("a way to get close") {
  const grid_map grid = draw("..#.");
  const auto closest =
      bfs_tree(cell{0, 0}, grid.neighbors()).nearest([](cell at) { return 3 - at.col; });
  CHECK(closest.path == std::vector<cell>{{0, 0}, {0, 1}});
}

TEST_CASE("two trees made with one grid_store") {
  const grid_map grid(1, 5);
  grid_store store(grid);
  const auto first = bfs_tree(cell{0, 0}, grid.neighbors(), store, {.max_depth = 1});
  const auto second = bfs_tree(cell{0, 0}, grid.neighbors(), store);
  CHECK(first.distance({0, 3}) == no_path);
  CHECK(first.path_to({0, 3}).status == search_status::invalid_input);
  CHECK(second.distance({0, 3}) == 3);
}

TEST_CASE("components on a grid_store are those of the default store") {
  const grid_map grid = generator::random(90, 130, 3, 40);
  std::vector<cell> cells;
  cells.reserve(std::size_t{90} * 130);
  for (int index = 0; index < 90 * 130; ++index) cells.emplace_back(index / 130, index % 130);
  const auto fast = bfs_components(cells, grid.neighbors(), grid_store(grid));
  const auto plain = bfs_components(cells, reference_moves{&grid});
  CHECK(std::ranges::all_of(cells,
                            [&](cell at) { return fast.component(at) == plain.component(at); }));
}

TEST_CASE("a start in braces is a cell") {
  const grid_map grid(2, 2);
  CHECK(bfs_tree({0, 0}, grid.neighbors()).distance({1, 1}) == 2);
  CHECK(bfs_path({0, 0}, grid.neighbors(), {1, 1}, grid_store(grid)).length() == 2);
  CHECK(bfs_search({0, 0}, grid.neighbors(), {1, 1}).run().length() == 2);
}
