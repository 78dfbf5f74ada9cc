#include <bfspath/bfspath.hpp>

#include "heap.hpp"
#include "support/catch.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("a warm search by cost allocates nothing but the result") {
  const auto check_with = [](auto store, auto start, auto moves, auto goal, auto cost) {
    const auto toll = [&](auto from, auto to) { return cost(from, to) % 2; };
    const auto bound = [](auto /*state*/) { return 0; };
    const auto check = [](auto query) {
      REQUIRE(query());
      CHECK(allocations_in(query) == 1);
    };
    check([&] { return bfs_path_01(start, moves, goal, toll, store); });
    check([&] { return bfs_path_guided(start, moves, goal, bound, store); });
    check([&] { return cheapest_path(start, with_cost(moves, cost), goal, store); });
  };
  const auto fork = [](int n) { return std::array{2 * n % 20'000, (2 * n + 1) % 20'000}; };
  const auto by_number = [](int from, int to) { return (from * 31 + to / 3) % 1000; };
  check_with(hash_store<int>(), 1, fork, 19'999, by_number);
  check_with(dense_store<int>(20'000), 1, fork, 19'999, by_number);
  const grid_map grid(100, 100);
  check_with(grid_store(grid), cell{0, 0}, grid.neighbors(), cell{99, 99},
             [](cell, cell to) { return to.row * to.col % 7; });
}

TEST_CASE("a search by cost keeps nothing for a move that is no gain") {
  constexpr int count = 1000;
  const auto everywhere = [](int /*from*/, auto&& add) {
    for (int to = 0; to < count; ++to) add(to);
  };
  CHECK(peak_bytes_in([&] { bfs_path_01(0, everywhere, -1, [](int, int) { return 1; }); }) <
        200L * count);
}

TEST_CASE("a guided search with a level for each state takes under 100 bytes a state") {
  constexpr int count = 100'000;
  const auto star = [](int from, auto&& add) {
    for (int to = 1; from == 0 && to < count; ++to) add(to);
  };
  CHECK(peak_bytes_in([&] { bfs_path_guided(0, star, -1, std::identity()); }) < 100L * count);
}

TEST_CASE("k_cheapest_paths keeps no path that it does not give") {
  constexpr int rungs = 400;
  const auto ladder = [](int from, auto&& add) {
    if (from < 2 * rungs) add(from + 2, 1);
    add(from ^ 1, 1);
  };
  CHECK(peak_bytes_in([&] { CHECK(k_cheapest_paths(0, ladder, 2 * rungs, 2).paths.size() == 2); }) <
        1000L * rungs);
}
