// Weighted A*, against the textbook's, which never reopens.

#include <bfspath/grid.hpp>
#include <bfspath/search/cheapest_guided.hpp>
#include <bfspath/search/cheapest_search.hpp>
#include <bfspath/search/deepening.hpp>
#include <bfspath/search/guided.hpp>
#include <bfspath/search/with_cost.hpp>
#include <cmath>
#include <queue>
#include <set>

#include "support/catch.hpp"
#include "support/mirrored.hpp"
#include "support/stores.hpp"
#include "support/terrain.hpp"
#include "support/weighted.hpp"

using namespace bfspath;
using namespace support;

namespace {

constexpr grid_moves eight_ways{diagonal::no_corner};

double octile_between(cell a, cell b) {
  const int rows = std::abs(a.row - b.row);
  const int cols = std::abs(a.col - b.col);
  return std::max(rows, cols) + (std::sqrt(2.0) - 1) * std::min(rows, cols);
}

std::size_t textbook_expansions(const grid_map& grid, cell from, cell to, auto bound) {
  std::priority_queue<std::tuple<double, double, cell>> waiting;
  std::set<cell> closed;
  for (waiting.emplace(0, 0, from); !waiting.empty();) {
    const auto [key, cost, at] = waiting.top();
    waiting.pop();
    if (at == to) break;
    if (!closed.insert(at).second) continue;
    for (const cell next : reference_moves{&grid, eight_ways.diagonals}(at)) {
      const double total = cost + octile_between(at, next);
      waiting.emplace(-total - bound(next), total, next);
    }
  }
  return closed.size();
}

}  // namespace

TEST_CASE("a bound times a weight costs at most that factor, and no more work than the textbook") {
  for (const double weight : {1.0, 1.001, 1.5, 3.0}) {
    std::mt19937 dice(91);
    std::size_t ours = 0;
    std::size_t textbook = 0;
    for (int round = 0; round < 30; ++round) {
      const grid_map grid = generator::random(40, 40, dice(), 25);
      const cell from = any_cell(grid, dice);
      const cell to = any_cell(grid, dice);
      const double least = reference_costs(grid, eight_ways, {{from, 0}})(to);
      if (least == infinity) continue;
      const auto moves = with_cost(grid.neighbors(eight_ways.diagonals), octile_between);
      const auto exact = [&](cell at) { return octile_between(at, to); };
      const auto bound = with_weight(exact, weight);
      const auto by_hand = [&](cell at) { return weight * exact(at); };
      REQUIRE(cheapest_path_guided<double>(from, moves, to, by_hand).cost <=
              weight * least * (1 + 1e-9));
      const auto check_with = [&](auto store) {
        const auto found = cheapest_path_guided<double>(from, moves, to, bound, store);
        REQUIRE(is_close(cost_along(grid, eight_ways, found.path), found.cost));
        REQUIRE(found.cost <= weight * least * (1 + 1e-9));
        return found.stats.expanded;
      };
      ours += check_with(hash_store<cell>()) + check_with(grid_store(grid)) +
              check_with(own_store<cell>());
      textbook += 3 * textbook_expansions(grid, from, to, by_hand);
    }
    CHECK(ours <= textbook * 11 / 10);
  }
}

TEST_CASE("an empty map is crossed in a straight line, whatever the weight") {
  const grid_map open(60, 90);
  const auto moves = with_cost(open.neighbors(eight_ways.diagonals), octile_between);
  const auto bound = [](cell at) { return 3 * octile_between(at, {59, 89}); };
  const auto found = cheapest_path_guided<double>({0, 0}, moves, {59, 89}, bound);
  CHECK((is_close(found.cost, octile_between({0, 0}, {59, 89})) && found.stats.expanded == 89));
}

TEST_CASE("under any bound, the cost is that of the path") {
  with_each_store([](auto& store) {
    std::mt19937 dice(92);
    for (int round = 0; round < 600; ++round) {
      const random_question q(dice);
      const weighted_graph<std::int64_t> edges(q.edges, [&] { return roll(dice, 20); });
      const auto bound = [&, salt = roll(dice, 999)](int n) {
        return (n + 1) * salt % 23 * (n != q.goal);
      };
      const auto found = cheapest_path_guided(q.start, std::cref(edges), q.goal, bound, store);
      REQUIRE(found.status == q.status());
      REQUIRE((!found || edges.cost_along(found.path) == found.cost));
    }
  });
}

