#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/graph/detail/edge_list.hpp"

namespace bfspath {

enum class edge_kind { directed, undirected };

namespace detail {

template <class Cost>
concept edge_cost = std::is_void_v<Cost> || cost_type<Cost>;

/// All that a `csr_graph` holds.
template <class Node, class Cost>
struct graph_parts {
  node_index<Node> index;
  costed_rows<Cost> out;
  costed_rows<Cost> reversed;  ///< Empty unless the graph is directed.
  parent_hints hints;
  std::size_t edge_count = 0;
  bool is_directed = false;

  [[nodiscard]] const costed_rows<Cost>& in() const { return is_directed ? reversed : out; }

  /// `no_node` if it is not in the graph.
  [[nodiscard]] node_number number_of(const auto& node) const {
    if (!detail::keeps_value<Node>(node)) return no_node;
    return index.number_of(detail::as_state<Node>(node));
  }

  /// The same answer, with nodes for their numbers.
  [[nodiscard]] result<Node> with_nodes(const result<node_number>& numbered) const {
    result<Node> answer{numbered.status, {}, numbered.stats, numbered.reason};
    answer.path.reserve(numbered.path.size());
    for (const node_number number : numbered.path) answer.path.push_back(index.nodes()[number]);
    return answer;
  }
};

/// What the searches see of a graph, and users do not.
struct graph_access {
  static const auto& parts_of(const auto& graph) { return graph.parts_; }
};

template <class Node, class Cost>
struct graph_neighbors {
  const node_index<Node>* index;
  const costed_rows<Cost>* rows;

  BFSPATH_DETAIL_INLINE void operator()(const Node& node, auto&& add) const {
    const node_number from = index->number_of(node);
    if (from == no_node) return;
    const std::vector<Node>& nodes = index->nodes();
    rows->for_each_edge(from, [&](node_number to, auto... cost) { add(nodes[to], cost...); });
  }
};

}  // namespace detail

/// A graph that is given as edges, in compressed sparse rows. It never changes.
template <std::copy_constructible Node, detail::edge_cost Cost = void>
class csr_graph {
 public:
  /// Each edge is `{from, to}`, or with a `Cost`, `{from, to, cost}`. `more_nodes` need have none.
  template <detail::lasting_range Edges = std::initializer_list<detail::braced_edge<Node, Cost>>,
            detail::lasting_range Nodes = std::initializer_list<Node>>
  csr_graph(Edges&& edges, edge_kind kind, Nodes&& more_nodes = {}) {
    detail::edge_list<Node, Cost, std::remove_reference_t<Edges>> list(edges);
    const char* fault = list.find_fault();
    if (fault == nullptr) fault = number_nodes(list, more_nodes);
    if (fault != nullptr) {
      parts_ = {};
      detail::reject_argument(fault);
      return;
    }
    parts_.edge_count = list.size();
    parts_.is_directed = kind == edge_kind::directed;
    list.sort_into(parts_.out, parts_.is_directed ? parts_.reversed : parts_.out, parts_.index);
    parts_.hints = detail::parent_hints(parts_.out, parts_.in());
  }

  [[nodiscard]] std::size_t node_count() const { return nodes().size(); }
  /// As they were given: an undirected edge counts once.
  [[nodiscard]] std::size_t edge_count() const { return parts_.edge_count; }

  template <std::convertible_to<Node> Given = Node>
  [[nodiscard]] bool contains(const Given& node) const {
    return parts_.number_of(node) != detail::no_node;
  }

  /// Integers ascend, and other nodes come as they were first named.
  [[nodiscard]] const std::vector<Node>& nodes() const& { return parts_.index.nodes(); }
  [[nodiscard]] std::vector<Node> nodes() const&& { return parts_.index.nodes(); }

  /// Push functions that refer to this graph, and give its costs if it has them.
  [[nodiscard]] detail::graph_neighbors<Node, Cost> neighbors() const& {
    return {&parts_.index, &parts_.out};
  }
  [[nodiscard]] detail::graph_neighbors<Node, Cost> reverse_neighbors() const& {
    return {&parts_.index, &parts_.in()};
  }
  void neighbors() const&& = delete;
  void reverse_neighbors() const&& = delete;

 private:
  friend struct detail::graph_access;

  const char* number_nodes(const auto& edges, auto& more_nodes) {
    for (const auto& node : more_nodes) {
      if (!detail::keeps_value<Node>(node))
        return "bfspath: the graph's type of node cannot hold one of the nodes";
    }
    parts_.index.assign([&](auto visit) {
      edges.for_each([&](const Node& from, const Node& to, auto... /*cost*/) {
        visit(from);
        visit(to);
      });
      for (const auto& node : more_nodes) visit(detail::as_state<Node>(node));
    });
    return node_count() > detail::largest_graph ? "bfspath: a graph has at most 2^31 - 1 nodes"
                                                : nullptr;
  }

  detail::graph_parts<Node, Cost> parts_;
};

}  // namespace bfspath
