#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

#include "bfspath/graph/csr_graph.hpp"
#include "bfspath/graph/detail/many_source_search.hpp"

namespace bfspath {

/// What `bfs_layer_sizes` would give for each source, in their order. `max_depth`, `max_states` and
/// `on_layer` apply to each source, and the other limits to the whole call.
template <class Node, class Cost, class Label,
          detail::iterable Sources = std::initializer_list<Node>>
[[nodiscard]] std::vector<layers_result> layer_sizes_from_each(
    const csr_graph<Node, Cost, Label>& graph, Sources&& sources, const limits& limit = {}) {
  const auto& parts = detail::graph_access::parts_of(graph);
  const std::vector<detail::node_number> numbers = parts.numbers_of(sources);
  std::vector<layers_result> results(numbers.size());
  detail::many_source_search search(parts.out, parts.in(), limit);
  for (std::size_t first = 0; first < numbers.size(); first += detail::lane_count) {
    const std::size_t count = (std::min)(detail::lane_count, numbers.size() - first);
    search.run(std::span(numbers).subspan(first, count), std::span(results).subspan(first, count));
  }
  return results;
}

}  // namespace bfspath
