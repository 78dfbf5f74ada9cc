#include <bfspath/bfspath.hpp>

#include "grid_generator.hpp"
#include "heap.hpp"
#include "support/catch.hpp"

using namespace bfspath;
using namespace support;

namespace {

template <class Query>
std::size_t allocations_when_warm(Query query) {
  REQUIRE(query());
  return allocations_in(query);
}

}  // namespace

TEST_CASE("a warm store allocates nothing but the result") {
  const auto branch = [](int n, auto&& add) {
    add((2 * n) % 100'000);
    add((2 * n + 1) % 100'000);
  };
  hash_store<int> hashed;
  dense_store<int> dense(100'000);
  bit_store<int> bits(100'000);
  for (const int goal : {3, 99'999}) {
    CHECK(allocations_when_warm([&] { return bfs_path(1, branch, goal, hashed); }) == 1);
    CHECK(allocations_when_warm([&] { return bfs_path(1, branch, goal, dense); }) == 1);
    CHECK(allocations_when_warm([&] { return bfs_distance(1, branch, goal, bits); }) == 0);
  }
  const grid_map grid = generator::maze(301, 301, 1);
  grid_store cells(grid);
  CHECK(allocations_when_warm([&] { return solve(grid, {0, 0}, {300, 300}, cells); }) == 1);
}

TEST_CASE("a warm router allocates nothing but the result, and keeps to four bytes a cell") {
  for (const grid_map& grid : {generator::maze(601, 601, 1), generator::serpentine(601, 601),
                               generator::random(601, 601, 2, 25)}) {
    const std::size_t before = heap().live_bytes;
    grid_router router(grid);
    CHECK(allocations_when_warm([&] { return router.route({0, 0}, {600, 600}); }) == 1);
    CHECK(allocations_in([&] { router.set_wall({5, 5}, true); }) == 0);
    CHECK(heap().live_bytes - before <= std::size_t{4} * 601 * 601);
  }
}

TEST_CASE("a short query without a store takes no memory for the size of the grid") {
  const grid_map grid(3000, 3000);
  CHECK(peak_bytes_in([&] { CHECK(solve(grid, {1500, 1500}, {1503, 1503})); }) < 30'000);
}

TEST_CASE("a small tree on a large grid_store takes memory for its own states") {
  const grid_map grid(1000, 1000);
  grid_store store(grid);
  REQUIRE(solve(grid, {0, 0}, {999, 999}, store));
  const auto grow = [&] {
    CHECK(bfs_tree({500, 500}, grid.neighbors(), store, {.max_states = 30}).distance({500, 502}) ==
          2);
  };
  CHECK(peak_bytes_in(grow) < 10'000);
}
