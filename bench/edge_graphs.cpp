// Graphs that are given as edges.

#include <bfspath/bfspath.hpp>
#include <bfspath/graph.hpp>
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "edge_lists.hpp"
#include "inputs.hpp"
#include "measure.hpp"
#include "peers/boost_roads.hpp"
#include "peers/igraph_graph.hpp"
#include "peers/plain_roads.hpp"
#include "peers/plain_rows.hpp"

namespace bench {
namespace {

using bfspath::edge_kind;

/// One graph in two forms. Its list of edges is not kept.
struct network {
  bfspath::csr_graph<node> ours;
  peers::plain_rows plain;
};

auto lazy_network(auto make_edges, edge_kind kind = edge_kind::undirected) {
  return lazy([=] {
    const edge_list list = make_edges();
    return network{{list.edges, kind, list.nodes()},
                   {list.node_count, list.edges, kind == edge_kind::directed}};
  });
}

auto lazy_igraph(auto make_edges, edge_kind kind = edge_kind::undirected) {
  return lazy([=] {
    const auto list = make_edges();
    return peers::igraph_graph(list.node_count, list.edges, kind == edge_kind::directed);
  });
}

/// Seeded nodes that have an edge. A Kronecker graph has many that have none.
auto lazy_sources(auto graph, std::size_t count) {
  return lazy([=] {
    const peers::plain_rows& rows = graph().plain;
    std::mt19937_64 dice(4);
    std::vector<node> sources;
    while (sources.size() < count) {
      const auto at = static_cast<node>(dice() % rows.node_count());
      if (!rows.row(at).empty()) sources.push_back(at);
    }
    return sources;
  });
}

/// Times the sum of `job(graph(), source)` over the sources.
auto* add_each(const std::string& name, auto graph, auto sources, auto job) {
  return add(name, [=](State& state) {
    const auto& given = graph();
    const std::vector<node>& all = sources();
    measure(state, [&] {
      std::size_t total = 0;
      for (const node source : all) total += job(given, source);
      return total;
    });
  });
}

/// The sum of `job(from, to)`, with the `ends` taken two at a time.
double sum_over_pairs(const std::vector<node>& ends, auto job) {
  double total = 0;
  for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
    total += static_cast<double>(job(ends[i], ends[i + 1]));
  return total;
}

/// Times the sum of `job(graph(), from, to)` over the pairs.
auto* add_pairs(const std::string& name, auto graph, auto ends, auto job) {
  return add(name, [=](State& state) {
    const auto& given = graph();
    const std::vector<node>& all = ends();
    measure(state, [&] {
      return sum_over_pairs(all, [&](node from, node to) { return job(given, from, to); });
    });
  });
}

/// The same for `job(graph(), from, to, store)`, with a warm store from `make_store(graph())`.
void add_pairs(const std::string& name, auto graph, auto ends, auto make_store, auto job) {
  add_with_store(name, graph, make_store, [=](const auto& given, auto& store) {
    return sum_over_pairs(ends(), [&](node from, node to) { return job(given, from, to, store); });
  });
}

/// For a peer that takes seconds.
void run_once(auto* entry) { entry->Iterations(1)->Repetitions(1); }

/// The number of nodes that were reached, plus the sum of their distances.
std::size_t checksum(const std::vector<std::size_t>& layer_sizes) {
  std::size_t total = 0;
  for (std::size_t depth = 0; depth < layer_sizes.size(); ++depth)
    total += (depth + 1) * layer_sizes[depth];
  return total;
}

std::size_t plain_checksum(const network& graph, node source) {
  return checksum(graph.plain.layer_sizes(source));
}

constexpr auto graph_store_for = [](const auto& graph) { return bfspath::graph_store(graph.ours); };

void add_distances(const std::string& name, auto graph, std::size_t count) {
  const auto sources = lazy_sources(graph, count);
  add_each(name + "-distances/plain", graph, sources, plain_checksum);
  add_each(name + "-distances/distances_from", graph, sources,
           [](const network& given, node source) {
             return checksum(bfspath::distances_from(given.ours, source).sizes);
           });
}

void add_routes(const std::string& name, auto graph, std::size_t count) {
  const auto ends = lazy_sources(graph, 2 * count);
  add_pairs(
      name + "-pairs/two-ended", graph, ends,
      [](const network& given) { return peers::two_ended_loop(given.plain); },
      [](const network& /*given*/, node from, node to, auto& loop) {
        return loop.route(from, to).size();
      });
  add_pairs(name + "-pairs/solve", graph, ends, [](const network& given, node from, node to) {
    return bfspath::solve(given.ours, from, to).path.size();
  });
  add_pairs(name + "-pairs/solve-store", graph, ends, graph_store_for,
            [](const network& given, node from, node to, auto& store) {
              return bfspath::solve(given.ours, from, to, store).path.size();
            });
}

/// Adds distances and routes, with igraph among the peers.
void add_against_igraph(const std::string& name, auto graph, auto igraph, std::size_t sources,
                        std::size_t pairs) {
  add_distances(name, graph, sources);
  add_each(name + "-distances/igraph", igraph, lazy_sources(graph, sources),
           [](const peers::igraph_graph& given, node source) {
             return checksum(given.layer_sizes(source));
           });
  add_routes(name, graph, pairs);
  add_pairs(name + "-pairs/igraph", igraph, lazy_sources(graph, 2 * pairs),
            [](const peers::igraph_graph& given, node from, node to) {
              return given.nodes_on_route(from, to);
            });
}

void add_many_sources(const std::string& name, auto graph, auto sources) {
  run_once(add_each(name + "-each/plain", graph, sources, plain_checksum));
  add(name + "-each/layer_sizes_from_each", sources, [=](const std::vector<node>& all) {
    std::size_t total = 0;
    for (const auto& layers : bfspath::layer_sizes_from_each(graph().ours, all))
      total += checksum(layers.sizes);
    return total;
  });
}

std::size_t our_diameter(const network& graph) {
  return bfspath::diameter(graph.ours).path.size() - 1;
}

void add_kronecker() {
  const auto graph = lazy_network(kronecker_edges);
  add_distances("kronecker", graph, 2);
  add_routes("kronecker", graph, 200);
  add_many_sources("kronecker", graph, lazy_sources(graph, 64));

  // One run of the plain loop, from an end of our path, checks that the path is a shortest one
  // and that no node is farther from that end.
  const auto end = lazy([=] { return std::vector{bfspath::diameter(graph().ours).path.front()}; });
  add("kronecker-diameter/diameter", graph, our_diameter);
  add_each("kronecker-diameter/one-plain-run", graph, end, [](const network& given, node source) {
    return given.plain.layer_sizes(source).size() - 1;
  });
}

void add_generated() {
  add_kronecker();
  add_distances("uniform", lazy_network(uniform_edges), 2);
  add_distances("directed-kronecker", lazy_network(kronecker_edges, edge_kind::directed), 2);
  add_distances("directed-uniform", lazy_network(uniform_edges, edge_kind::directed), 2);
  add_against_igraph("lattice", lazy_network(lattice_edges), lazy_igraph(lattice_edges), 2, 2);
}

void add_facebook() {
  const auto edges = [] { return read_edges(data_dir() + "/graphs/facebook_combined.txt"); };
  const auto graph = lazy_network(edges);
  const auto igraph = lazy_igraph(edges);
  add_against_igraph("facebook", graph, igraph, 16, 200);
  add_many_sources("facebook", graph, lazy([=] { return graph().ours.nodes(); }));
  add("facebook-diameter/diameter", graph, our_diameter);
  run_once(add("facebook-diameter/igraph", igraph,
               [](const peers::igraph_graph& given) { return given.diameter(); }));
}

struct road_network {
  road_list list;
  bfspath::csr_graph<node, int> ours{list.edges, edge_kind::directed};
  peers::plain_roads plain{list.node_count, list.edges};
};

auto lazy_road_ends(auto roads, std::size_t pairs) {
  return lazy([=] {
    std::mt19937_64 dice(5);
    std::vector<node> ends(2 * pairs);
    for (node& at : ends) at = static_cast<node>(dice() % roads().list.node_count);
    return ends;
  });
}

void add_cheapest_routes(auto roads) {
  const auto ends = lazy_road_ends(roads, 200);
  add_pairs("rome99-pairs/plain", roads, ends, [](const road_network& given, node from, node to) {
    return given.plain.route(from, to).first;
  });
  add_pairs(
      "rome99-pairs/boost", roads, ends,
      [](const road_network& given) {
        return peers::boost_roads(given.list.node_count, given.list.edges);
      },
      [](const road_network& /*given*/, node from, node to, auto& peer) {
        return peer.route(from, to).first;
      });
  add_pairs("rome99-pairs/solve_cheapest", roads, ends,
            [](const road_network& given, node from, node to) {
              return bfspath::solve_cheapest(given.ours, from, to).cost;
            });
  add_pairs("rome99-pairs/solve_cheapest-store", roads, ends, graph_store_for,
            [](const road_network& given, node from, node to, auto& store) {
              return bfspath::solve_cheapest(given.ours, from, to, store).cost;
            });
  add_pairs("rome99-pairs/cheapest_path_bidirectional", roads, ends,
            [](const road_network& given, node from, node to) {
              return bfspath::cheapest_path_bidirectional<int>(from, given.ours.neighbors(), to,
                                                               given.ours.reverse_neighbors())
                  .cost;
            });
}

void add_k_routes(auto roads) {
  constexpr std::size_t k = 10;
  const auto ends = lazy_road_ends(roads, 3);
  const auto igraph = lazy_igraph([=] { return roads().list; }, edge_kind::directed);
  add_pairs("rome99-10-paths/plain", roads, ends,
            [](const road_network& given, node from, node to) {
              int total = 0;
              for (const auto& path : given.plain.k_routes(from, to, k)) total += path.first;
              return total;
            });
  add_pairs("rome99-10-paths/igraph", igraph, ends,
            [](const peers::igraph_graph& given, node from, node to) {
              return given.cost_of_k_routes(from, to, k);
            });
  add_pairs("rome99-10-paths/k_cheapest_paths", roads, ends,
            [](const road_network& given, node from, node to) {
              const auto best = bfspath::k_cheapest_paths<int>(from, given.ours.neighbors(), to, k);
              int total = 0;
              for (const auto& path : best.paths) total += path.cost;
              return total;
            });
}

void add_public_graphs() {
  if (data_dir().empty()) return;
  add_facebook();
  const auto roads =
      lazy([] { return road_network{read_roads(data_dir() + "/graphs/rome99.gr")}; });
  add_cheapest_routes(roads);
  add_k_routes(roads);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_generated();
  bench::add_public_graphs();
  return bench::run(argc, argv);
}
