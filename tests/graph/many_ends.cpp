#include <algorithm>
#include <bfspath/graph/solve.hpp>
#include <bfspath/graph/solve_cheapest.hpp>
#include <cstddef>
#include <random>
#include <string>

#include "support/graph_answers.hpp"

using namespace bfspath;
using edge_lists::check_cheapest, edge_lists::is_among, edge_lists::least_cost_between,
    edge_lists::node_list, edge_lists::pick_nodes;

TEST_CASE("either end of a search in a graph may be a from_any") {
  for (unsigned seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    const auto graph = sample.graph();
    std::mt19937 random(seed);
    const node_list starts = pick_nodes(sample, random, seed % 4);
    const node_list targets = pick_nodes(sample, random, seed / 4 % 4);
    check_cheapest(sample, solve_cheapest(graph, from_any(starts), from_any(targets)), starts,
                   targets, least_cost_between(sample, starts, targets));
    std::size_t fewest = no_path;
    for (const auto& [node, depth] : sample.depths_from(starts)) {
      if (is_among(targets, node)) fewest = std::min(fewest, depth);
    }
    const result<int> shortest = solve(graph, from_any(starts), from_any(targets));
    REQUIRE(shortest.status ==
            (fewest == no_path ? search_status::unreachable : search_status::found));
    if (!shortest) continue;
    REQUIRE((shortest.length() == fewest && sample.has_path(shortest.path)));
    REQUIRE((is_among(starts, shortest.path.front()) && is_among(targets, shortest.path.back())));
  }
  const csr_graph<std::string> graph({{"a", "b"}}, edge_kind::directed);
  CHECK(solve(graph, "a", from_any({"b", "z"})).reason == "a node is not in the graph");
}
