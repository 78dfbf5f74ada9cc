// A* with heuristics that never overestimate, but are not consistent.

#include <bfspath/bfspath.hpp>
#include <climits>
#include <map>
#include <queue>
#include <random>
#include <vector>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/stores.hpp"
#include "support/weighted.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

/// States in one bin are merged, though their moves differ, as poses are in hybrid A*.
struct binned {
  int value;
  [[nodiscard]] int bfs_key() const { return value / 10; }
};

weighted_graph<std::int64_t> listed(std::size_t count, std::vector<std::array<int, 3>> moves) {
  weighted_graph<std::int64_t> edges(graph{std::vector<std::vector<int>>(count)}, [] { return 0; });
  for (const auto [from, to, cost] : moves)
    edges.edges[static_cast<std::size_t>(from)].emplace_back(to, cost);
  return edges;
}

auto binned_moves(const weighted_graph<std::int64_t>& edges) {
  return [&edges](binned from, auto&& add) {
    for (const auto& [to, cost] : edges(from.value)) add(binned{to}, cost);
  };
}

/// Whether the path follows real moves, and costs what the answer says.
bool is_playable(const cheapest_result<binned>& answer, const weighted_graph<std::int64_t>& edges) {
  std::vector<int> values;
  values.reserve(answer.path.size());
  for (const binned state : answer.path) values.push_back(state.value);
  return edges.cost_along(values) == answer.cost;
}

std::size_t expansions_with_reopening(const weighted_graph<std::int64_t>& edges, int goal,
                                      auto heuristic) {
  std::map<int, std::int64_t> costs{{0, 0}};
  std::priority_queue<std::tuple<std::int64_t, std::int64_t, int>> open;
  std::size_t expanded = 0;
  for (open.emplace(0, 0, 0); std::get<2>(open.top()) != goal;) {
    const auto [key, cost, from] = open.top();
    open.pop();
    if (cost > costs[from]) continue;
    ++expanded;
    for (const auto& [to, step] : edges(from)) {
      if (costs.contains(to) && costs[to] <= cost + step) continue;
      open.emplace(-(cost + step + heuristic(to)), costs[to] = cost + step, to);
    }
  }
  return expanded;
}

}  // namespace

TEST_CASE("reopening a merged state leaves the paths through it legal") {
  const auto edges = listed(31, {{0, 21, 2}, {0, 10, 5}, {21, 11, 1}, {10, 30, 5}});
  const auto answer = cheapest_path_guided(binned{0}, binned_moves(edges), binned{30},
                                           [](binned at) { return at.value == 21 ? 3 : 0; });
  CHECK((!answer || is_playable(answer, edges)));
  const auto late = cheapest_path_guided(binned{0}, binned_moves(edges), binned{30},
                                         [](binned at) { return at.value == 21 ? 4 : 0; });
  CHECK((late.cost == 10 && is_playable(late, edges)));
}

TEST_CASE("under a merging key and any heuristic, the path is legal and exact at every pause") {
  std::mt19937 dice(96);
  std::size_t reopened = 0;
  for (int round = 0; round < 300; ++round) {
    std::vector<std::array<int, 3>> moves(900);
    for (auto& move : moves) move = {roll(dice, 300), roll(dice, 300), roll(dice, 9)};
    const auto edges = listed(300, moves);
    const auto heuristic = [salt = roll(dice, 999)](binned at) { return at.value * salt % 17; };
    auto search = make_cheapest_search(binned{0}, binned_moves(edges), binned{299}, heuristic);
    cheapest_result<binned> answer = search.run({.max_states = 0});
    for (std::size_t states = 1; answer.status == limit_reached; ++states) {
      answer = search.run({.max_states = states});
      REQUIRE(is_playable(search.closest(), edges));
    }
    const auto whole = cheapest_path_guided(binned{0}, binned_moves(edges), binned{299}, heuristic);
    REQUIRE((answer.status == whole.status && answer.cost == whole.cost &&
             answer.stats == whole.stats));
    reopened += answer.stats.discovered > 30 ? 1U : 0U;
  }
  CHECK(reopened > 30);
}

TEST_CASE("closest gives its own path's cost while a reopened state waits") {
  const auto edges = listed(5, {{0, 1, 3}, {0, 2, 1}, {2, 1, 1}, {1, 3, 1}, {3, 4, 10}});
  const auto heuristic = [](int n) {
    return std::array{5, 2, 9, 1, 0}.at(static_cast<std::size_t>(n));
  };
  with_each_store([&](auto& store) {
    auto search = make_cheapest_search(0, std::cref(edges), 4, heuristic, store);
    cheapest_result<int> answer{{cancelled}};
    for (std::size_t steps = 0; answer.status == cancelled; ++steps) {
      answer = search.run({.should_stop = [=](auto so_far) { return so_far.expanded >= steps; }});
      REQUIRE(edges.cost_along(search.closest().path) == search.closest().cost);
    }
    CHECK((answer.cost == 13 && answer.path == std::vector{0, 2, 1, 3, 4}));
  });
}

TEST_CASE(
    "a heuristic that is exact or 0 at random costs no more expansions than in the textbook") {
  constexpr int side = 60;
  constexpr int goal = side * side - 1;
  std::mt19937 dice(97);
  std::vector<std::array<int, 3>> moves;
  for (int from = 0; from <= goal; ++from) {
    for (const int to : {from - side, from - 1, from + 1, from + side}) {
      if (to >= 0 && to <= goal && (to / side == from / side || to % side == from % side))
        moves.push_back({from, to, 1 + roll(dice, 100)});
    }
  }
  const auto edges = listed(goal + 1, moves);
  std::map<int, std::int64_t> left = edges.reversed().dijkstra(goal);
  const std::int64_t least = left.at(0);
  for (auto& entry : left) entry.second *= roll(dice, 2);
  const auto heuristic = [&](int n) { return left.at(n); };
  const auto answer = cheapest_path_guided(0, std::cref(edges), goal, heuristic);
  CHECK((answer.cost == least && edges.cost_along(answer.path) == least));
  CHECK(answer.stats.expanded <= expansions_with_reopening(edges, goal, heuristic) * 11 / 10);
}

TEST_CASE("a sum that overflows is left out, and matters only if no path is found") {
  const auto edges = listed(4, {{0, 1, 1}, {1, 3, INT_MAX}, {1, 2, 2}});
  with_each_store([&](auto& store) {
    CHECK(cheapest_path<int>(0, std::cref(edges), 2, store).cost == 3);
    CHECK(cheapest_path<int>(0, std::cref(edges), 3, store).reason ==
          "the cost of a path overflows its type");
    CHECK(cheapest_path<int>(0, std::cref(edges), 3, store, {.max_cost = 99}).status ==
          limit_reached);
  });
}
