#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "bfspath/graph/store.hpp"
#include "bfspath/search/detail/best_first/two_ended_dijkstra.hpp"

namespace bfspath {

/// A cheapest path, searched from both ends. In a graph with no costs, every edge costs 1.
template <class Node, class Cost, class Label, std::convertible_to<Node> From = Node,
          std::convertible_to<Node> To = Node>
cheapest_result<Node, detail::path_cost<Cost>> solve_cheapest(
    const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
    graph_store<Node>& store, const cost_limits& limit = {}) {
  using Total = detail::path_cost<Cost>;
  using side = detail::dijkstra_side<Total, detail::node_number, detail::costed_row_neighbors<Cost>,
                                     dense_store<detail::node_number>>;
  const auto& parts = detail::graph_access::parts_of(graph);
  const detail::node_number start = parts.number_of(from);
  const detail::node_number target = parts.number_of(to);
  if (start == detail::no_node || target == detail::no_node)
    return detail::ended<cheapest_result<Node, Total>>(detail::unknown_node);
  detail::store_pair& stores = detail::stores_in(store, graph.node_count());
  side forward(start, {&parts.out}, stores.forward);
  side backward(target, {&parts.in()}, stores.backward);
  const auto numbered =
      detail::cheapest_between<Total, detail::reverse_moves::exact>(forward, backward, limit);
  return {parts.with_nodes(numbered), numbered.cost};
}

template <class Node, class Cost, class Label, std::convertible_to<Node> From = Node,
          std::convertible_to<Node> To = Node>
cheapest_result<Node, detail::path_cost<Cost>> solve_cheapest(
    const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
    graph_store<Node>&& store, const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(graph, from, to, store, limit);
}

template <class Node, class Cost, class Label, std::convertible_to<Node> From = Node,
          std::convertible_to<Node> To = Node>
cheapest_result<Node, detail::path_cost<Cost>> solve_cheapest(
    const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
    const cost_limits& limit = {}) {
  return bfspath::solve_cheapest(graph, from, to, graph_store(graph), limit);
}

}  // namespace bfspath
