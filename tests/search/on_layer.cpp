#include <bfspath/search/all_paths.hpp>
#include <bfspath/search/bidirectional.hpp>
#include <bfspath/search/components.hpp>
#include <bfspath/search/deepening.hpp>
#include <bfspath/search/distance.hpp>
#include <bfspath/search/guided.hpp>
#include <bfspath/search/path.hpp>
#include <bfspath/search/resumable.hpp>
#include <bfspath/search/traverse.hpp>
#include <bfspath/search/tree.hpp>
#include <bfspath/search/zero_one.hpp>
#include <functional>
#include <set>
#include <stdexcept>
#include <utility>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/layer_log.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("on_layer is told of each whole layer, and changes no answer") {
  std::mt19937 dice(51);
  layer_log log;
  for (std::size_t round = 0; round < 160; ++round) {
    const random_question q(dice);
    const auto moves = std::cref(q.edges);
    const auto room = static_cast<std::size_t>(roll(dice, q.edges.size()));
    limits limit;
    if (round % 4 == 1) limit.max_states = room;
    if (round % 4 == 2) limit.max_depth = room % 5;
    if (round % 4 == 3) limit.should_stop = [=](auto so_far) { return so_far.expanded >= room; };

    const result<int> plain = bfs_path(q.start, moves, q.goal, limit);
    const result<int> heard = bfs_path(q.start, moves, q.goal, log.listen(limit));
    REQUIRE((heard.status == plain.status && heard.path == plain.path));
    REQUIRE(heard.stats == plain.stats);
    const layer_log::sizes sizes = bfs_layer_sizes(q.start, moves, log.listen(limit)).sizes;
    layer_log::sizes both = plain ? q.expected.layers_before(q.goal) : sizes;
    both.insert(both.end(), sizes.begin(), sizes.end());
    REQUIRE(log.take() == both);
    if (round % 4 == 1) REQUIRE(sizes == q.expected.layers_within(room));

    REQUIRE(bfs_distance(q.start, moves, q.goal, log.listen()).length() == q.distance());
    REQUIRE(log.take() == q.expected.layers_before(q.goal));
    REQUIRE(bfs_tree(q.start, moves, log.listen()).status == found);
    REQUIRE(log.take() == q.expected.layer_sizes());
    for (const auto& [state, depth] : bfs_traverse(q.start, moves, log.listen(limit)))
      REQUIRE(q.expected.distance(state) == depth);
    REQUIRE(log.take() == sizes);

    layer_log::sizes with_goals = q.expected.layer_sizes();
    if (q.status() == found) with_goals.resize(q.distance() + 1);
    REQUIRE(shortest_paths(q.start, moves, q.goal, log.listen()).status == q.status());
    REQUIRE(log.take() == with_goals);
  }
}

TEST_CASE("on_layer hears of a layer before any of its states is expanded") {
  std::size_t expanded = 0;
  const auto counted = [&](int n, auto&& add) {
    ++expanded;
    add(n + 1);
  };
  const auto check = [&](std::size_t depth, std::size_t /*size*/) {
    CHECK(depth == expanded);
    if (depth == 5) throw std::range_error("");
  };
  CHECK_THROWS_AS(bfs_path(0, counted, 9, {.on_layer = check}), std::range_error);
}

TEST_CASE("a run of a bfs_search is told only of the layers that it makes whole") {
  const graph fan{{{1, 2}, {3}, {4, 5}, {}, {}, {}}};
  bfs_search search(0, std::cref(fan), -1);
  CHECK(search.run({.max_states = 4}).status == limit_reached);
  layer_log::sizes told;
  const auto note = [&](std::size_t depth, std::size_t size) {
    told.insert(told.end(), {depth, size});
  };
  CHECK(search.run({.on_layer = note}).status == unreachable);
  CHECK(told == layer_log::sizes{2, 3});
}

TEST_CASE("bfs_components calls on_layer for each search from depth 0") {
  const graph parts{{{1, 2}, {}, {}, {4}, {0}}};
  layer_log log;
  CHECK(bfs_components(std::vector{0, 1, 3}, std::cref(parts), log.listen()).count() == 1);
  CHECK(log.take() == layer_log::sizes{1, 2, 1, 1});
}

TEST_CASE("a search from both ends calls on_layer for the layers of the two sides, merged") {
  std::mt19937 dice(52);
  layer_log log;
  for (int round = 0; round < 160; ++round) {
    const random_question q(dice);
    const graph back = q.edges.reversed();
    const auto search = [&](const limits& limit) {
      return bfs_path_bidirectional(q.start, std::cref(q.edges), q.goal, std::cref(back), limit);
    };
    const result<int> heard = search(log.listen());
    REQUIRE((q.accepts(heard) && heard.stats == search({}).stats));
    const layer_log::sizes told = log.take();
    if (heard) REQUIRE(told.size() == heard.length());

    // The depths that the forward side may have reached, by some reading of the sizes so far.
    const layer_log::sizes ahead = q.expected.layer_sizes();
    const layer_log::sizes behind = reference_search<int>({q.goal}, back).layer_sizes();
    std::set<std::size_t> readings{0};
    for (std::size_t depth = 1; depth < told.size(); ++depth) {
      for (const std::size_t own : std::exchange(readings, {})) {
        if (own + 1 < ahead.size() && ahead[own + 1] == told[depth]) readings.insert(own + 1);
        if (depth - own < behind.size() && behind[depth - own] == told[depth]) readings.insert(own);
      }
    }
    REQUIRE(!readings.empty());
  }
}

TEST_CASE("the searches that do not go by layers never call on_layer") {
  const graph chain = chain_of_three();
  const auto no_hint = [](int /*state*/) { return 0; };
  const auto costs_one = [](int /*from*/, int /*to*/) { return true; };
  layer_log log;
  CHECK(bfs_path_guided(0, std::cref(chain), 2, no_hint, log.listen()).length() == 2);
  CHECK(bfs_path_deepening(0, std::cref(chain), 2, no_hint, log.listen()).length() == 2);
  CHECK(bfs_path_01(0, std::cref(chain), 2, costs_one, log.listen()).length() == 2);
  CHECK(log.take().empty());
}
