#pragma once

// Checks that hold for a distance table however it is built. `make(goal, graph, limits)` builds it.

#include <bfspath/core/limits.hpp>
#include <bfspath/core/starts.hpp>
#include <sstream>
#include <string>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/layer_log.hpp"

namespace support {

/// Repeats some moves in one direction only, which leaves them reversible.
inline graph both_ways(graph edges, bool unevenly) {
  const graph back = edges.reversed();
  for (int from = 0; from < edges.size(); ++from) {
    std::vector<int>& out = edges.edges[static_cast<std::size_t>(from)];
    out.insert(out.end(), back(from).begin(), back(from).end());
    if (unevenly && !out.empty()) out.push_back(int{out.front()});
  }
  return edges;
}

std::string saved(const auto& table) {
  std::ostringstream out;
  REQUIRE(table.save(out));
  return out.str();
}

inline void check_table(auto make, const graph& edges, std::mt19937& dice) {
  using enum bfspath::search_status;
  const std::vector goals{roll(dice, edges.size()), roll(dice, edges.size())};
  const reference_search<int> expected(goals, edges);
  const auto room = static_cast<std::size_t>(roll(dice, 3 * edges.size()));
  layer_log log;
  const auto table = make(bfspath::from_any(goals), edges, log.listen({.max_states = room}));
  REQUIRE(log.take() == table.sizes);
  REQUIRE(table.status == (room >= expected.order.size() ? found : limit_reached));
  REQUIRE(table.stats.discovered == std::min(room, expected.order.size()));
  REQUIRE(table.sizes == expected.layers_within(room));
  for (int probe = 0; probe < 30; ++probe) {
    const int from = roll(dice, edges.size());
    const bfspath::result<int> way = table.path_from(from);
    REQUIRE(table.distance(from) == way.length());
    if (way || table.complete() || expected.distance(from) < table.sizes.size()) {
      REQUIRE(way.length() == expected.distance(from));
    }
    if (!way) REQUIRE(way.status == (table.complete() ? unreachable : limit_reached));
    if (way) {
      REQUIRE(is_legal(way.path, from, way.path.back() == goals[0] ? goals[0] : goals[1], edges));
    }
  }
}

inline void check_tables(auto make) {
  using enum bfspath::search_status;
  std::mt19937 dice(41);
  for (int round = 0; round < 120; ++round) {
    const random_question q(dice);
    check_table(make, both_ways(q.edges, round % 2 == 0), dice);

    const bool reversible = std::ranges::all_of(q.expected.order, [&](int from) {
      return std::ranges::all_of(q.edges(from),
                                 [&](int to) { return std::ranges::count(q.edges(to), from) > 0; });
    });
    const auto table = make(q.start, q.edges, {});
    REQUIRE(table.status == (reversible ? found : invalid_input));
    if (!reversible) REQUIRE(table.path_from(q.goal).status == invalid_input);
    const bfspath::result<int> way = make(q.start, q.edges, {.max_depth = 3}).path_from(q.goal);
    REQUIRE((!way || is_legal(way.path, q.goal, q.start, q.edges)));
  }
  CHECK(make(0, chain_of_three(), {.max_depth = 1}).sizes.size() == 2);
  CHECK(make(0, chain_of_three(), {.max_depth = 1}).status == limit_reached);
  CHECK(make(0, chain_of_three(), {.max_depth = 2}).complete());
  CHECK(make(0, chain_of_three(), {.should_stop = [](auto) { return true; }}).status == cancelled);
}

}  // namespace support
