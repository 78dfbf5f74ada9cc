#pragma once

#include <concepts>
#include <cstddef>
#include <vector>

#include "bfspath/core/starts.hpp"
#include "bfspath/graph/csr_graph.hpp"
#include "bfspath/graph/detail/depth_search.hpp"

namespace bfspath {
namespace detail {

/// What `distances_from` returns.
template <class Node, class Cost>
class graph_distances : public layers_result {
 public:
  graph_distances(const shared<graph_parts<Node, Cost>>& graph, const auto& source,
                  const limits& limit)
      : graph_(graph), search_(graph->out, graph->in(), graph->hints) {
    const std::vector<node_number> sources = graph->starts_of(source).states;
    budget allowed(limit);
    if (are_nodes(sources)) {
      layers_result::operator=(search_.run(sources, allowed));
    } else {
      end_with(*this, unknown_node);
    }
  }

  /// In edges. `no_path` for a node that was not reached.
  template <std::convertible_to<Node> Given = Node>
  [[nodiscard]] std::size_t distance(const Given& node) const {
    const node_number number = graph_->number_of(node);
    return is_reached(number) ? search_.depth_of(number) : no_path;
  }

  /// For a node that was not reached, `unreachable` only if the search was complete.
  template <std::convertible_to<Node> Given = Node>
  [[nodiscard]] result<Node> path_to(const Given& node) const {
    const node_number number = graph_->number_of(node);
    if (number == no_node) return ended<result<Node>>(unknown_node, stats);
    return is_reached(number) ? path_at(number) : lack_of_path();
  }

  /// The path to a node that no other is farther than. A search that was cut short knows none.
  [[nodiscard]] result<Node> farthest() const {
    return complete() && !sizes.empty() ? path_at(search_.reached().back()) : lack_of_path();
  }

 private:
  [[nodiscard]] bool is_reached(node_number number) const {
    return number != no_node && search_.depth_of(number) != depth_search::unreached;
  }
  [[nodiscard]] result<Node> path_at(node_number number) const {
    return graph_->with_nodes({search_status::found, search_.path_to(number), stats});
  }
  [[nodiscard]] result<Node> lack_of_path() const {
    return ended<result<Node>>(complete() ? exhausted : why_ended(*this), stats);
  }

  shared<graph_parts<Node, Cost>> graph_;
  depth_search search_;
};

}  // namespace detail

/// How many edges each node is from `source`, which may be a `from_any`. Costs play no part.
template <class Node, class Cost, class Label, detail::source_of<Node> Source = Node>
[[nodiscard]] detail::graph_distances<Node, Cost> distances_from(
    const csr_graph<Node, Cost, Label>& graph, const Source& source, const limits& limit = {}) {
  return {detail::graph_access::share(graph), source, limit};
}

}  // namespace bfspath
