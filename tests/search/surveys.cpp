#include <bfspath/search/layers.hpp>
#include <bfspath/search/resumable.hpp>
#include <bfspath/search/traverse.hpp>
#include <bfspath/search/tree.hpp>
#include <bfspath/store/bit_store.hpp>
#include <functional>
#include <ranges>
#include <sstream>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

void check_visited_only(auto& store) {
  std::mt19937 dice(12);
  for (int round = 0; round < 100; ++round) {
    const random_question q(dice);
    const layers_result layers = bfs_layer_sizes(q.start, std::cref(q.edges), store);
    REQUIRE(layers.complete());
    REQUIRE(layers.sizes == q.expected.layer_sizes());

    std::vector<int> order;
    auto walk = bfs_traverse(q.start, std::cref(q.edges), store);
    for (const auto [state, depth] : walk) {
      order.push_back(state);
      REQUIRE(depth == q.expected.distance(state));
    }
    REQUIRE(order == q.expected.order);
    REQUIRE(walk.complete());
  }
}

}  // namespace

TEST_CASE("layers and traversals agree with the reference, with every store") {
  with_each_store([](auto& store) { check_visited_only(store); });
  bit_store<int> bits(most_states);
  check_visited_only(bits);
}

TEST_CASE("a tree agrees with the reference as far as its limit, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(13);
    for (int round = 0; round < 100; ++round) {
      const random_question q(dice);
      const auto room = static_cast<std::size_t>(roll(dice, 2 * q.edges.size()));
      const auto tree = bfs_tree(q.start, std::cref(q.edges), store, {.max_states = room});
      REQUIRE(tree.complete() == (room >= q.expected.order.size()));
      for (int probe = 0; probe < 20; ++probe) {
        const int to = roll(dice, q.edges.size());
        const std::vector<int> path = q.expected.path_to(to);
        const bool reached = !path.empty() && q.expected.position(to) < room;
        REQUIRE(tree.contains(to) == reached);
        REQUIRE(tree.distance(to) == (reached ? path.size() - 1 : no_path));
        REQUIRE(tree.predecessor(to).value_or(-1) ==
                (reached && to != q.start ? path.end()[-2] : -1));
        REQUIRE(tree.path_to(to).path == (reached ? path : std::vector<int>()));
        if (!reached) {
          REQUIRE(tree.path_to(to).status == (tree.complete() ? unreachable : limit_reached));
        }
      }
    }
  });
}

TEST_CASE("nearest takes the lowest score, then the fewest moves") {
  search_tree<int> tree = bfs_tree(0, count_up, {.max_depth = 2});
  tree = bfs_tree(0, count_up, {.max_depth = 9});
  CHECK(tree.nearest([](int n) { return (n + 1) % 4; }).path == std::vector{0, 1, 2, 3});
  CHECK(tree.nearest(std::negate()).length() == 9);
  CHECK(bfs_tree(from_any(std::vector<int>()), count_up).nearest(std::negate()).status ==
        unreachable);
  CHECK(bfs_tree(0, chain_of_three(), own_store<int>()).distance(2) == 2);
}

TEST_CASE("layers that were cut short are left out") {
  const auto fork = [](int n) { return std::vector{2 * n, 2 * n + 1}; };
  using sizes = std::vector<std::size_t>;
  CHECK(bfs_layer_sizes(1, fork, {.max_depth = 2}).sizes == sizes{1, 2, 4});
  CHECK(bfs_layer_sizes(1, fork, {.max_states = 7}).sizes == sizes{1, 2, 4});
  CHECK(bfs_layer_sizes(1, fork, {.max_states = 6}).sizes == sizes{1, 2});
  CHECK(bfs_layer_sizes(1, fork, {.max_states = 6}).status == limit_reached);
  CHECK(bfs_layer_sizes(0, chain_of_three(), {.max_depth = 2}).complete());

  std::istringstream starts("0 0");
  CHECK(bfs_layer_sizes(from_any(std::ranges::istream_view<int>(starts)), chain_of_three()).sizes ==
        sizes{1, 1, 1});
}

TEST_CASE("a traversal is a lazy input range") {
  int calls = 0;
  auto endless = bfs_traverse(0, [&](int n, auto&& add) { add(n + 1), ++calls; });
  static_assert(std::ranges::input_range<decltype(endless)>);
  int sum = 0;
  for (const auto [state, depth] : endless | std::views::take(5)) sum += state;
  CHECK(sum == 10);
  CHECK(calls == 4);
  CHECK_FALSE(endless.complete());

  auto cut = bfs_traverse(0, count_up, {.max_depth = 3});
  CHECK(std::ranges::distance(cut) == 4);
  CHECK_FALSE(cut.complete());
  auto alone = bfs_traverse(0, graph{{{}}});
  CHECK((*alone.begin()).depth == 0);
  CHECK(std::ranges::distance(alone) == 1);
}

TEST_CASE("a tree can be iterated, nearest first, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(61);
    for (int round = 0; round < 60; ++round) {
      const random_question q(dice);
      const auto room = static_cast<std::size_t>(roll(dice, 2 * q.edges.size()));
      const auto tree = bfs_tree(q.start, std::cref(q.edges), store, {.max_states = room});
      static_assert(std::ranges::forward_range<decltype(tree)>);
      std::size_t position = 0;
      for (const auto [state, depth] : tree) {
        REQUIRE((state == q.expected.order.at(position++) && depth == q.expected.distance(state)));
      }
      REQUIRE(position == std::min(room, q.expected.order.size()));
    }
  });
}

TEST_CASE("a result whose store has been used again holds nothing") {
  const auto check_with = [](auto store) {
    bfs_search paused(0, count_up, 9, store);
    paused.run({.max_states = 3});
    auto walk = bfs_traverse(0, count_up, store);
    const auto first = bfs_tree(0, count_up, store, {.max_depth = 1});
    const auto second = bfs_tree(2, count_up, store, {.max_depth = 1});
    CHECK(first.distance(3) == no_path);
    CHECK(first.path_to(3).status == invalid_input);
    CHECK(first.nearest(std::negate()).status == invalid_input);
    CHECK((!first.contains(3) && !first.predecessor(3) && first.begin() == first.end()));
    CHECK(paused.run().status == invalid_input);
    CHECK((walk.begin() == walk.end() && !walk.complete()));
    CHECK(second.distance(3) == 1);
  };
  check_with(hash_store<int>());
  check_with(dense_store<int>(10));
  check_with(map_store<std::map<int, int>>());
}
