#include <bfspath/graph/costs.hpp>
#include <cstdint>
#include <map>
#include <random>
#include <string>

#include "support/graph_answers.hpp"

using namespace bfspath;
using edge_lists::check_cheapest, edge_lists::least_cost_between, edge_lists::node_list,
    edge_lists::pick_nodes;

TEST_CASE("costs_from agrees with a plain search") {
  for (unsigned seed = 1; seed < 120; seed += seed % 7 == 6 ? 2 : 1) {
    CAPTURE(seed);
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    std::mt19937 random(seed);
    const node_list starts = pick_nodes(sample, random, 1 + seed % 3);
    const auto costs = costs_from(sample.graph(), from_any(starts));
    const auto near = costs_from(sample.graph(), from_any(starts), {.max_cost = 7});
    REQUIRE(costs.complete());
    std::map<int, int> isochrone;
    for (const int node : sample.nodes) {
      const int least = least_cost_between(sample, starts, {node});
      check_cheapest(sample, costs.path_to(node), starts, {node}, least);
      REQUIRE(costs.cost(node) == (least < 0 ? INT32_MAX : least));
      REQUIRE(near.contains(node) == (least >= 0 && least <= 7));
      if (near.contains(node)) isochrone[node] = least;
    }
    std::map<int, int> listed;
    for (const auto& [node, cost] : near) listed[node] = cost;
    REQUIRE(listed == isochrone);
  }
}

TEST_CASE("costs_from names a node that is not in the graph") {
  const csr_graph<std::string> graph({{"a", "b"}}, edge_kind::directed);
  CHECK(costs_from(graph, "a").path_to("z").reason == "a node is not in the graph");
  const auto none = costs_from(graph, from_any({"a", "z"}));
  CHECK(
      (none.status == search_status::invalid_input && none.reason == "a node is not in the graph"));
  CHECK((!none.complete() && !none.contains("a") && !costs_from(graph, "a").contains("z")));
  CHECK((none.begin() == none.end() && none.path_to("a").reason == none.reason));
}