TEST_CASE("a path through reopened equivalents can be played") {
  std::mt19937 dice(93);
  for (int round = 0; round < 600; ++round) {
    const mirrored_question q(dice);
    const reference_search<int> back({q.plain.goal}, q.back);
    const auto bound = [&](image at) {
      return at.x % 3 == 0 ? std::min<std::size_t>(back.distance(at.bfs_key() - 1), 99) : 0;
    };
    q.check(bfs_path_guided(q.start, q.moves(), q.goal, bound));
  }
}

TEST_CASE("with whole costs, a weight keeps its factor, and no state is expanded twice") {
  with_each_store([](auto& store) {
    std::mt19937 dice(94);
    for (int round = 0; round < 300; ++round) {
      const random_question q(dice);
      const weighted_graph<std::int64_t> edges(q.edges, [&] { return roll(dice, 4); });
      const std::map<int, std::int64_t> left = edges.reversed().dijkstra(q.goal);
      if (!left.contains(q.start)) continue;
      const double weight = 1 + (1 + roll(dice, 20)) / 10.0;
      const auto bound = with_weight(
          [&](int n) { return left.contains(n) ? left.at(n) * 2 / 3 : 99'999; }, weight);
      std::set<int> expanded;
      const auto moves = [&](int from) -> auto& {
        REQUIRE(expanded.insert(from).second);
        return edges(from);
      };
      const auto least = static_cast<double>(left.at(q.start));
      const auto found =
          cheapest_path_guided(q.start, moves, q.goal, bound, store, {.max_cost = weight * least});
      REQUIRE((found && edges.cost_along(found.path) == found.cost));
      REQUIRE(static_cast<double>(found.cost) <= weight * least);
      const auto capped = cheapest_path_guided(q.start, std::cref(edges), q.goal, bound, store,
                                               {.max_cost = least});
      REQUIRE((found.cost == left.at(q.start) ? capped.cost == found.cost
                                              : capped.status == search_status::limit_reached));
    }
  });
}

TEST_CASE("a weight below 1 is refused") {
  const auto steps = with_cost(count_up, [](int, int) { return 1; });
  for (const double weight : {0.99, -2.0, std::nan(""), infinity}) {
    const auto bound = with_weight([](int n) { return 9 - n; }, weight);
    CHECK(cheapest_path_guided(0, steps, 9, bound).reason.starts_with("the weight"));
    CHECK(make_cheapest_search(0, steps, 9, bound).run().status == search_status::invalid_input);
    CHECK(cheapest_path_guided(0, steps, 9, std::cref(bound)).status ==
          search_status::invalid_input);
    CHECK(bfs_path_guided(0, count_up, 9, bound).status == search_status::invalid_input);
    CHECK(bfs_path_deepening(0, count_up, 9, bound).status == search_status::invalid_input);
  }
}

TEST_CASE("a closed state stays closed under a weight, and for a gain within rounding") {
  // State 1 is expanded before state 2 shows a cheaper way to it.
  const auto expansions_of_one = [](double direct, auto heuristic) {
    int count = 0;
    const auto moves = [&](int from, auto&& add) {
      if (from == 0) add(1, direct);
      if (from == 0 || from == 2) add(from == 0 ? 2 : 1, 0.15);
      if (from == 1) add(3, 10.0);
      count += from == 1 ? 1 : 0;
    };
    REQUIRE(cheapest_path_guided<double>(0, moves, 3, heuristic));
    return count;
  };
  const auto bound = [](int state) { return state == 2 ? 5.0 : 0.0; };
  CHECK(expansions_of_one(1, bound) == 2);
  CHECK(expansions_of_one(1, with_weight(bound, 1.5)) == 1);
  CHECK(expansions_of_one(0.1 + 0.2, bound) == 1);
}
