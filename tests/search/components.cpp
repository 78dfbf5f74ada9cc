#include <bfspath/search/components.hpp>
#include <functional>
#include <ranges>

#include "support/catch.hpp"
#include "support/stores.hpp"
#include "support/tables.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("components agree with a search from each state, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(62);
    for (int round = 0; round < 80; ++round) {
      graph sparse = random_graph(dice);
      for (std::vector<int>& out : sparse.edges)
        out.resize(std::min<std::size_t>(out.size(), dice() % 2));
      const graph edges = both_ways(sparse, false);
      const auto parts = bfs_components(std::views::iota(0, edges.size()), std::cref(edges), store);
      REQUIRE(parts.status == found);
      std::size_t count = 0;
      std::map<int, std::size_t> expected;
      for (int first = 0; first < edges.size(); ++first) {
        if (!expected.contains(first)) {
          const reference_search<int> flood({first}, edges);
          for (const int state : flood.order) expected[state] = count;
          REQUIRE(parts.size(count++) == flood.order.size());
        }
        REQUIRE(parts.component(first) == expected[first]);
        REQUIRE(parts.connected(0, first) == (expected[first] == 0));
      }
      REQUIRE((parts.count() == count && parts.size(count) == 0));
    }
  });
}

TEST_CASE("components that were cut short are left out") {
  const graph edges{{{1}, {0}, {3}, {2, 4}, {3}}};
  const auto cut = bfs_components(from_any({1, 2}), edges, {.max_states = 4});
  CHECK((cut.status == limit_reached && cut.count() == 1 && cut.component(0) == 0U));
  CHECK((!cut.component(2) && !cut.connected(2, 2) && !cut.component(9)));
  CHECK(bfs_components(std::vector{0, 2}, edges, {.max_depth = 1}).count() == 1);
  CHECK(bfs_components(std::vector{0, 3}, edges, {.max_depth = 1}).count() == 2);
  CHECK(bfs_components(std::vector{0, 7}, edges, dense_store<int>(5)).status == invalid_input);
  CHECK(bfs_components(std::vector<int>(), edges).count() == 0);
}

TEST_CASE("a one-way move joins components, in whatever order the states are listed") {
  with_each_store([](auto& store) {
    std::mt19937 dice(63);
    for (int round = 0; round < 60; ++round) {
      graph sparse = random_graph(dice);
      for (std::vector<int>& out : sparse.edges)
        out.resize(std::min<std::size_t>(out.size(), dice() % 2));
      const auto nodes = std::views::iota(0, sparse.size());
      const auto expected = bfs_components(nodes, both_ways(sparse, false));
      const auto parts = bfs_components(nodes, std::cref(sparse), store);
      REQUIRE((parts.complete() && parts.count() == expected.count()));
      for (const int node : nodes) {
        const std::size_t number = parts.component(node).value_or(no_path);
        REQUIRE(
            (number == expected.component(node) && parts.size(number) == expected.size(number)));
      }
    }
  });
  CHECK(bfs_components(std::vector{2, 1, 0}, graph{{{1}, {2}, {}}}).count() == 1);
}
