// The router on roads, and on graphs that do not contract.

#include <bfspath/graph.hpp>
#include <bfspath/search/cheapest_tree.hpp>
#include <climits>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "edge_lists.hpp"
#include "inputs.hpp"
#include "measure.hpp"
#include "peers/boost_roads.hpp"

namespace bench {
namespace {

constexpr std::size_t query_count = 200;

struct network {
  road_list list;
  bfspath::csr_graph<node, int> graph{list.edges, bfspath::edge_kind::directed, list.nodes()};
  std::vector<node> sources = pick(1);
  std::vector<node> targets = pick(2);

  [[nodiscard]] std::vector<node> pick(unsigned seed) const {
    std::mt19937_64 dice(seed);
    std::vector<node> nodes(query_count);
    for (node& at : nodes) at = static_cast<node>(dice() % list.node_count);
    return nodes;
  }
};

/// The sum of `cost(i)` for each `i` below `count` that has a path.
double sum_of_costs(std::size_t count, auto cost) {
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (const int one = cost(i); one != INT_MAX) total += one;
  }
  return total;
}

constexpr auto make_store = [](const network& roads) { return bfspath::graph_store(roads.graph); };
constexpr auto make_router = [](const network& roads) {
  return bfspath::graph_router(roads.graph);
};

void add_routes(const std::string& name, auto roads) {
  add_with_store(
      name + "-routes/solve_cheapest-store", roads, make_store,
      [](const network& given, auto& store) {
        return sum_of_costs(query_count, [&](std::size_t i) {
          return solve_cheapest(given.graph, given.sources[i], given.targets[i], store).cost;
        });
      });
  add_with_store(name + "-routes/route", roads, make_router,
                 [](const network& given, auto& router) {
                   return sum_of_costs(query_count, [&](std::size_t i) {
                     return router.route(given.sources[i], given.targets[i]).cost;
                   });
                 });
}

/// The building is set against 200 trees, whose answer is the matrix.
void add_matrices(const std::string& name, auto roads) {
  add_with_store(
      name + "-matrix/200-trees", roads, make_store, [](const network& given, auto& store) {
        return sum_of_costs(query_count, [&](std::size_t i) {
          return bfspath::cheapest_tree<int>(given.sources[i], given.graph.neighbors(), store)
              .cost(given.targets[i]);
        });
      });
  add(name + "-build/graph_router", roads,
      [](const network& given) { return make_router(given).has_hierarchy(); });
}

void add_bremen() {
  const auto roads =
      lazy([] { return network{read_roads(data_dir() + "/graphs/bremen_dist.gr", 0)}; });
  add_routes("bremen", roads);
  add_matrices("bremen", roads);
  add_with_store("bremen-matrix/cost_matrix", roads, make_router,
                 [](const network& given, auto& router) {
                   const auto matrix = router.cost_matrix(given.sources, given.targets);
                   return sum_of_costs(query_count, [&](std::size_t i) { return matrix(i, i); });
                 });
}

void add_without_hierarchy(const std::string& name, auto make_edges) {
  const auto roads = lazy([=] { return network{with_random_costs(make_edges())}; });
  add_routes(name, roads);
  add_matrices(name, roads);
}

edge_list random_edges() {
  edge_list list{20000, {}};
  list.edges.resize(std::size_t{4} * list.node_count);
  std::mt19937_64 dice(7);
  const auto any_node = [&] { return static_cast<node>(dice() % list.node_count); };
  for (auto& edge : list.edges) edge = {any_node(), any_node()};
  return list;
}

void add_lattice() {
  const auto roads = lazy([] { return network{with_random_costs(lattice_edges())}; });
  add_with_store(
      "lattice-costs/boost", roads,
      [](const network& given) {
        return peers::boost_roads(given.list.node_count, given.list.edges);
      },
      [](const network& given, auto& peer) {
        const std::vector<int>& costs = peer.costs_from(given.sources[0]);
        return sum_of_costs(costs.size(), [&](std::size_t at) { return costs[at]; });
      });
  add("lattice-costs/costs_from", roads, [](const network& given) {
    const auto costs = costs_from(given.graph, given.sources[0]);
    return sum_of_costs(given.list.node_count, [&](std::size_t at) { return costs.cost(at); });
  });
  // A short query must not pay for the size of the graph.
  add_both("lattice-short/solve_cheapest", roads, make_store,
           [](const network& given, auto&... store) {
             return sum_of_costs(query_count, [&](std::size_t i) {
               const auto& [from, to, cost] = given.list.edges[given.sources[i]];
               return solve_cheapest(given.graph, from, to, store...).cost;
             });
           });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  using namespace bench;
  add_lattice();
  add_without_hierarchy("random", random_edges);
  if (!data_dir().empty()) {
    add_without_hierarchy("social",
                          [] { return read_edges(data_dir() + "/graphs/facebook_combined.txt"); });
    add_bremen();
  }
  return run(argc, argv);
}
