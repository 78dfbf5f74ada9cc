#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

struct layers_result {
  search_status status = search_status::found;  ///< `found` if complete, or else why not.
  std::vector<std::size_t> sizes{};             ///< States at each depth; whole layers only.
  search_stats stats{};
  std::string_view reason{};

  /// Whether every state that can be reached was.
  [[nodiscard]] bool complete() const { return status == search_status::found; }
};

namespace detail {

/// Runs a new search until it stops, or until `is_last(first, end)` holds for the ids of a whole
/// layer.
template <class Search, class IsLast>
layers_result count_layers(Search& search, budget& allowed, IsLast is_last) {
  layers_result layers;
  no_goal goal;
  stop_reason end;
  while (!(end = search.run_layer(goal, allowed))) {
    const cursor& layer = search.next();
    layers.sizes.push_back(layer.layer_end - layer.id);
    if (is_last(layer.id, layer.layer_end)) break;
  }
  if (end) detail::end_with(layers, without_goal(end));
  layers.stats = search.stats();
  return layers;
}

template <class Search>
layers_result count_layers(Search& search, const limits& limit) {
  budget allowed(limit);
  return detail::count_layers(search, allowed, [](std::size_t, std::size_t) { return false; });
}

}  // namespace detail

/// How many states lie at each distance from `start`.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::store_of<detail::state_of<Start>> Store>
layers_result bfs_layer_sizes(Start start, Neighbors neighbors, Store&& store,
                              const limits& limit = {}) {
  detail::breadth_first<Start, Neighbors, Store&, detail::store_use::visited> search(
      std::move(start), std::move(neighbors), store);
  return detail::count_layers(search, limit);
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
layers_result bfs_layer_sizes(Start start, Neighbors neighbors, const limits& limit = {}) {
  return bfspath::bfs_layer_sizes(std::move(start), std::move(neighbors),
                                  detail::default_store<detail::state_of<Start>, Neighbors>(),
                                  limit);
}

}  // namespace bfspath
