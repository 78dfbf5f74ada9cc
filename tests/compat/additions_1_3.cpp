// What 1.3 added, from the headers that it named.

#include <bfspath/graph/costs.hpp>
#include <bfspath/graph/router.hpp>
#include <bfspath/graph/solve.hpp>
#include <bfspath/grid/field.hpp>
#include <bfspath/grid/map.hpp>
#include <bfspath/grid/waypoints.hpp>
#include <bfspath/search/cheapest_guided.hpp>
#include <bfspath/search/moves.hpp>
#include <bfspath/search/with_weight.hpp>
#include <sstream>
#include <string_view>
#include <vector>

#include "expect.hpp"

using namespace bfspath;

namespace {

using roads = csr_graph<int, int, char>;

void reasons(const roads& graph) {
  const result<int> lost = solve(graph, 1, 9);
  const std::string_view reason = lost.reason;
  std::ostringstream text;
  text << lost.status;
  EXPECT(!reason.empty() && text.str() == "invalid_input" &&
         to_string(search_status::found) == "found");
}

void weights(const roads& graph) {
  const auto bound = [](int node) { return 3 - node; };
  EXPECT(cheapest_path_guided<int>(1, graph.neighbors(), 3, with_weight(bound, 1.5)).cost <= 9);
}

void costs_and_labels(const roads& graph) {
  const auto costs = costs_from(graph, 1, {.max_cost = 99});
  EXPECT(costs.complete() && costs.status == search_status::found && costs.reason.empty() &&
         costs.stats.expanded > 0);
  EXPECT(costs.contains(3) && costs.cost(3) == 6);
  EXPECT(moves_along<char>(costs.path_to(3).path, graph.neighbors()) == std::vector{'b', 'c'});
  int total = 0;
  for (const auto& [node, cost] : costs_from(graph, from_any({1, 2}))) total += node * cost;
  EXPECT(total == 12);
  EXPECT(solve(graph, from_any({1, 2}), 3).length() == 1 &&
         solve_cheapest(graph, 1, from_any({2, 3})).cost == 2);
}

void routers(const roads& graph) {
  graph_router router(graph, cost_limits{});
  const cheapest_result<int, int> route = router.route(1, 3, {.max_cost = 6});
  EXPECT(router.has_hierarchy() && route.cost == 6 && router.route(from_any({1, 2}), 3).cost == 4);
  const auto matrix = router.cost_matrix(graph.nodes(), {3}, cost_limits{});
  EXPECT(matrix.complete() && matrix.status == search_status::found && matrix.reason.empty());
  EXPECT(matrix(1, 0) == 4 && matrix.stats.discovered > 0);
}

void grids() {
  const grid_map map(2, 3);
  EXPECT(smooth_path(map, std::vector<cell>{{0, 0}, {0, 1}, {1, 1}, {1, 2}}, 0.5).size() == 2);
  grid_field field;
  EXPECT(field.fill_to(map, {0, 0}) == search_status::found && field.reason().empty());
}

}  // namespace

int main() {
  const roads graph({{1, 2, 5, 'a'}, {1, 2, 2, 'b'}, {2, 3, 4, 'c'}}, edge_kind::directed);
  reasons(graph);
  weights(graph);
  costs_and_labels(graph);
  routers(graph);
  grids();
}
