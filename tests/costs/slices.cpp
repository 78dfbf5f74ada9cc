#include <bfspath/search/cheapest_guided.hpp>
#include <bfspath/search/cheapest_search.hpp>
#include <bfspath/search/with_cost.hpp>
#include <stdexcept>

#include "support/catch.hpp"
#include "support/stores.hpp"
#include "support/weighted.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

/// Runs a search in slices of one kind of limit, and checks `closest` after each.
cheapest_result<int> in_slices(auto search, int kind, const weighted_graph<std::int64_t>& edges) {
  for (std::size_t allowed = 0;; allowed += 1 + allowed / 4) {
    cost_limits limit;
    if (kind == 0) limit.max_states = allowed;
    if (kind == 1)
      limit.should_stop = [=](const search_stats& so_far) { return so_far.expanded > allowed; };
    if (kind == 2) limit.max_cost = static_cast<double>(allowed);
    cheapest_result<int> answer = search.run(limit);
    if (const auto partial = search.closest())
      REQUIRE(edges.cost_along(partial.path) == partial.cost);
    if (answer.status != limit_reached && answer.status != cancelled) return answer;
  }
}

}  // namespace

TEST_CASE("a search by cost in slices gives the answer of an unbroken one, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(95);
    for (int round = 0; round < 450; ++round) {
      const random_question q(dice);
      const weighted_graph<std::int64_t> edges(q.edges, [&] { return roll(dice, 6); });
      const auto moves = std::cref(edges);
      const int kind = round % 3;
      const auto whole = cheapest_path(q.start, moves, q.goal, store);
      const auto sliced =
          in_slices(make_cheapest_search(q.start, moves, q.goal, store), kind, edges);
      REQUIRE((sliced.status == whole.status && sliced.path == whole.path &&
               sliced.stats == whole.stats));

      const std::map<int, std::int64_t> left = edges.reversed().dijkstra(q.goal);
      const auto bound = [&](int n) { return n % 3 == 0 && left.contains(n) ? left.at(n) : 0; };
      const auto guided = cheapest_path_guided(q.start, moves, q.goal, bound, store);
      const auto resumed =
          in_slices(make_cheapest_search(q.start, moves, q.goal, bound, store), kind, edges);
      REQUIRE((resumed.status == whole.status && resumed.cost == whole.cost));
      REQUIRE(resumed.path == guided.path);
    }
  });
}

TEST_CASE("closest is the expanded state of least bound") {
  const auto up_to_7 = [](int n, auto&& add) {
    if (n < 7) add(n + 1, 2);
  };
  auto search = make_cheapest_search(0, up_to_7, 20, [](int n) { return 20 - n; });
  CHECK(search.closest().status == limit_reached);
  CHECK(search.run({.max_states = 3}).status == limit_reached);
  CHECK((search.closest().path == std::vector{0, 1, 2} && search.closest().cost == 4));
  auto copy = search;
  CHECK((search.run().status == unreachable && search.closest().path.back() == 7));
  CHECK((copy.closest().cost == 4 && copy.run().status == unreachable));
}

TEST_CASE("a search by cost that threw, or has lost its store, says invalid_input") {
  const auto steps =
      with_cost(count_up, [](int from, int) { return from < 5 ? 1 : throw std::range_error(""); });
  hash_store<int> store;
  auto search = make_cheapest_search(0, steps, 9, store);
  static_assert(!std::is_copy_constructible_v<decltype(search)>);
  CHECK_THROWS_AS(search.run(), std::range_error);
  CHECK((search.run().status == invalid_input && search.closest().status == invalid_input));
  auto other = make_cheapest_search(0, steps, 3, store);
  CHECK((other.run().cost == 3 && other.run().cost == 3));
  store.clear();
  CHECK(other.run().status == invalid_input);
}

TEST_CASE("of states with the same bound, closest is the cheapest, even if it was expanded last") {
  const auto moves = [](int n, auto&& add) {
    if (n == 0) add(1, 5);
    if (n == 0 || n == 2) add(n == 0 ? 2 : 3, 1);
  };
  auto search = make_cheapest_search(0, moves, 9, [](int n) { return n % 2 == 1 ? 1 : 10; });
  CHECK(search.run().status == unreachable);
  CHECK(search.closest().path == std::vector{0, 2, 3});
}
