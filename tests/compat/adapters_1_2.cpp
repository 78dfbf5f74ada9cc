// The graphs of 1.2, what it added to the grids, and the headers that it named for both.

#include <bfspath/graph.hpp>
#include <bfspath/graph/csr_graph.hpp>
#include <bfspath/graph/diameter.hpp>
#include <bfspath/graph/distances.hpp>
#include <bfspath/graph/layer_sizes.hpp>
#include <bfspath/graph/solve.hpp>
#include <bfspath/graph/solve_cheapest.hpp>
#include <bfspath/graph/store.hpp>
#include <bfspath/grid/cell.hpp>
#include <bfspath/grid/clearance.hpp>
#include <bfspath/grid/costed_neighbors.hpp>
#include <bfspath/grid/field.hpp>
#include <bfspath/grid/map.hpp>
#include <bfspath/grid/octile_router.hpp>
#include <bfspath/grid/regions.hpp>
#include <bfspath/grid/router.hpp>
#include <bfspath/grid/solve.hpp>
#include <bfspath/grid/solve_cheapest.hpp>
#include <bfspath/grid/solve_nearest.hpp>
#include <bfspath/grid/store.hpp>
#include <bfspath/grid/view.hpp>
#include <bfspath/grid/waypoints.hpp>
#include <cstddef>
#include <vector>

#include "expect.hpp"

using namespace bfspath;

namespace {

using sizes = std::vector<std::size_t>;
using roads = csr_graph<int, double>;

void graph_members(const roads& graph) {
  EXPECT(graph.node_count() == 4 && graph.edge_count() == 3);
  EXPECT(graph.nodes() == std::vector{-1, 3, 7, 100} && graph.contains(100) && !graph.contains(0));
  std::vector<int> ends;
  const auto note = [&](int next, double /*cost*/) { ends.push_back(next); };
  graph.neighbors()(7, note);
  graph.reverse_neighbors()(-1, note);
  EXPECT(ends == std::vector{-1, 3, 7});
  EXPECT(csr_graph<int>({{1, 2}}, edge_kind::undirected).edge_count() == 1);
}

void graph_paths(const roads& graph) {
  graph_store store(graph);
  const result<int> direct = solve(graph, 7, 3);
  EXPECT(direct.length() == 1 && !solve(graph, 3, 7, store, limits{}));
  EXPECT(solve(graph, 7, 0, limits{}).status == search_status::invalid_input);
  const cheapest_result<int, double> round = solve_cheapest(graph, 7, 3);
  EXPECT(round.cost == 1.5 && round.path == std::vector{7, -1, 3});
  EXPECT(!solve_cheapest(graph, 7, 3, store, cost_limits{.max_cost = 1}));
}

void graph_surveys(const roads& graph) {
  const auto found = distances_from(graph, -1);
  EXPECT(found.complete() && found.status == search_status::found && found.sizes == sizes{1, 1});
  EXPECT(found.stats.discovered == 2 && found.distance(3) == 1 && found.distance(7) == no_path);
  EXPECT(found.path_to(3).path == std::vector{-1, 3} && found.farthest().path.back() == 3);
  EXPECT(distances_from(graph, from_any({7, 100}), limits{}).sizes == sizes{2, 2});
  const std::vector<layers_result> each = layer_sizes_from_each(graph, {7, 3}, limits{});
  EXPECT(each.size() == 2 && each[0].sizes == sizes{1, 2} && each[1].sizes == sizes{1});
  EXPECT(diameter(graph).length() == 1 && diameter(graph, limits{}));
}

constexpr cell wall{0, 1};
constexpr cell west{1, 0};
constexpr cell east{1, 2};
static_assert(west + cell(0, 2) == east && east - west == cell(0, 2));

void grids() {
  grid_map grid(3, 4);
  grid.set_wall(wall, true);
  const cheapest_result<cell, double> nearest = solve_nearest(grid, {2, 0}, wall);
  EXPECT(nearest && nearest.cost == 2);
  EXPECT(solve_nearest(grid, west, {1, 99}, diagonal::never, cost_limits{}).cost == 3);
  grid_store store(grid);
  EXPECT(solve_nearest(grid, west, east, store, cost_limits{}).path.back() == east);

  EXPECT(line_of_sight(grid, west, east) && !line_of_sight(grid, {0, 0}, {0, 2}));
  const wall_distances clearance(grid);
  EXPECT(clearance(wall) == 0 && clearance({2, 1}) == 2);
}

void floating_costs() {
  const grid_view sand(2, 3, [](cell /*at*/) { return true; }, [](cell /*at*/) { return 0.5; });
  const grid_moves moves{.least_cost = 0.5};
  EXPECT(sand.cost(west) == 0.5 && !grid_moves().least_cost);
  EXPECT(cost_bound(sand, east, moves)(west) == 1 && cost_bound(sand, east)(west) == 0);
  std::vector<char> labels;
  costed_neighbors(sand, moves)(west, [&](cell /*next*/, double cost, char label) {
    EXPECT(cost == 0.5);
    labels.push_back(label);
  });
  EXPECT(labels == std::vector{'u', 'r'});

  grid_field field;
  EXPECT(field.fill_to(sand, east) == search_status::found && field.cost(west) == 1);
  EXPECT(field.step({0, 0}, [](cell at) { return at != cell(0, 1); }) == west);
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  const roads graph({{7, -1, 0.5}, {-1, 3, 1.0}, {7, 3, 9.0}}, edge_kind::directed, {100});
  graph_members(graph);
  graph_paths(graph);
  graph_surveys(graph);
  grids();
  floating_costs();
}
