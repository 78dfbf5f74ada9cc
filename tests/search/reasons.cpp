#include <bfspath/bfspath.hpp>
#include <bfspath/graph.hpp>
#include <bfspath/scale/parallel.hpp>
#include <chrono>
#include <cstdint>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("each search names the limit that ended it") {
  const auto none = [](int /*state*/) { return 0; };
  const auto fork = [](int n) { return std::array{2 * n + 1, 2 * n + 2}; };
  const auto line = [](int n) { return std::array{n - 1, n + 1}; };
  const grid_map grid(9, 9);
  const csr_graph<int> chain({{0, 1}, {1, 2}, {2, 3}, {3, 4}}, edge_kind::directed);
  const std::pair<limits, std::string_view> cases[]{
      {{.max_depth = 2}, "max_depth was reached"},
      {{.max_states = 3}, "max_states was reached"},
      {{.deadline = std::chrono::steady_clock::now()}, "the deadline has passed"},
      {{.should_stop = [](auto) { return true; }}, ""}};
  for (const auto& [limit, reason] : cases) {
    CHECK(bfs_path(0, fork, 99, limit).reason == reason);
    CHECK(bfs_distance(0, fork, 99, limit).reason == reason);
    CHECK(bfs_layer_sizes(0, fork, limit).reason == reason);
    CHECK(bfs_tree(0, fork, limit).reason == reason);
    CHECK(bfs_components(std::array{0}, fork, limit).reason == reason);
    CHECK(shortest_paths(0, fork, 99, limit).reason == reason);
    CHECK(bfs_path_bidirectional(0, line, 99, line, limit).reason == reason);
    CHECK(bfs_path_guided(0, fork, 99, none, limit).reason == reason);
    CHECK(bfs_path_deepening(0, fork, 99, none, limit).reason == reason);
    CHECK(bfs_path_01(0, fork, 99, [](int, int) { return 1; }, limit).reason == reason);
    CHECK(parallel::bfs_layer_sizes(2, 0, fork, limit).reason == reason);
    CHECK(solve(grid, {0, 0}, {8, 8}, limit).reason == reason);
    CHECK(grid_router(grid).route({0, 0}, {8, 8}, limit).reason == reason);
    CHECK(solve(sliding_puzzle(3, 3), "23415x768", limit).reason == reason);
    CHECK(solve(chain, 0, 4, limit).reason == reason);
    CHECK(distances_from(chain, 0, limit).reason == reason);
    CHECK(layer_sizes_from_each(chain, {0}, limit)[0].reason == reason);
    CHECK(diameter(chain, limit).reason == reason);
  }
  CHECK(bfs_tree(0, fork, cases[3].first).path_to(9).reason == "should_stop ended the search");
}

TEST_CASE("so does each search by cost") {
  const auto line =
      with_cost([](int n) { return std::array{n - 1, n + 1}; }, [](int, int) { return 1; });
  const grid_map grid(9, 9);
  const std::pair<cost_limits, std::string_view> cases[]{
      {{.max_cost = 2}, "max_cost was reached"},
      {{.max_cost = -1}, "max_cost was reached"},
      {{.max_states = 1}, "max_states was reached"},
      {{.deadline = std::chrono::steady_clock::now()}, "the deadline has passed"}};
  grid_field field;
  for (const auto& [limit, reason] : cases) {
    CHECK(cheapest_path(0, line, 99, limit).reason == reason);
    CHECK(cheapest_tree(0, line, limit).path_to(99).reason == reason);
    CHECK(cheapest_paths(0, line, 99, limit).reason == reason);
    CHECK(k_cheapest_paths(0, line, 99, 2, limit).reason == reason);
    CHECK(cheapest_path_bidirectional(0, line, 99, line, limit).reason == reason);
    CHECK(solve_cheapest(grid, {0, 0}, {8, 8}, limit).reason == reason);
    CHECK(octile_router(grid).route({0, 0}, {8, 5}, limit).reason == reason);
    for (const diagonal rule : {diagonal::never, diagonal::always}) {
      CHECK(field.fill_to(grid, {0, 0}, rule, limit) == search_status::limit_reached);
      CHECK((field.reason() == reason && field.path({8, 8}).reason == reason));
    }
  }
}

TEST_CASE("invalid input names the rule that it broke") {
  const auto costs = [](auto cost) { return with_cost(count_up, [=](int, int) { return cost; }); };
  CHECK(bfs_path(0, count_up, 2).reason.empty());
  CHECK(bfs_path(-1, count_up, 2, dense_store<int>(5)).reason ==
        "a state is outside the store's range");
  CHECK(bfs_path(0, count_up, 9, dense_store<int>(5)).reason ==
        "the goal is outside the store's range");
  CHECK(bfs_path(0, count_up, INT64_MAX).reason == "the goal does not fit in the State type");
  CHECK(cheapest_path(0, costs(-1), 2).reason == "a move's cost is negative or NaN");
  CHECK(cheapest_paths(0, costs(0), 2).reason == "a move's cost is 0, negative or NaN");
  CHECK(bfs_path_01(0, count_up, 2, [](int, int) { return 2; }).reason ==
        "a move's cost is neither 0 nor 1");
  CHECK(solve(sliding_puzzle(3, 3), "123").reason == "the string is not a board of this puzzle");

  const grid_view free_ground(3, 3, [](cell) { return true; }, [](cell) { return 0; });
  CHECK(solve(free_ground, {0, 0}, {3, 0}).reason == "a cell is outside the grid");
  CHECK(solve_cheapest(free_ground, {0, 0}, {2, 2}).reason.starts_with("a cell's cost"));
  CHECK(cheapest_path<double>({0, 0}, costed_neighbors(free_ground), {2, 2})
            .reason.starts_with("a cell's cost"));
  grid_field field;
  CHECK(field.reason() == "the field has not been filled");
  field.fill_to(free_ground, {0, 0});
  CHECK(field.reason().starts_with("a cell's cost"));
}
