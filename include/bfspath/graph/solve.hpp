#pragma once

#include <concepts>
#include <cstddef>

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

}  // namespace detail

/// The path with the fewest edges, searched from both ends. Costs play no part.
template <class Node, class Cost, class Label, std::convertible_to<Node> From = Node,
          std::convertible_to<Node> To = Node>
result<Node> solve(const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
                   graph_store<Node>& store, const limits& limit = {}) {
  using side = detail::breadth_first<detail::node_number, detail::row_neighbors,
                                     dense_store<detail::node_number>&>;
  const auto& parts = detail::graph_access::parts_of(graph);
  const detail::node_number start = parts.number_of(from);
  const detail::node_number target = parts.number_of(to);
  if (start == detail::no_node || target == detail::no_node)
    return detail::ended<result<Node>>(detail::unknown_node);
  detail::store_pair& stores = detail::stores_in(store, graph.node_count());
  side forward(start, {&parts.out}, stores.forward);
  side backward(target, {&parts.in()}, stores.backward);
  return parts.with_nodes(detail::two_ended_bfs(forward, backward, limit).run());
}

template <class Node, class Cost, class Label, std::convertible_to<Node> From = Node,
          std::convertible_to<Node> To = Node>
result<Node> solve(const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
                   graph_store<Node>&& store, const limits& limit = {}) {
  return bfspath::solve(graph, from, to, store, limit);
}

template <class Node, class Cost, class Label, std::convertible_to<Node> From = Node,
          std::convertible_to<Node> To = Node>
result<Node> solve(const csr_graph<Node, Cost, Label>& graph, const From& from, const To& to,
                   const limits& limit = {}) {
  return bfspath::solve(graph, from, to, graph_store(graph), limit);
}

}  // namespace bfspath
