#include <bfspath/graph.hpp>

#include "support/catch.hpp"
#include "support/edge_lists.hpp"

using namespace bfspath;

TEST_CASE("the diameter is a longest shortest path") {
  for (unsigned seed = 0; seed < 600; ++seed) {
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    const auto graph = sample.graph();
    std::size_t most_nodes = 0;
    for (const layers_result& layers : layer_sizes_from_each(graph, sample.nodes))
      most_nodes = std::max(most_nodes, layers.sizes.size());
    const result<int> longest = diameter(graph);
    REQUIRE((longest.path.size() == most_nodes && sample.has_path(longest.path)));
    REQUIRE(sample.depths_from({longest.path.front()}).at(longest.path.back()) == longest.length());
  }
}

TEST_CASE("the diameter of chains, or of a lattice, takes few searches") {
  std::vector<std::pair<int, int>> chains;
  std::vector<std::pair<int, int>> lattice;
  for (int node = 0; node < 2500; ++node) {
    if (node != 500) chains.emplace_back(node + 1, node);
    if (node % 50 > 0) lattice.emplace_back(node - 1, node);
    if (node >= 50) lattice.emplace_back(node - 50, node);
  }
  for (const edge_kind kind : {edge_kind::directed, edge_kind::undirected}) {
    const result<int> along = diameter(csr_graph<int>(chains, kind));
    CHECK((along.length() == 1999 && along.stats.expanded < 25000));
    const result<int> across = diameter(csr_graph<int>(lattice, kind));
    CHECK((across.length() == 98 && across.stats.expanded < 25000));
  }
}

TEST_CASE("a diameter that was cut short says so") {
  const csr_graph<int> graph({{1, 2}, {2, 3}}, edge_kind::directed);
  const limits stop{.should_stop = [](const search_stats& /*work*/) { return true; }};
  CHECK(diameter(graph, stop).status == search_status::cancelled);
  CHECK(diameter(graph, {.max_depth = 1}).status == search_status::limit_reached);
  CHECK(diameter(graph, {.max_depth = 2}).length() == 2);
  CHECK(diameter(csr_graph<int>({}, edge_kind::undirected)).status == search_status::unreachable);
}
