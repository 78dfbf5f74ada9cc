#include "support/stores.hpp"

#include <array>
#include <bfspath/search/bidirectional.hpp>
#include <bfspath/search/distance.hpp>
#include <bfspath/search/path.hpp>
#include <bfspath/search/tree.hpp>
#include <bfspath/store/bit_store.hpp>
#include <cctype>
#include <string>
#include <unordered_map>
#include <vector>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

static_assert(visited_store<bit_store<int>, int> && !predecessor_store<bit_store<int>, int>);
static_assert(predecessor_store<own_store<int>, int> && !visited_store<limits, int>);

TEST_CASE("a store can be filled and read by hand") {
  with_each_store([](auto& store) {
    CHECK_FALSE(store.contains(3));
    CHECK(store.insert_start(3));
    CHECK(store.insert(5, 3));
    CHECK_FALSE(store.insert(3, 5));
    CHECK_FALSE(store.insert_start(5));
    auto copy = store;
    store.clear();
    CHECK_FALSE(store.contains(3));
    CHECK(copy.predecessor(5) == 3);
    CHECK_FALSE(copy.predecessor(3).has_value());
  });
}

TEST_CASE("a store is cleared, reused, and readable afterwards") {
  with_each_store([](auto& store) {
    for (const int goal : {5000, 3, 3, 4000, 2}) {
      REQUIRE(bfs_path(0, count_up, goal, store).path.back() == goal);
      CHECK(store.predecessor(goal) == goal - 1);
      for (int beyond = goal + 1; beyond < 5100; ++beyond) REQUIRE_FALSE(store.contains(beyond));
    }
  });
}

TEST_CASE("a reused store keeps no predecessor of the search before") {
  const auto fork = [](int n) { return std::array{2 * n, 2 * n + 1}; };
  with_each_store([&](auto& store) {
    CHECK(bfs_path(0, count_up, 20, store).length() == 20);
    CHECK(bfs_path(1, fork, 7, store).path == std::vector{1, 3, 7});
  });
}

TEST_CASE("map_store takes a hash map") {
  map_store<std::unordered_map<int, int>> store;
  for (const int goal : {5000, 3, 2}) {
    CHECK(bfs_path(0, count_up, goal, store).length() == static_cast<std::size_t>(goal));
    CHECK_FALSE(store.contains(goal + 1));
  }
}

TEST_CASE("a state without a number is invalid input") {
  const auto never = [](int) { return false; };
  CHECK(bfs_path(0, count_up, never, dense_store<int>(5)).status == invalid_input);
  CHECK(bfs_path(-1, count_up, 2, dense_store<int>(5)).status == invalid_input);
  CHECK(bfs_path(0, chain_of_three(), 5, dense_store<int>(5)).status == invalid_input);
  CHECK(bfs_path(0, count_up, 4, dense_store<int>(5)).status == found);
  CHECK(bfs_distance(0, count_up, never, bit_store<int>(64)).status == invalid_input);
  CHECK(bfs_distance(0, count_up, 63, bit_store<int>(64)).length() == 63);
  CHECK(bfs_distance(0, count_up, 0, bit_store<int>(0)).status == invalid_input);
}

TEST_CASE("index_of numbers any state, which then needs no hash or equality") {
  struct point {
    int x;
    int y;
  };
  const auto moves = [](point at, auto&& add) {
    add({(at.x + 1) % 4, at.y});
    add({at.x, (at.y + 1) % 4});
  };
  const auto index_of = [](point at) { return at.x * 4 + at.y; };
  CHECK(bfs_path(point{}, moves, {3, 2}, make_dense_store<point>(16, index_of)).length() == 5);
  CHECK(bfs_distance(point{}, moves, {3, 2}, make_bit_store<point>(16, index_of)).length() == 5);
}

TEST_CASE("a goal is matched by the store's own equality") {
  const auto hash = [](char letter) { return std::tolower(letter); };
  const auto equal = [](char a, char b) { return std::tolower(a) == std::tolower(b); };
  hash_store<char, decltype(hash), decltype(equal)> store;
  const auto next = [](char letter, auto&& add) { add(static_cast<char>(letter + 1)); };
  CHECK(bfs_path('a', next, 'D', store).length() == 3);
}

TEST_CASE("a class derived from a built-in store is searched through its own members") {
  struct counting_store : hash_store<int> {
    int inserts = 0;
    bool insert(int state, int from) {
      ++inserts;
      return hash_store<int>::insert(state, from);
    }
  } store;
  CHECK(bfs_path(0, count_up, 7, store).length() == 7);
  CHECK(store.inserts == 7);
}

TEST_CASE("a store may make a start its own predecessor") {
  struct rooted_store : own_store<int> {
    bool insert_start(int state) { return insert(state, state); }
  } store;
  const auto line = [](int n) { return std::array{std::max(n - 1, 0), std::min(n + 1, 5)}; };
  CHECK(bfs_path(0, line, 2, store).path == std::vector{0, 1, 2});
  CHECK(bfs_path_bidirectional(0, line, 5, line, store, rooted_store()).length() == 5);
  const auto tree = bfs_tree(0, line, store);
  CHECK((tree.distance(3) == 3 && tree.path_to(0).length() == 0 && !tree.predecessor(0)));
}

TEST_CASE("a store whose predecessors go round in a circle is invalid input") {
  struct circular_store : own_store<int> {
    bool insert_start(int state) { return insert(state, state + 1); }
  };
  CHECK(bfs_path(0, count_up, 2, circular_store()).status == invalid_input);
  CHECK(bfs_tree(0, chain_of_three(), circular_store()).path_to(2).status == invalid_input);
}
