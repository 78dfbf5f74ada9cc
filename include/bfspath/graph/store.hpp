#pragma once

#include <any>
#include <concepts>
#include <cstddef>

#include "bfspath/graph/csr_graph.hpp"
#include "bfspath/store/dense_store.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

template <class Node>
struct number_in_graph {
  shared<node_index<Node>> index;

  BFSPATH_DETAIL_INLINE node_number operator()(const Node& node) const {
    return index->number_of(node);
  }
};

/// For a search from both ends, on the nodes' numbers.
template <class Store>
struct store_pair {
  Store forward, backward;
};

struct dense_pair : store_pair<dense_store<node_number>> {
  explicit dense_pair(std::size_t count)
      : store_pair{dense_store<node_number>(count), dense_store<node_number>(count)},
        node_count(count) {}

  std::size_t node_count;
};

using hashed_pair = store_pair<hash_store<node_number>>;

/// In a larger graph, making dense stores for one query may take longer than the query.
inline constexpr std::size_t most_for_dense_stores = 1U << 16U;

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
};

namespace detail {

/// The pair that a store keeps between searches, for a graph of so many nodes.
template <class Node>
dense_pair& stores_in(graph_store<Node>& store, std::size_t node_count) {
  store.clear();
  std::any& scratch = store_access::scratch(store);
  auto* const kept = std::any_cast<dense_pair>(&scratch);
  if (kept != nullptr && kept->node_count == node_count) return *kept;
  return scratch.emplace<dense_pair>(node_count);
}

}  // namespace detail
}  // namespace bfspath
