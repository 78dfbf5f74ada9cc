#pragma once

#include <concepts>
#include <cstddef>
#include <utility>

#include "bfspath/graph/detail/marked_store.hpp"
#include "bfspath/graph/store.hpp"
#include "bfspath/search/detail/two_ended_bfs.hpp"

namespace bfspath {
namespace detail {

/// The rows as a neighbours function on numbers.
struct row_neighbors {
  const edge_rows* rows;

  BFSPATH_DETAIL_INLINE auto operator()(node_number node) const { return (*rows)[node]; }
  [[nodiscard]] std::size_t exact_degree(node_number node) const { return rows->degree(node); }
};

template <class Node, class Cost>
result<Node> shortest_in_graph(const graph_parts<Node, Cost>& graph, const auto& from,
                               const auto& to, store_pair<marked_store>& stores,
                               const limits& limit) {
  using side = breadth_first<start_set<node_number>, row_neighbors, marked_store&>;
  start_set<node_number> starts = graph.starts_of(from);
  start_set<node_number> targets = graph.starts_of(to);
  if (!are_nodes(starts.states) || !are_nodes(targets.states))
    return ended<result<Node>>(unknown_node);
  side forward(std::move(starts), {&graph.out}, stores.forward);
  side backward(std::move(targets), {&graph.in()}, stores.backward);
  return graph.with_nodes(two_ended_bfs(forward, backward, limit).run());
}

}  // namespace detail

/// The path with the fewest edges, searched from both ends, each a node or a `from_any`. Costs play
/// no part.
template <class Node, class Cost, class Label, detail::source_of<Node> From = Node,
          detail::source_of<Node> To = Node>
result<Node> solve(const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
                   graph_store<Node>& store, const limits& limit = {}) {
  return detail::shortest_in_graph(
      detail::graph_access::parts_of(graph), from, to,
      detail::stores_in<detail::marked_store>(store, graph.node_count()), limit);
}

template <class Node, class Cost, class Label, detail::source_of<Node> From = Node,
          detail::source_of<Node> To = Node>
result<Node> solve(const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
                   graph_store<Node>&& store, const limits& limit = {}) {
  return bfspath::solve(graph, from, to, store, limit);
}

template <class Node, class Cost, class Label, detail::source_of<Node> From = Node,
          detail::source_of<Node> To = Node>
result<Node> solve(const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
                   const limits& limit = {}) {
  detail::store_pair<detail::marked_store> stores(graph.node_count());
  return detail::shortest_in_graph(detail::graph_access::parts_of(graph), from, to, stores, limit);
}

}  // namespace bfspath
