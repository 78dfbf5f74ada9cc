#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/graph/detail/edge_list.hpp"
#include "bfspath/graph/detail/graph_parts.hpp"

namespace bfspath {

enum class edge_kind { directed, undirected };

namespace detail {

template <class Cost>
concept edge_cost = std::is_void_v<Cost> || cost_type<Cost>;

template <class Label>
concept edge_label = std::is_void_v<Label> || std::copy_constructible<Label>;

/// A search's `add` says whether it has room for a cost beside a label. A user's takes the graph's.
template <class Add, class Cost>
inline constexpr bool takes_costs = !std::is_void_v<Cost>;
template <class State, class Sink, std::size_t MostExtras, class Cost>
inline constexpr bool takes_costs<adder<State, Sink, MostExtras>, Cost> = MostExtras > 1;

template <class Node, class Cost, class Label>
struct graph_neighbors {
  static constexpr bool lacks_labels = std::is_void_v<Label>;

  shared<labelled_parts<Node, Cost, Label>> graph;
  const costed_rows<Cost>* rows;

  /// A search is given only what it can take, so it never mistakes a cost for a label.
  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(const Node& node, Add&& add) const {
    constexpr bool gives_cost = takes_costs<std::remove_cvref_t<Add>, Cost>;
    const node_number from = graph->index.number_of(node);
    if (from == no_node) return;
    const std::vector<Node>& nodes = graph->index.nodes();
    for (std::size_t edge = rows->starts[from], end = rows->starts[from + 1]; edge < end; ++edge) {
      const Node& next = nodes[rows->ends[edge]];
      if constexpr (!lacks_labels && gives_cost) {
        add(next, rows->cost_at(edge), graph->labels[rows->positions[edge]]);
      } else if constexpr (!lacks_labels) {
        add(next, graph->labels[rows->positions[edge]]);
      } else if constexpr (gives_cost && !std::is_void_v<Cost>) {
        add(next, rows->cost_at(edge));
      } else {
        add(next);
      }
    }
  }
};

}  // namespace detail

/// A graph that is given as edges, in compressed sparse rows. It never changes, and copies share
/// it.
template <std::copy_constructible Node, detail::edge_cost Cost = void,
          detail::edge_label Label = void>
class csr_graph {
  using parts = detail::labelled_parts<Node, Cost, Label>;

 public:
  /// Each edge is `{from, to, cost, label}`, less the parts that are `void`. `more_nodes` need have
  /// none.
  template <
      detail::lasting_range Edges = std::initializer_list<detail::braced_edge<Node, Cost, Label>>,
      detail::lasting_range Nodes = std::initializer_list<Node>>
  csr_graph(Edges&& edges, edge_kind kind, Nodes&& more_nodes = {})
      : parts_(std::make_shared<const parts>(build(edges, kind, more_nodes))) {}

  [[nodiscard]] std::size_t node_count() const { return nodes().size(); }
  /// As they were given: an undirected edge counts once.
  [[nodiscard]] std::size_t edge_count() const { return parts_->edge_count; }

  template <std::convertible_to<Node> Given = Node>
  [[nodiscard]] bool contains(const Given& node) const {
    return parts_->number_of(node) != detail::no_node;
  }

  /// Integers ascend, and other nodes come as they were first named.
  [[nodiscard]] const std::vector<Node>& nodes() const& { return parts_->index.nodes(); }
  [[nodiscard]] std::vector<Node> nodes() const&& { return parts_->index.nodes(); }

  /// Push functions that share this graph, and give its costs and labels.
  [[nodiscard]] detail::graph_neighbors<Node, Cost, Label> neighbors() const {
    return {parts_, &parts_->out};
  }
  [[nodiscard]] detail::graph_neighbors<Node, Cost, Label> reverse_neighbors() const {
    return {parts_, &parts_->in()};
  }

 private:
  friend struct detail::graph_access;

  template <class Edges>
  static parts build(Edges& edges, edge_kind kind, auto& more_nodes) {
    detail::edge_list<Node, Cost, Label, Edges> list(edges);
    parts made;
    const char* fault = list.find_fault();
    if (fault == nullptr) fault = number_nodes(made.index, list, more_nodes);
    if (fault != nullptr) {
      detail::reject_argument(fault);
      return {};
    }
    made.edge_count = list.size();
    made.is_directed = kind == edge_kind::directed;
    list.sort_into(made.out, made.is_directed ? made.reversed : made.out, made.index);
    if constexpr (!std::is_void_v<Label>) made.labels = list.labels();
    made.hints = detail::parent_hints(made.out, made.in());
    return made;
  }

  static const char* number_nodes(detail::node_index<Node>& index, const auto& edges,
                                  auto& more_nodes) {
    for (const auto& node : more_nodes) {
      if (!detail::keeps_value<Node>(node))
        return "bfspath: the graph's type of node cannot hold one of the nodes";
    }
    index.assign([&](auto visit) {
      edges.for_each([&](const Node& from, const Node& to, auto /*cost*/) {
        visit(from);
        visit(to);
      });
      for (const auto& node : more_nodes) visit(detail::as_state<Node>(node));
    });
    return index.nodes().size() > detail::largest_graph
               ? "bfspath: a graph has at most 2^31 - 1 nodes"
               : nullptr;
  }

  detail::shared<parts> parts_;
};

}  // namespace bfspath
