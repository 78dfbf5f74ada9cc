#include <array>
#include <bfspath/graph.hpp>
#include <bfspath/search/components.hpp>
#include <map>
#include <sstream>

#include "support/data.hpp"

using namespace bfspath;

TEST_CASE("a social network has its published distances", "[data]") {
  std::vector<std::pair<int, int>> edges;
  for (const std::string& line : support::data_lines("graphs/facebook_combined.txt")) {
    auto& [from, to] = edges.emplace_back();
    std::istringstream(line) >> from >> to;
  }
  const csr_graph<int> graph(edges, edge_kind::undirected);
  CHECK((graph.node_count() == 4039 && graph.edge_count() == 88234));
  CHECK(diameter(graph).length() == 8);
  std::size_t total = 0;
  for (const layers_result& layers : layer_sizes_from_each(graph, graph.nodes())) {
    for (std::size_t depth = 0; depth < layers.sizes.size(); ++depth)
      total += depth * layers.sizes[depth];
  }
  CHECK(total == 60222874);
}

TEST_CASE("five-letter words make Knuth's graph", "[data]") {
  std::vector<std::string> words;
  std::vector<std::pair<std::string, std::string>> edges;
  std::map<std::string, std::vector<std::string>> by_pattern;
  for (const std::string& line : support::data_lines("graphs/words.dat")) {
    if (line[0] == '*') continue;
    const std::string word = words.emplace_back(line.substr(0, 5));
    for (std::size_t place = 0; place < word.size(); ++place) {
      auto& alike = by_pattern[std::string(word).replace(place, 1, "?")];
      for (const std::string& other : alike) edges.emplace_back(word, other);
      alike.push_back(word);
    }
  }
  const csr_graph<std::string> graph(edges, edge_kind::undirected, words);
  CHECK((graph.node_count() == 5757 && graph.edge_count() == 14135));
  CHECK(bfs_components(graph.nodes(), graph.neighbors()).count() == 853);
  CHECK(diameter(graph).length() == 29);
  CHECK(solve(graph, "chaos", "order").length() == 12);
  CHECK(distances_from(graph, "chaos").distance("order") == 12);
}

TEST_CASE("a router and Dijkstra's algorithm agree on the roads of Bremen", "[data]") {
  std::vector<std::array<int, 3>> arcs;
  for (const std::string& line : support::data_lines("graphs/bremen_dist.gr")) {
    auto& [from, to, cost] = arcs.emplace_back();
    std::istringstream(line.substr(1)) >> from >> to >> cost;
  }
  const csr_graph<int, int> roads(arcs, edge_kind::directed);
  graph_router router(roads);
  REQUIRE(router.has_hierarchy());
  const auto costs = costs_from(roads, 7);
  for (std::size_t at = 0; at < roads.node_count(); at += 97)
    REQUIRE(router.route(7, roads.nodes()[at]).cost == costs.cost(roads.nodes()[at]));
}
