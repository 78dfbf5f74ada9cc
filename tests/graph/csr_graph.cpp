#include <array>
#include <bfspath/bfspath.hpp>
#include <bfspath/graph.hpp>
#include <cmath>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "support/catch.hpp"
#include "support/edge_lists.hpp"

using namespace bfspath;

TEST_CASE("a graph has the nodes and the edges that it was given") {
  for (unsigned seed = 0; seed < 120; ++seed) {
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    const auto graph = sample.graph();
    REQUIRE(graph.nodes() == sample.nodes);
    REQUIRE(graph.edge_count() == sample.edges.size());
    REQUIRE(
        (!graph.contains(sample.nodes.front() - 1) && !graph.contains(sample.nodes.back() + 1)));
    std::map<int, std::map<int, int>> forwards;
    std::map<int, std::map<int, int>> backwards;
    const auto note = [](std::map<int, int>& row, int to, int cost) {
      int& least = row.emplace(to, cost).first->second;
      least = std::min(least, cost);
    };
    for (const int node : sample.nodes) {
      forwards[node];
      backwards[node];
      graph.neighbors()(node, [&](int to, int cost) { note(forwards[node], to, cost); });
      graph.reverse_neighbors()(node,
                                [&](int from, int cost) { note(backwards[from], node, cost); });
    }
    REQUIRE((forwards == sample.least_cost && backwards == sample.least_cost));
  }
}

TEST_CASE("edges come as braces, tuples, arrays or lists, and any state is a node") {
  const auto undirected = edge_kind::undirected;
  CHECK(csr_graph<int>({{1, 2}, {2, 3}}, undirected, {9}).nodes() == std::vector{1, 2, 3, 9});
  CHECK(csr_graph<int>({{1, 2}}, undirected).edge_count() == 1);
  CHECK(csr_graph<int>(std::vector<std::vector<int>>{{1, 2}}, undirected).contains(2));
  CHECK(csr_graph<int, double>(std::vector{std::array{1, 2, 3}}, undirected).node_count() == 2);
  CHECK(csr_graph<int>({}, undirected).node_count() == 0);
  CHECK(csr_graph<std::int64_t>({{INT64_MIN, INT64_MAX}}, undirected).contains(INT64_MIN));
  CHECK(!csr_graph<int>({{0, 1}}, undirected).contains(std::int64_t{1} << 32));

  const csr_graph<cell> cells({{{0, 0}, {5, 5}}}, undirected);
  CHECK(solve(cells, {5, 5}, {0, 0}).length() == 1);
  const auto legs =
      std::vector{std::tuple{"Oslo", "Bonn", 2.0}, {"Bonn", "Rome", 1.5}, {"Oslo", "Rome", 9.0}};
  const csr_graph<std::string, double> roads(legs, edge_kind::directed);
  CHECK(roads.nodes() == std::vector<std::string>{"Oslo", "Bonn", "Rome"});
  CHECK(solve(roads, "Oslo", "Rome").length() == 1);
  CHECK(distances_from(roads, "Bonn").distance("Oslo") == no_path);
  graph_store store(roads);
  const std::string oslo = "Oslo";
  CHECK(cheapest_path<double>(oslo, roads.neighbors(), "Rome", store).cost == 3.5);
  CHECK(bfs_path(oslo, roads.neighbors(), "Rome").length() == 1);
  CHECK(bfs_path(oslo, roads.neighbors(), "Ur", store).status == search_status::invalid_input);
}

TEST_CASE("a bad edge is refused") {
  const auto refuses = [](auto graph_type, const auto& edges) {
    CHECK_THROWS_AS(typename decltype(graph_type)::type(edges, edge_kind::directed),
                    std::invalid_argument);
  };
  for (const double cost : {-1.0, std::nan(""), HUGE_VAL, 1e300})
    refuses(std::type_identity<csr_graph<int, float>>(), std::vector{std::tuple{1, 2, cost}});
  for (const int cost : {-1, 256})
    refuses(std::type_identity<csr_graph<int, std::uint8_t>>(),
            std::vector{std::array{1, 2, cost}});
  refuses(std::type_identity<csr_graph<int>>(), std::vector{std::pair{1LL, 1LL << 40}});
  refuses(std::type_identity<csr_graph<int>>(), std::vector<std::vector<int>>{{1, 2, 3}});

  struct too_many : std::vector<std::pair<int, int>> {
    static std::uint64_t size() { return std::uint64_t{1} << 31; }
  };
  refuses(std::type_identity<csr_graph<int>>(), too_many());
}

TEST_CASE("labels say which of two parallel edges a path took") {
  using names = std::vector<std::string>;
  const csr_graph<int, double, std::string> roads(
      {{1, 2, 5, "High Street"}, {1, 2, 3, "Bypass"}, {3, 2, 1, "Quay"}}, edge_kind::undirected);
  CHECK(moves_along<std::string>(solve_cheapest(roads, 1, 3).path, roads.neighbors()) ==
        names{"Bypass", "Quay"});
  CHECK(cheapest_path<double>(3, roads.neighbors(), 1).cost == 4);
  CHECK(bfs_path(1, roads.neighbors(), 3).length() == 2);

  const csr_graph<int, void, int> lines(std::vector<std::array<int, 3>>{{1, 2, 70}, {2, 3, 80}},
                                        edge_kind::directed);
  CHECK(moves_along<int>(std::vector{3, 2, 1}, lines.reverse_neighbors()) == std::vector{80, 70});
  CHECK(cheapest_path(1, lines.neighbors(), 3).cost == 2);
}

TEST_CASE("each node's edges come in the order given, with their costs and labels") {
  using arc = std::tuple<int, int, int>;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    std::vector<std::array<int, 4>> edges;
    std::map<int, std::vector<arc>> expected;
    for (const auto& [from, to, cost] : sample.edges) {
      const auto label = static_cast<int>(edges.size());
      edges.push_back({from, to, cost, label});
      expected[from].emplace_back(to, cost, label);
      if (sample.kind == edge_kind::undirected && from != to)
        expected[to].emplace_back(from, cost, label);
    }
    const csr_graph<int, int, int> graph(edges, sample.kind);
    for (const int node : graph.nodes()) {
      std::vector<arc> row;
      graph.neighbors()(node,
                        [&](int to, int cost, int label) { row.emplace_back(to, cost, label); });
      REQUIRE(row == expected[node]);
    }
  }
}

TEST_CASE("what refers to a graph outlives it") {
  const auto chain = [] { return csr_graph<int>({{1, 2}, {2, 3}}, edge_kind::directed); };
  std::vector graphs{chain()};
  const auto found = distances_from(graphs[0], 1);
  graph_store store(graphs[0]);
  const auto neighbors = chain().neighbors();
  graphs[0] = csr_graph<int>({{3, 1}}, edge_kind::directed);
  graphs.clear();
  CHECK(found.path_to(3).path == std::vector{1, 2, 3});
  CHECK(bfs_path(1, neighbors, 3, store).length() == 2);
  CHECK(distances_from(chain(), 2).distance(3) == 1);
}
