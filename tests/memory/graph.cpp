#include <bfspath/graph.hpp>
#include <random>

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
