#pragma once

#include <concepts>
#include <utility>

#include "bfspath/graph/store.hpp"
#include "bfspath/search/detail/best_first/two_ended_dijkstra.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

namespace detail {

template <class Node, class Cost, class Store, class Total = path_cost<Cost>>
cheapest_result<Node, Total> cheapest_in_graph(const graph_parts<Node, Cost>& graph,
                                               const auto& from, const auto& to, Store& ahead,
                                               Store& behind, const cost_limits& limit) {
  using side = dijkstra_side<Total, start_set<node_number>, costed_row_neighbors<Cost>, Store>;
  start_set<node_number> starts = graph.starts_of(from);
  start_set<node_number> targets = graph.starts_of(to);
  if (!are_nodes(starts.states) || !are_nodes(targets.states))
    return ended<cheapest_result<Node, Total>>(unknown_node);
  side forward(std::move(starts), {&graph.out}, ahead);
  side backward(std::move(targets), {&graph.in()}, behind);
  const auto numbered =
      detail::cheapest_between<Total, reverse_moves::exact>(forward, backward, limit);
  return {graph.with_nodes(numbered), numbered.cost};
}

}  // namespace detail

/// A cheapest path, searched from both ends, each a node or a `from_any`. In a graph with no costs,
/// every edge costs 1.
template <class Node, class Cost, class Label, detail::source_of<Node> From = Node,
          detail::source_of<Node> To = Node>
cheapest_result<Node, detail::path_cost<Cost>> solve_cheapest(
    const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
    graph_store<Node>& store, const cost_limits& limit = {}) {
  auto& kept = detail::stores_in<detail::node_store>(store, graph.node_count());
  return detail::cheapest_in_graph(detail::graph_access::parts_of(graph), from, to, kept.forward,
                                   kept.backward, limit);
}

template <class Node, class Cost, class Label, detail::source_of<Node> From = Node,
          detail::source_of<Node> To = Node>
cheapest_result<Node, detail::path_cost<Cost>> solve_cheapest(
    const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
    graph_store<Node>&& store, const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(graph, from, to, store, limit);
}

template <class Node, class Cost, class Label, detail::source_of<Node> From = Node,
          detail::source_of<Node> To = Node>
cheapest_result<Node, detail::path_cost<Cost>> solve_cheapest(
    const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
    const cost_limits& limit = {}) {
  // These grow with the search, so a short query does not pay for the size of the graph.
  hash_store<detail::node_number> forward;
  hash_store<detail::node_number> backward;
  return detail::cheapest_in_graph(detail::graph_access::parts_of(graph), from, to, forward,
                                   backward, limit);
}

}  // namespace bfspath
