// Where a key or a numbering merges states, every search's path must still be playable.

#include <bfspath/bfspath.hpp>
#include <bfspath/scale/parallel.hpp>
#include <cstdlib>
#include <map>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/mirrored.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("under a merging key, every search's moves replay from the real start") {
  std::mt19937 dice(60);
  for (int round = 0; round < 400; ++round) {
    const mirrored_question q(dice);
    const auto moves = q.moves();
    const auto toll = [](image /*from*/, image to) { return to.x > 0 || to.x % 2 == 0; };
    const auto check_with = [&](auto store) {
      auto other = store;
      q.check(bfs_path(q.start, moves, q.goal, store));
      q.check(bfs_search(q.start, moves, q.goal, store).run());
      q.check(bfs_path_bidirectional(q.start, moves, q.goal, q.moves_back(), store, other));
      q.check(bfs_path_guided(q.start, moves, q.goal, [](image) { return 0; }, store));
      q.check(bfs_path_01(q.start, moves, q.goal, [](image, image) { return 1; }, store));
      q.check(bfs_tree(q.start, moves, store).path_to(q.goal));
      const auto cheap = bfs_path_01(q.start, moves, q.goal, toll, store);
      REQUIRE((!cheap || q.is_playable(cheap.path)));
    };
    check_with(hash_store<image>());
    check_with(make_dense_store<image>(most_states + 1, &image::bfs_key));
    check_with(map_store<std::map<image, image>>());
    check_with(own_store<image>());
    q.check(parallel::bfs_path(2, q.start, moves, q.goal));
    int listed = 0;
    for (const std::vector<image>& path : shortest_paths(q.start, moves, q.goal)) {
      q.check({search_status::found, path});
      if (++listed == 20) break;
    }
  }
}

TEST_CASE("a store alone may merge states") {
  const auto either_way = [](int n) { return std::vector{n + 1, n - 1}; };
  const auto size = [](int n) { return std::abs(n); };
  const auto smaller = [](int a, int b) { return std::abs(a) < std::abs(b); };
  const auto check_with = [&](auto store) {
    auto other = store;
    CHECK(bfs_path_bidirectional(1, either_way, -4, either_way, store, other).path ==
          std::vector{1, 2, 3, 4});
    CHECK(bfs_tree(-1, either_way, store, {.max_depth = 5}).path_to(3).path ==
          std::vector{-1, -2, -3});
  };
  check_with(make_dense_store<int>(20, size));
  check_with(map_store<std::map<int, int, decltype(smaller)>>());
}

TEST_CASE("moves_along follows a path of equivalents from its real start") {
  const auto either_way = [](image at, auto&& add) {
    add({at.x + 1}, +1);
    add({at.x - 1}, -1);
  };
  CHECK(moves_along<int>(std::vector<image>{{0}, {-1}, {-2}}, either_way) == std::vector{-1, -1});
  CHECK(moves_along<int>(std::vector<image>{{1}, {-2}, {-3}}, either_way) == std::vector{1, 1});
}

TEST_CASE("the paths need no neighbours function where no states were merged") {
  const auto all = [] {
    const auto step = std::make_unique<int>(1);
    const auto onward = [&step](image at) { return std::vector{image{at.x + *step}}; };
    return shortest_paths(image{0}, onward, image{3});
  }();
  CHECK((*all.begin()).back().x == 3);
}
