#pragma once

#include <any>
#include <concepts>
#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

#include "bfspath/graph/detail/hierarchy/contraction.hpp"
#include "bfspath/graph/detail/hierarchy/cost_matrix.hpp"
#include "bfspath/graph/detail/hierarchy/route_query.hpp"
#include "bfspath/graph/solve_cheapest.hpp"

namespace bfspath {

/// Answers many queries on one road network, by a contraction hierarchy. Copies share the graph
/// and the hierarchy. A query changes the router, so each thread needs a copy.
template <std::copy_constructible Node, detail::edge_cost Cost = void>
class graph_router {
  using Total = detail::path_cost<Cost>;
  using Wide = detail::wide_cost<Cost>;

 public:
  /// If the graph does not contract, or a limit ends the building, it answers by plain search.
  template <class Label>
  explicit graph_router(const csr_graph<Node, Cost, Label>& graph, const cost_limits& limit = {})
      : graph_(detail::graph_access::share(graph)) {
    if (auto built = detail::contraction<Wide>(graph_->out, limit).run())
      hierarchy_ = std::make_shared<const detail::hierarchy<Wide>>(std::move(*built));
  }

  /// A cheapest path, with every node along it. Either end may be a `from_any`.
  template <detail::source_of<Node> From = Node, detail::source_of<Node> To = Node>
  cheapest_result<Node, Total> route(const From& from, const To& to,
                                     const cost_limits& limit = {}) {
    if (!hierarchy_) {
      auto& stores = detail::scratch_as<detail::store_pair<detail::node_store>>(
          memory_, graph_->out.node_count());
      return detail::cheapest_in_graph(*graph_, from, to, stores.forward, stores.backward, limit);
    }
    const std::vector<detail::node_number> starts = graph_->starts_of(from).states;
    const std::vector<detail::node_number> targets = graph_->starts_of(to).states;
    if (!detail::are_nodes(starts) || !detail::are_nodes(targets))
      return detail::ended<cheapest_result<Node, Total>>(detail::unknown_node);
    const auto numbered = query().run(*hierarchy_, graph_->out, starts, targets, limit);
    return {graph_->with_nodes(numbered), numbered.cost};
  }

  /// The cost from each source to each target. The limits count all of its searches together.
  template <detail::iterable Sources = std::initializer_list<Node>,
            detail::iterable Targets = std::initializer_list<Node>>
  [[nodiscard]] detail::cost_matrix<Total> cost_matrix(Sources&& sources, Targets&& targets,
                                                       const cost_limits& limit = {}) {
    const std::vector<detail::node_number> starts = graph_->numbers_of(sources);
    const std::vector<detail::node_number> ends = graph_->numbers_of(targets);
    if (!detail::are_nodes(starts) || !detail::are_nodes(ends))
      return {detail::unknown_node, {}, starts.size(), ends.size(), {}};
    detail::matrix_search<Total> search(starts, ends, limit);
    if (hierarchy_)
      return std::move(search).by_buckets(*hierarchy_, query().side(detail::direction::forward));
    return std::move(search).by_plain_search(detail::costed_row_neighbors<Cost>{&graph_->out},
                                             graph_->out.node_count());
  }

  /// False if it answers by plain search.
  [[nodiscard]] bool has_hierarchy() const { return hierarchy_ != nullptr; }

 private:
  detail::route_query<Wide>& query() {
    return detail::scratch_as<detail::route_query<Wide>>(memory_, graph_->out.node_count());
  }

  detail::shared<detail::graph_parts<Node, Cost>> graph_;
  std::shared_ptr<const detail::hierarchy<Wide>> hierarchy_;
  std::any memory_;  // Made by the first query.
};

}  // namespace bfspath
