#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <tuple>

#include "bfspath/graph/csr_graph.hpp"
#include "bfspath/graph/detail/marked_store.hpp"
#include "bfspath/store/dense_store.hpp"

namespace bfspath {
namespace detail {

template <class Node>
struct number_in_graph {
  shared<node_index<Node>> index;

  BFSPATH_DETAIL_INLINE node_number operator()(const Node& node) const {
    return index->number_of(node);
  }
};

using node_store = dense_store<node_number>;

/// For a search from both ends, on the nodes' numbers.
template <class Store>
struct store_pair {
  explicit store_pair(std::size_t count) : node_count(count), forward(count), backward(count) {}

  std::size_t node_count;
  Store forward, backward;
};

}  // namespace detail

/// The memory of searches on one graph, which it shares. It serves `solve`, `solve_cheapest` and
/// every generic search.
template <std::copy_constructible Node>
class graph_store
    : public detail::built_in_store<graph_store<Node>, Node,
                                    detail::dense_table<Node, detail::number_in_graph<Node>>> {
  using table = detail::dense_table<Node, detail::number_in_graph<Node>>;

 public:
  template <class Cost, class Label>
  explicit graph_store(const csr_graph<Node, Cost, Label>& graph)
      : graph_store::built_in_store(table({graph.node_count(),
                                           {{detail::graph_access::share(graph),
                                             detail::graph_access::parts_of(graph).index}}})) {}

 private:
  friend struct detail::graph_access;

  // For `solve` and for `solve_cheapest`, each made on first use.
  std::tuple<std::optional<detail::store_pair<detail::marked_store>>,
             std::optional<detail::store_pair<detail::node_store>>>
      pairs_;
};

namespace detail {

/// The pair that a store keeps between searches, for a graph of so many nodes.
template <class Store, class Node>
store_pair<Store>& stores_in(graph_store<Node>& store, std::size_t node_count) {
  store.clear();
  auto& kept = std::get<std::optional<store_pair<Store>>>(graph_access::pairs_of(store));
  return kept && kept->node_count == node_count ? *kept : kept.emplace(node_count);
}

}  // namespace detail
}  // namespace bfspath
