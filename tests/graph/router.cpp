#include <algorithm>
#include <bfspath/graph/router.hpp>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <queue>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/edge_lists.hpp"

using namespace bfspath;

namespace {

std::map<int, int> plain_dijkstra(const edge_lists::sample& sample, int source) {
  std::map<int, int> costs;
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
  for (open.emplace(0, source); !open.empty();) {
    const auto [cost, node] = open.top();
    open.pop();
    if (!costs.emplace(node, cost).second) continue;
    for (const auto& [next, step] : sample.least_cost.at(node)) open.emplace(cost + step, next);
  }
  return costs;
}

void check_path_costs(const edge_lists::sample& sample, const std::vector<int>& path,
                      int expected) {
  REQUIRE(sample.has_path(path));
  REQUIRE(std::set(path.begin(), path.end()).size() == path.size());
  for (std::size_t at = 1; at < path.size(); ++at)
    expected -= sample.least_cost.at(path[at - 1]).at(path[at]);
  REQUIRE(expected == 0);
}

/// The router's costs are the sample's, times `unit`.
template <class Cost>
void check_router(const edge_lists::sample& sample, Cost unit, const cost_limits& building,
                  std::mt19937& random) {
  std::vector<std::tuple<int, int, Cost>> edges;
  edges.reserve(sample.edges.size());
  for (const auto& [from, to, cost] : sample.edges)
    edges.emplace_back(from, to, static_cast<Cost>(cost) * unit);
  graph_router router(csr_graph<int, Cost>(edges, sample.kind, sample.nodes), building);
  REQUIRE(router.has_hierarchy() == !building.should_stop);
  std::vector<int> sources(3);
  std::vector<int> targets(7);
  for (std::vector<int>* nodes : {&sources, &targets}) {
    for (int& node : *nodes) node = sample.nodes[random() % sample.nodes.size()];
  }
  const auto matrix = router.cost_matrix(sources, targets);
  REQUIRE(matrix.complete());
  const auto nearest = router.route(from_any(sources), from_any(targets));
  Cost least = matrix(0, 0);
  const auto in_units = [&](Cost cost) {
    return std::lround(static_cast<double>(cost) / static_cast<double>(unit));
  };
  for (std::size_t pair = 0; pair < sources.size() * targets.size(); ++pair) {
    const int from = sources[pair / targets.size()];
    const int to = targets[pair % targets.size()];
    const Cost entry = matrix(pair / targets.size(), pair % targets.size());
    least = std::min(least, entry);
    const std::map<int, int> expected = plain_dijkstra(sample, from);
    const auto route = router.route(from, to);
    if (!expected.contains(to)) {
      REQUIRE((route.status == search_status::unreachable && entry == route.cost));
      continue;
    }
    REQUIRE((route && route.path.front() == from && route.path.back() == to));
    REQUIRE((in_units(route.cost) == expected.at(to) && in_units(entry) == expected.at(to)));
    check_path_costs(sample, route.path, expected.at(to));
  }
  if (nearest.status == search_status::unreachable) {
    REQUIRE(least == nearest.cost);
    return;
  }
  REQUIRE((nearest && std::ranges::count(sources, nearest.path.front()) > 0 &&
           std::ranges::count(targets, nearest.path.back()) > 0));
  check_path_costs(sample, nearest.path, static_cast<int>(in_units(least)));
}

const cost_limits stop_at_once{.should_stop = [](const search_stats&) { return true; }};

}  // namespace

TEST_CASE("a graph_router agrees with plain Dijkstra, with a hierarchy and without") {
  for (unsigned seed = 0; seed < 140; ++seed) {
    CAPTURE(seed);
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    if (sample.edges.size() > 700) continue;
    std::mt19937 random(seed);
    check_router(sample, 1, {}, random);
    check_router(sample, 0.1F, {}, random);
    check_router(sample, 1, stop_at_once, random);
  }
}

TEST_CASE("a graph_router looks at little of a lattice") {
  constexpr int side = 30;
  std::mt19937 random(1);
  std::vector<std::tuple<int, int, int>> streets;
  for (int at = 0; at < side * side; ++at) {
    if (at % side > 0) streets.emplace_back(at, at - 1, 1 + random() % 50);
    if (at >= side) streets.emplace_back(at, at - side, 1 + random() % 50);
  }
  const csr_graph<int, int> town(streets, edge_kind::undirected);
  const auto plain = solve_cheapest(town, 0, side * side - 1);
  const auto quick = graph_router(town).route(0, side * side - 1);
  CHECK((quick.cost == plain.cost && 8 * quick.stats.expanded < plain.stats.expanded));
}

TEST_CASE("a graph_router gives up on a graph that does not contract") {
  std::mt19937 random(1);
  std::vector<std::tuple<unsigned, unsigned, unsigned>> edges(4000);
  for (auto& edge : edges) edge = {random() % 200, random() % 200, 100 + random() % 100};
  const csr_graph<unsigned, unsigned> dense(edges, edge_kind::undirected);
  graph_router router(dense);
  CHECK(!router.has_hierarchy());
  CHECK(router.route(1U, 2U).cost == solve_cheapest(dense, 1U, 2U).cost);
}

TEST_CASE("a graph_router says why it has no answer") {
  const csr_graph<std::string, std::int8_t> graph({{"a", "b", 100}, {"b", "c", 100}, {"b", "d", 1}},
                                                  edge_kind::directed);
  for (const cost_limits& building : {cost_limits{}, stop_at_once}) {
    graph_router router(graph, building);
    CHECK(router.route("a", "d", {.max_cost = 101}).cost == 101);
    CHECK(router.route("a", "d", {.max_cost = 100}).reason == "max_cost was reached");
    CHECK(router.route("a", "d", {.max_states = 1}).reason == "max_states was reached");
    CHECK(router.route("a", "d", stop_at_once).status == search_status::cancelled);
    CHECK(router.route("a", "c").reason == "the cost of a path overflows its type");
    CHECK(router.route("a", "z").reason == "a node is not in the graph");

    CHECK(router.cost_matrix({"a"}, {"d"}).complete());
    CHECK(router.cost_matrix({"a"}, {"c"}).reason == "the cost of a path overflows its type");
    CHECK(router.cost_matrix({"z"}, {"a"}).reason == "a node is not in the graph");
    CHECK(router.cost_matrix({"a"}, {"d"}, stop_at_once).status == search_status::cancelled);
    const auto near = router.cost_matrix({"a", "b"}, {"d"}, {.max_cost = 50});
    CHECK((near.reason == "max_cost was reached" && near(0, 0) == INT8_MAX && near(1, 0) == 1));
    CHECK(router.cost_matrix({"a"}, {"b"}, {.max_cost = 50})(0, 0) == INT8_MAX);
    CHECK(router.cost_matrix({"z"}, {"a"})(0, 0) == INT8_MAX);
    CHECK_THROWS_AS(near(2, 0), std::invalid_argument);
    CHECK_THROWS_AS(near(0, 1), std::invalid_argument);
  }
}

TEST_CASE("a graph_router takes a graph with no costs, huge costs or no nodes") {
  CHECK(graph_router(csr_graph<int>({{1, 2}, {2, 3}}, edge_kind::directed)).route(1, 3).cost == 2);
  CHECK(graph_router(csr_graph<int>({}, edge_kind::directed)).cost_matrix({}, {}).complete());
  const csr_graph<int, std::uint64_t> huge({{1, 2, UINT64_MAX / 2}, {2, 3, 5}},
                                           edge_kind::directed);
  CHECK(graph_router(huge).route(1, 3).cost == UINT64_MAX / 2 + 5);
}
