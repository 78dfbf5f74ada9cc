#pragma once

// Checks that hold for threads and for ranks alike. `path` and `layers` make the two calls.

#include <bfspath/search/layers.hpp>
#include <stdexcept>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/layer_log.hpp"

namespace support {

/// States in wide layers, so that the post fills up many times in one.
inline constexpr auto wide_tree = [](int n, auto&& add) {
  for (int child = 1; child <= 9 && n < 30'000; ++child) add(9 * n + child);
  add(n / 2);
};

inline void check_sharded(auto path, auto layers) {
  using enum bfspath::search_status;
  std::mt19937 dice(42);
  layer_log log;
  for (int round = 0; round < 60; ++round) {
    const random_question q(dice);
    CHECK(q.accepts(path(q.start, q.edges, q.goal, log.listen())));
    CHECK(log.take() == q.expected.layers_before(q.goal));
    CHECK(q.accepts(path(bfspath::from_any({q.start, q.start}), q.edges,
                         [&](int n) { return n == q.goal; }, {.max_depth = q.distance()})));
    if (q.status() == found && q.distance() > 0) {
      CHECK(path(q.start, q.edges, q.goal, {.max_depth = q.distance() - 1}).status ==
            limit_reached);
    }
    const auto room = static_cast<std::size_t>(roll(dice, 2 * q.edges.size()));
    const bfspath::layers_result counted =
        layers(q.start, q.edges, log.listen({.max_states = room}));
    CHECK(log.take() == counted.sizes);
    CHECK(counted.status == (room >= q.expected.order.size() ? found : limit_reached));
    CHECK(counted.stats.discovered == std::min(room, q.expected.order.size()));
    CHECK(counted.sizes == q.expected.layers_within(room));
  }
  CHECK(layers(0, wide_tree, {}).sizes == bfspath::bfs_layer_sizes(0, wide_tree).sizes);
  const auto refuse = [](std::size_t depth, std::size_t /*size*/) {
    if (depth == 3) throw std::range_error("");
  };
  CHECK_THROWS_AS(layers(0, wide_tree, {.on_layer = refuse}), std::range_error);
  CHECK(layers(bfspath::from_any(std::vector<int>()), count_up, {}).complete());
  CHECK(path(0, count_up, -1, {.deadline = std::chrono::steady_clock::now()}).status ==
        limit_reached);
  CHECK(path(0, count_up, -1, {.should_stop = [](auto so_far) { return so_far.expanded > 40; }})
            .status == cancelled);
}

}  // namespace support
