// The graph command.

#include <algorithm>
#include <array>
#include <bfspath/graph.hpp>
#include <bfspath/search/components.hpp>
#include <cstdio>
#include <iostream>
#include <numeric>
#include <tuple>

#include "../files.hpp"
#include "../printable.hpp"
#include "graph_file.hpp"

namespace cli {
namespace {

/// What to print. Refuses ends that it lacks or has no use for.
std::string question_in(const graph_options& options) {
  const char* const usual = options.to ? "path" : (options.from ? "distances" : "summary");
  std::string print = options.print.empty() ? usual : options.print;
  if (print == "summary") {
    if (options.from || options.to) throw failure("--print summary takes no --from or --to");
  } else if (print == "distances") {
    if (!options.from || options.to) throw failure("--print distances takes --from, and no --to");
  } else if (!options.from || !options.to) {
    throw failure("a path needs both --from and --to");
  }
  return print;
}

/// A declared node that has no edge gets its number here.
node node_named(graph_file& file, const std::string& flag, const std::string& name) {
  std::string range;
  if (file.declared_nodes) {
    const auto value = to_whole(name);
    if (value && *value >= 1 && *value <= *file.declared_nodes)
      return file.names.add(std::to_string(*value));
    range = "; its nodes are 1 to " + std::to_string(*file.declared_nodes);
  } else if (const auto number = file.names.find(name)) {
    return *number;
  }
  throw failure(flag + ": the graph has no node '" + printable(name) + "'" + range);
}

/// Takes the edges out of the file.
template <class Cost>
bfspath::csr_graph<node, Cost> build(graph_file& file) {
  const auto kind = file.directed ? bfspath::edge_kind::directed : bfspath::edge_kind::undirected;
  std::vector<node> nodes(file.names.size());
  std::iota(nodes.begin(), nodes.end(), node{0});
  if constexpr (std::is_void_v<Cost>) {
    return {std::exchange(file.edges, {}), kind, nodes};
  } else {
    std::vector<std::tuple<node, node, Cost>> edges;
    edges.reserve(file.edges.size());
    const std::vector<double> costs = std::exchange(file.costs, {});
    for (const auto& [from, to] : std::exchange(file.edges, {}))
      edges.emplace_back(from, to, costs[edges.size()]);
    return {edges, kind, nodes};
  }
}

/// The 15 digits that a double is sure of, since a file's costs may be of any scale.
std::string distance_text(double distance) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.15g", distance);
  return text.data();
}

void check_ended(bfspath::search_status status) {
  if (status == bfspath::search_status::found || status == bfspath::search_status::unreachable)
    return;
  throw failure("the costs add up to more than a number can hold", over_limit);
}

void print_summary(graph_file& file) {
  const auto graph = build<void>(file);
  const std::uint64_t nodes = file.declared_nodes.value_or(graph.node_count());
  const std::uint64_t components =
      bfspath::bfs_components(graph.nodes(), graph.neighbors(), bfspath::graph_store(graph))
          .count() +
      (nodes - graph.node_count());
  const std::size_t diameter = graph.node_count() == 0 ? 0 : bfspath::diameter(graph).length();
  std::cout << "nodes " << nodes << "\nedges " << graph.edge_count() << "\ncomponents "
            << components << "\ndiameter " << diameter << '\n';
}

void print_distances(graph_file& file, node from) {
  std::vector<std::pair<double, node>> reached;
  if (file.weighted) {
    const auto graph = build<double>(file);
    const auto tree = bfspath::costs_from(graph, from);
    check_ended(tree.status);
    for (const auto& [number, cost] : tree) reached.emplace_back(cost, number);
  } else {
    const auto graph = build<void>(file);
    const auto distances = bfspath::distances_from(graph, from);
    for (const node number : graph.nodes()) {
      const std::size_t edges = distances.distance(number);
      if (edges != bfspath::no_path) reached.emplace_back(static_cast<double>(edges), number);
    }
  }
  std::ranges::sort(reached);
  for (const auto& [distance, number] : reached)
    std::cout << printable(file.names[number]) << ' ' << distance_text(distance) << '\n';
}

bfspath::cheapest_result<node, double> best_path(graph_file& file, node from, node to) {
  if (file.weighted) {
    const auto graph = build<double>(file);
    return bfspath::solve_cheapest(graph, from, to);
  }
  const auto graph = build<void>(file);
  const bfspath::result<node> found = bfspath::solve(graph, from, to);
  return {found, static_cast<double>(found.length())};
}

exit_code print_route(graph_file& file, node from, node to, const std::string& print) {
  const auto found = best_path(file, from, to);
  check_ended(found.status);
  if (!found) {
    std::cout << "no path\n";
    return no_answer;
  }
  if (print == "length") {
    std::cout << found.length() << '\n';
  } else if (print == "cost") {
    std::cout << distance_text(found.cost) << '\n';
  } else {
    for (const node number : found.path) std::cout << printable(file.names[number]) << '\n';
  }
  return answered;
}

}  // namespace

exit_code run(const graph_options& options) {
  const std::string print = question_in(options);
  const graph_flags& flags = options.flags;
  if (flags.columns.size() == 1 || flags.columns.size() > 3)
    throw failure("--columns takes SOURCE,TARGET or SOURCE,TARGET,COST");
  if (!flags.columns.empty() && flags.weighted == (flags.columns.size() == 2))
    throw failure("--weighted goes with three --columns, and --unweighted with two");
  graph_file file =
      read_input(options.file, [&](std::istream& in) { return read_graph(in, flags); });
  if (!options.from) {
    print_summary(file);
    return answered;
  }
  const node from = node_named(file, "--from", *options.from);
  if (!options.to) {
    print_distances(file, from);
    return answered;
  }
  return print_route(file, from, node_named(file, "--to", *options.to), print);
}

}  // namespace cli
