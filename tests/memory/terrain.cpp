#include <bfspath/grid.hpp>

#include "grid_generator.hpp"
#include "heap.hpp"
#include "support/catch.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("each kind of fill keeps to its bytes a cell, and a warm fill allocates nothing") {
  const std::vector<cell> goals{{0, 0}, {599, 599}};
  for (const grid_map& grid : {grid_map(600, 600), generator::random(600, 600, 1, 10)}) {
    grid_field field;
    const std::size_t before = heap().live_bytes;
    for (const diagonal rule : {diagonal::never, diagonal::no_corner}) {
      REQUIRE(field.fill_to(grid, goals, rule) == search_status::found);
      CHECK(heap().live_bytes - before <=
            (rule == diagonal::never ? 5U : 14U) * std::size_t{600} * 600);
      CHECK(allocations_in([&] { field.fill_from(grid, goals, rule); }) == 0);
    }
    CHECK(allocations_in([&] { field.fill_to(grid, {599, 599}); }) == 0);
    const grid_view floating(
        600, 600, [&](cell at) { return grid.is_open(at); }, [](cell) { return 0.3; });
    const auto each_kind = [&] {
      field.fill_to(floating, goals);
      field.fill_to(grid, goals);
      field.fill_to(grid, goals, diagonal::no_corner);
    };
    each_kind();
    CHECK(allocations_in(each_kind) == 0);
  }
}

TEST_CASE("a warm solve_cheapest allocates nothing but the result") {
  const grid_map grid = generator::maze(201, 201, 1);
  grid_store store(grid);
  const auto query = [&] {
    return solve_cheapest(grid, {0, 0}, {200, 200}, diagonal::always, store);
  };
  REQUIRE(query());
  CHECK(allocations_in(query) == 1);
}

TEST_CASE("a warm octile router allocates nothing but the result, and keeps to 16 bytes a cell") {
  for (const grid_map& grid : {generator::maze(601, 601, 1), generator::random(601, 601, 2, 25)}) {
    const std::size_t before = heap().live_bytes;
    octile_router router(grid);
    const auto query = [&] { return router.route({0, 0}, {600, 600}); };
    REQUIRE(query());
    CHECK(allocations_in(query) == 1);
    CHECK(heap().live_bytes - before <= std::size_t{16} * 601 * 601);
  }
}
