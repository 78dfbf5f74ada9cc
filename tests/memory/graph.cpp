#include <array>
#include <bfspath/graph.hpp>
#include <bfspath/search/cheapest.hpp>
#include <functional>
#include <random>
#include <tuple>
#include <utility>
#include <vector>

#include "heap.hpp"
#include "support/catch.hpp"

TEST_CASE("a graph keeps 4 bytes an edge each way and 24 a node, and takes little more to build") {
  for (const unsigned gap : {1U, 30U, 100003U}) {
    for (const auto kind : {bfspath::edge_kind::directed, bfspath::edge_kind::undirected}) {
      constexpr std::size_t nodes = 3080;  // The table has just had to double.
      std::mt19937 random(gap);
      std::vector<std::pair<std::size_t, std::size_t>> edges(8 * nodes);
      for (auto& edge : edges) edge = {random() % nodes * gap, random() % nodes * gap};
      const std::size_t allowed = 8 * edges.size() + (24 + sizeof(std::size_t)) * nodes;
      const std::size_t before = support::heap().peak_bytes = support::heap().live_bytes;
      const bfspath::csr_graph<std::size_t> graph(edges, kind);
      const support::heap_counters after = support::heap();
      CHECK(after.live_bytes - before <= allowed);
      CHECK(after.peak_bytes - before <= allowed + allowed / 8);
    }
  }
}

TEST_CASE("building a graph_router takes 300 bytes an edge each way, even if it gives up") {
  constexpr unsigned side = 24;
  for (const bool is_lattice : {true, false}) {
    std::mt19937 random(1);
    std::vector<std::tuple<unsigned, unsigned, int>> edges;
    for (unsigned at = side; at < side * side; ++at) {
      for (unsigned way = 0; way < (is_lattice ? 2 : 8); ++way)
        edges.emplace_back(at, is_lattice ? at - (way == 0 ? 1 : side) : random() % at,
                           50 + random() % 50);
    }
    const bfspath::csr_graph<unsigned, int> graph(edges, bfspath::edge_kind::undirected);
    const long peak = support::peak_bytes_in(
        [&] { CHECK(bfspath::graph_router(graph).has_hierarchy() == is_lattice); });
    CHECK(peak < 600 * std::ssize(edges));
  }
}

TEST_CASE("a graph_store stays warm when different searches take turns in it") {
  const bfspath::csr_graph<int, int> graph({{1, 2, 5}, {2, 3, 5}}, bfspath::edge_kind::directed);
  bfspath::graph_store store(graph);
  const std::array<std::function<bool()>, 3> queries{
      [&] { return solve(graph, 1, 3, store).length() == 2; },
      [&] { return solve_cheapest(graph, 1, 3, store).cost == 10; },
      [&] { return bfspath::cheapest_path(1, graph.neighbors(), 3, store).cost == 10; }};
  for (const auto& query : queries) REQUIRE(query());
  for (const auto& query : queries) {
    const std::size_t after_others = support::allocations_in(query);
    CHECK(after_others == support::allocations_in(query));
  }
}
