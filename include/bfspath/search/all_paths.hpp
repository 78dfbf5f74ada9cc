#pragma once

// The search finishes the first layer that has a goal, and a backward pass then finds the paths.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "bfspath/search/detail/best_first/costed_moves.hpp"
#include "bfspath/search/detail/results/path_collector.hpp"
#include "bfspath/search/layers.hpp"

namespace bfspath {

/// Every shortest path, as distinct lists of states, in the order that `neighbors` gives. The
/// limits must leave room for the whole of the goal's layer.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
detail::path_set<detail::state_of<Start>> shortest_paths(Start start, Neighbors neighbors,
                                                         Goal goal, const limits& limit = {}) {
  using State = detail::state_of<Start>;
  using Store = hash_store<State>;
  detail::breadth_first<Start, Neighbors, Store, detail::store_use::ids> search(
      std::move(start), std::move(neighbors), Store());
  const auto& table = search.table();
  auto target = detail::make_goal<State>(std::move(goal));
  if (const detail::stop_reason fault = detail::check_goal(target, table)) return {fault, {}};

  std::vector<detail::state_id> goals;
  detail::budget allowed(limit);
  const layers_result layers =
      detail::count_layers(search, allowed, [&](detail::state_id first, detail::state_id end) {
        for (; first < end; ++first) {
          if (detail::meets(target, table, table.state(first))) goals.push_back(first);
        }
        return !goals.empty();
      });
  if (!layers.complete()) return {detail::why_ended(layers), layers.stats};
  if (goals.empty()) return {detail::exhausted, layers.stats};

  const std::size_t before_goals = table.size() - layers.sizes.back();
  std::vector<detail::short_id> depths = detail::depths_in(table);
  detail::unit_moves<Neighbors> moves{std::move(search.neighbors())};
  detail::settled_search<State, Store, detail::short_id, std::int64_t, decltype(moves)> settled(
      std::move(search).release_store(), layers.stats, std::move(depths), std::move(moves));
  detail::path_graph<State> graph =
      settled.pass_back(goals, before_goals, std::identity(), allowed);
  const search_stats stats = settled.stats;
  if (settled.status != search_status::found) return {detail::why_ended(settled), stats};
  detail::keep_if_needed(std::move(settled), graph);
  return {detail::succeeded, stats, layers.sizes.size() - 1, std::move(graph)};
}

}  // namespace bfspath
