#include <bfspath/search/guided.hpp>
#include <bfspath/search/zero_one.hpp>
#include <functional>
#include <limits>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

std::size_t toll(int from, int to) { return static_cast<std::size_t>((from * 7 + to * 3) % 5 < 3); }

using cost_and_moves = std::pair<std::size_t, std::size_t>;

/// Each state's least cost and, at that cost, the fewest moves, by relaxing every edge until
/// nothing changes.
std::map<int, cost_and_moves> least_tolls(const random_question& q) {
  std::map<int, cost_and_moves> best{{q.start, {0, 0}}};
  for (bool changed = true; std::exchange(changed, false);) {
    for (const int from : q.expected.order) {
      for (const int to : q.edges(from)) {
        const std::pair way(best.at(from).first + toll(from, to), best.at(from).second + 1);
        if (best.contains(to) && best[to] <= way) continue;
        best[to] = way;
        changed = true;
      }
    }
  }
  return best;
}

/// For each state, from 0 up to its true distance from the goal.
std::vector<std::size_t> random_bounds(const random_question& q, std::mt19937& dice) {
  const reference_search<int> back({q.goal}, q.edges.reversed());
  std::vector<std::size_t> bounds;
  for (int state = 0; state < q.edges.size(); ++state) {
    const std::size_t most = std::min<std::size_t>(back.distance(state), 50);
    bounds.push_back(roll(dice, 2) == 0 ? most : dice() % (most + 1));
  }
  return bounds;
}

}  // namespace

TEST_CASE("bfs_path_01 finds the least cost, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(15);
    for (int round = 0; round < 150; ++round) {
      const random_question q(dice);
      const cost_result<int> answer = bfs_path_01(q.start, std::cref(q.edges), q.goal, toll, store);
      REQUIRE(answer.status == q.status());
      const auto best = least_tolls(q);
      const cost_and_moves way(answer.cost, answer.length());
      REQUIRE(way == (answer ? best.at(q.goal) : cost_and_moves(no_path, no_path)));
      if (!answer) continue;
      REQUIRE(is_legal(answer.path, q.start, q.goal, q.edges));
      std::size_t paid = 0;
      for (std::size_t i = 1; i < answer.path.size(); ++i) {
        paid += toll(answer.path[i - 1], answer.path[i]);
      }
      REQUIRE(paid == answer.cost);

      const auto within = [&](std::size_t moves) {
        return bfs_path_01(q.start, std::cref(q.edges), q.goal, toll, store, {.max_depth = moves});
      };
      // The limit must leave room for every state that comes before the goal.
      std::size_t deepest = 0;
      for (const auto& [state, other] : best)
        deepest = std::max(deepest, other <= way ? other.second : 0);
      REQUIRE(within(deepest).cost == answer.cost);
      if (deepest > 0) REQUIRE(within(deepest - 1).status == limit_reached);
    }
  });
}

TEST_CASE("a free move is not missed, and a cost of 2 is refused") {
  const graph shortcut{{{1, 2}, {}, {1}}};
  const auto answer =
      bfs_path_01(0, shortcut, 1, [](int from, int to) { return from == 0 && to == 1; });
  CHECK(answer.cost == 0);
  CHECK(answer.path == std::vector{0, 2, 1});
  CHECK(bfs_path_01(0, shortcut, 1, [](int, int) { return 2; }).status == invalid_input);
  CHECK(bfs_path_01(0, shortcut, 1, [](int, int) { return 0.5; }).status == invalid_input);
  CHECK(bfs_path_01(from_any({2, 1}), shortcut, 1, toll).path == std::vector{1});
  CHECK(bfs_path_01(0, count_up, -1, toll, {.max_states = 100}).status == limit_reached);
  CHECK(bfs_path_01(0, count_up, -1, toll, {.should_stop = [](auto) { return true; }}).status ==
        cancelled);
}

TEST_CASE("any bound that never overestimates gives a shortest path, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(16);
    for (int round = 0; round < 1000; ++round) {
      const random_question q(dice);
      const std::vector<std::size_t> bounds = random_bounds(q, dice);
      const auto search = [&](const limits& limit) {
        const auto bound = [&](int state) { return bounds[static_cast<std::size_t>(state)]; };
        return bfs_path_guided(q.start, std::cref(q.edges), q.goal, bound, store, limit);
      };
      REQUIRE(q.accepts(search({})));
      REQUIRE(q.accepts(search({.max_depth = q.distance()})));
      if (q.status() != found || q.distance() == 0) continue;
      REQUIRE(search({.max_depth = q.distance() - 1}).status == limit_reached);
    }
  });
}

TEST_CASE("a good bound leads straight to the goal") {
  const auto either_way = [](int n) { return std::vector{n - 1, n + 1}; };
  const auto answer = bfs_path_guided(0, either_way, 100, [](int n) { return 100 - n; });
  CHECK(answer.length() == 100);
  CHECK(answer.stats.expanded == 100);
  const auto hopeless = [](int n) {
    return n < 0 ? std::numeric_limits<double>::infinity() : -1.5;
  };
  CHECK(bfs_path_guided(0, either_way, 9, hopeless).stats.expanded == 9);
  CHECK(bfs_path_guided(0, count_up, -1, hopeless, {.max_states = 100}).status == limit_reached);
}

TEST_CASE("of equally cheap paths, bfs_path_01 takes the one with the fewest moves") {
  const graph edges{{{1, 2}, {3}, {5}, {4}, {}, {3}}};
  const auto cost = [](int from, int to) { return (from == 0 && to == 1) || from == 5; };
  const auto answer = bfs_path_01(0, edges, 4, cost, {.max_depth = 3});
  CHECK((answer.cost == 1 && answer.path == std::vector{0, 1, 3, 4}));
}

TEST_CASE("waiting states count, so that max_states bounds the memory") {
  const auto fan = [](int n) { return std::vector{n + 1, n + 100, n + 200}; };
  const auto cost = [](int from, int to) { return to != from + 1; };
  const auto bound = [](int n) { return n > 3 ? 9 : 3 - n; };
  CHECK(bfs_path_01(0, fan, 3, cost, {.max_states = 10}).stats.discovered == 10);
  CHECK(bfs_path_01(0, fan, 3, cost, {.max_states = 9}).status == limit_reached);
  CHECK(bfs_path_guided(0, fan, 3, bound, {.max_states = 10}).stats.discovered == 10);
  CHECK(bfs_path_guided(0, fan, 3, bound, {.max_states = 9}).status == limit_reached);
}
