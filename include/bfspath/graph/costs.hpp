#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>

#include "bfspath/graph/csr_graph.hpp"
#include "bfspath/search/cheapest_tree.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// A search under a limit may reach few nodes, so its table grows with it. Any other starts with a
/// slot for each node, which saves up to a sixth of its time.
struct reach_store : built_in_store<reach_store, node_number, hash_table<node_number>> {
  using index = box_index<node_number>;

  reach_store(std::size_t node_count, const cost_limits& limit)
      : built_in_store(hash_table<node_number>(
            limit.max_cost || limit.max_states
                ? index()
                : index::spanning(0, static_cast<node_number>(node_count)))) {}
};

/// What `costs_from` returns: a `cheapest_tree` of the nodes' numbers, which it translates.
template <class Node, class Cost>
class graph_costs {
  using Total = path_cost<Cost>;
  using iterator_type = tree_iterator<graph_costs, state_at_cost<Node, Total>>;

  shared<graph_parts<Node, Cost>> graph_;
  cost_tree<node_number, Total, reach_store> tree_;

 public:
  search_status status = tree_.status;  ///< `found` if complete, or else why not.
  search_stats stats = tree_.stats;
  std::string_view reason = tree_.reason;

  graph_costs(const shared<graph_parts<Node, Cost>>& graph, const start_set<node_number>& starts,
              const cost_limits& limit)
      : graph_(graph),
        tree_(bfspath::cheapest_tree<Total>(
            are_nodes(starts.states) ? starts : start_set<node_number>{},
            costed_row_neighbors<Cost>{&graph->out}, reach_store(graph->out.node_count(), limit),
            limit)) {
    if (!are_nodes(starts.states)) end_with(*this, unknown_node);
  }

  /// Whether every node that can be reached was.
  [[nodiscard]] bool complete() const { return status == search_status::found; }

  template <std::convertible_to<Node> Given = Node>
  [[nodiscard]] bool contains(const Given& node) const {
    return tree_.contains(graph_->number_of(node));
  }

  /// Infinity, or the greatest integer, for a node that was not reached.
  template <std::convertible_to<Node> Given = Node>
  [[nodiscard]] Total cost(const Given& node) const {
    return tree_.cost(graph_->number_of(node));
  }

  /// For a node that was not reached, `unreachable` only if the search was complete.
  template <std::convertible_to<Node> Given = Node>
  [[nodiscard]] cheapest_result<Node, Total> path_to(const Given& node) const {
    const node_number number = graph_->number_of(node);
    if (number == no_node || why_ended(*this) == unknown_node)
      return ended<cheapest_result<Node, Total>>(unknown_node, stats);
    const auto numbered = tree_.path_to(number);
    return {graph_->with_nodes(numbered), numbered.cost};
  }

  /// A range of `{node, cost}`, cheapest first.
  [[nodiscard]] iterator_type begin() const { return {this, 0}; }
  [[nodiscard]] iterator_type end() const { return {this, tree_.end().rank()}; }

 private:
  friend iterator_type;

  [[nodiscard]] state_at_cost<Node, Total> entry_at(std::size_t rank) const {
    const auto [number, total] = *decltype(tree_.begin())(&tree_, rank);
    return {graph_->index.nodes()[number], total};
  }
};

}  // namespace detail

/// The least cost of each node from `source`, which may be a `from_any`. In a graph with no costs,
/// every edge costs 1.
template <class Node, class Cost, class Label, detail::source_of<Node> Source = Node>
[[nodiscard]] detail::graph_costs<Node, Cost> costs_from(const csr_graph<Node, Cost, Label>& graph,
                                                         const Source& source,
                                                         const cost_limits& limit = {}) {
  const auto& parts = detail::graph_access::share(graph);
  return {parts, parts->starts_of(source), limit};
}

}  // namespace bfspath
