#include <array>
#include <bfspath/bfspath.hpp>
#include <bfspath/graph.hpp>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <tuple>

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
  const csr_graph<std::string, double> roads(
      std::vector{std::tuple{"Oslo", "Bonn", 2.0}, {"Bonn", "Rome", 1.5}, {"Oslo", "Rome", 9.0}},
      edge_kind::directed);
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
