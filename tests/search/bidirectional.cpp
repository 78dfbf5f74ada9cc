#include <array>
#include <bfspath/search/bidirectional.hpp>
#include <functional>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("a search from both ends finds a shortest path, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(10);
    auto other = store;
    for (int round = 0; round < 400; ++round) {
      const random_question q(dice);
      REQUIRE(q.accepts(bfs_path_bidirectional(q.start, std::cref(q.edges), q.goal,
                                               q.edges.reversed(), store, other)));
    }
    const graph chain = chain_of_three();
    CHECK(bfs_path_bidirectional(0, chain, 2, chain, store, store).status == invalid_input);
  });
}

TEST_CASE("both ends may be sets, and both sides share the limits") {
  std::mt19937 dice(11);
  for (int round = 0; round < 300; ++round) {
    const random_question q(dice);
    const graph back = q.edges.reversed();
    const std::vector starts{q.start, roll(dice, back.size())};
    const std::vector goals{q.goal, roll(dice, back.size())};
    const reference_search<int> expected(starts, q.edges);
    const auto search = [&](const limits& limit) {
      return bfs_path_bidirectional(from_any(starts), q.edges, from_any(goals), std::cref(back),
                                    limit);
    };
    const result<int> whole = search({});
    REQUIRE(whole.length() == std::min(expected.distance(goals[0]), expected.distance(goals[1])));
    REQUIRE(search({.max_states = whole.stats.discovered}).status == whole.status);
    const result<int> cut = search({.max_states = whole.stats.discovered - 1});
    REQUIRE(cut.status == limit_reached);
    REQUIRE(cut.stats.discovered < whole.stats.discovered);
    if (!whole || whole.length() == 0) continue;
    REQUIRE(search({.max_depth = whole.length()}).path == whole.path);
    REQUIRE(search({.max_depth = whole.length() - 1}).status == limit_reached);
  }
}

TEST_CASE("what other bidirectional searches got wrong") {
  // S T a c m b d
  const graph two_routes{{{2, 5}, {3, 6}, {0, 4}, {1, 4}, {2, 3}, {0, 6}, {1, 5}}};
  CHECK(bfs_path_bidirectional(0, two_routes, 1, two_routes).length() == 3);
  CHECK(bfs_path_bidirectional(0, two_routes, 0, two_routes).path == std::vector{0});
  const graph ring{{{1}, {2}, {0}}};
  CHECK(bfs_path_bidirectional(0, ring, 2, ring.reversed()).length() == 2);

  const auto back_to_0 = [](int n) { return n > 0 ? std::vector{n - 1} : std::vector<int>(); };
  const result<int> at_once = bfs_path_bidirectional(0, count_up, -1, back_to_0);
  CHECK(at_once.status == unreachable);
  CHECK(at_once.stats.discovered <= 3);
  const auto finite_fan = [](int n) {
    if (n >= 0) return std::vector{n - 1};
    return n < -40 ? std::vector<int>() : std::vector{2 * n, 2 * n - 1};
  };
  CHECK(bfs_path_bidirectional(0, count_up, -1, finite_fan, {.max_states = 9999}).status ==
        unreachable);
  CHECK(bfs_path_bidirectional(0, count_up, from_any(std::vector<int>()), back_to_0).status ==
        unreachable);

  const auto count_down = [](int n, auto&& add) { add(n - 1); };
  const limits impatient{
      .should_stop = [](const search_stats& so_far) { return so_far.expanded > 50; }};
  CHECK(bfs_path_bidirectional(0, count_up, -1, count_down, impatient).status == cancelled);
}

TEST_CASE("a second function that is not the reverse of the first is invalid input") {
  with_each_store([](auto& store) {
    auto other = store;
    const auto status = [&](const graph& edges, int goal) {
      return bfs_path_bidirectional(0, edges, goal, edges, store, other).status;
    };
    CHECK(status({{{1}, {}, {1}}}, 2) == invalid_input);
    CHECK(status({{{1}, {2}, {}}}, 2) == invalid_input);
    CHECK(status({{{1}, {0, 2}, {1, 3}, {2, 4}, {3, 5}, {}}}, 5) == invalid_input);
    CHECK(status({{{1}, {0}, {3}, {2}}}, 3) == unreachable);
    CHECK(status({{{1}, {2}, {1, 3}, {2}}}, 3) == found);  // Nothing leads back to the start.
  });
}
