#include <bfspath/search/path.hpp>
#include <chrono>
#include <functional>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("a limit is not reported as no path") {
  CHECK(bfs_path(0, chain_of_three(), 2, limits{.max_depth = 1}).status == limit_reached);
  CHECK(bfs_path(0, chain_of_three(), 2, limits{.max_depth = 2}).status == found);
  CHECK(bfs_path(0, chain_of_three(), 0, limits{.max_depth = 0}).status == found);
  CHECK(bfs_path(0, chain_of_three(), 0, limits{.max_states = 0}).status == limit_reached);
}

TEST_CASE("an endless space ends at max_states") {
  const auto cut = bfs_path(0, count_up, -1, {.max_states = 100});
  CHECK(cut.status == limit_reached);
  CHECK(cut.stats.discovered == 100);
  CHECK(cut.length() == no_path);
}

TEST_CASE("max_depth and max_states bite exactly when they refuse a state") {
  with_each_store([](auto& store) {
    std::mt19937 dice(1);
    for (int round = 0; round < 150; ++round) {
      const random_question q(dice);
      const auto status = [&](const limits& limit) {
        return bfs_path(q.start, std::cref(q.edges), q.goal, store, limit).status;
      };
      const std::size_t states = q.expected.stats_until(q.goal).discovered;
      const std::size_t depth = q.expected.distance(q.expected.order[states - 1]);
      REQUIRE(status({.max_depth = depth, .max_states = states}) == q.status());
      REQUIRE(status({.max_states = states - 1}) == limit_reached);
      if (depth > 0) REQUIRE(status({.max_depth = depth - 1}) == limit_reached);
    }
  });
}

TEST_CASE("a deadline ends an endless search") {
  const auto now = std::chrono::steady_clock::now();
  CHECK(bfs_path(0, count_up, 1, limits{.deadline = now}).status == limit_reached);
  const limits soon{.deadline = now + std::chrono::milliseconds(5)};
  CHECK(bfs_path(0, count_up, -1, soon).status == limit_reached);
  CHECK(bfs_path(0, count_up, 9, limits{.deadline = now + std::chrono::hours(1)}).status == found);
}

TEST_CASE("should_stop is asked at once, often, and at least every 256 expansions") {
  for (const std::size_t wanted : {0U, 1U, 20U, 1000U, 50000U}) {
    const auto stop = [&](const search_stats& so_far) { return so_far.expanded >= wanted; };
    const auto cut = bfs_path(0, count_up, -1, limits{.should_stop = stop});
    CHECK(cut.status == cancelled);
    CHECK(cut.stats.expanded >= wanted);
    CHECK(cut.stats.expanded <= wanted + std::min<std::size_t>(wanted / 16, 256));
  }
}
