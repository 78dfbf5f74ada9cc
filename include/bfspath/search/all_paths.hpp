#pragma once

// The engine runs to the end of the first layer that has a goal, and a pass back finds the paths.

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "bfspath/search/detail/costs/pricing.hpp"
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
  using Store = detail::default_store<State, Neighbors>;
  detail::engine<Start, Neighbors, Store> search(std::move(start), std::move(neighbors), Store(),
                                                 detail::history::keep);
  const auto& ledger = search.ledger();
  auto target = detail::make_goal<State>(std::move(goal));
  if (!detail::fits(target, ledger)) return {search_status::invalid_input, {}};

  std::vector<std::size_t> goals;
  detail::budget allowed(limit);
  auto [status, sizes, stats, reason] =
      detail::count_layers(search, allowed, [&](std::size_t first, std::size_t end) {
        for (; first < end; ++first) {
          if (detail::meets(target, ledger, ledger.at(first))) goals.push_back(first);
        }
        return !goals.empty();
      });
  if (status != search_status::found) return {status, stats};
  if (goals.empty()) return {search_status::unreachable, stats};

  const std::size_t before_goals = ledger.size() - sizes.back();
  std::vector<detail::short_number> depths;
  depths.reserve(ledger.size());
  for (const std::size_t size : sizes)
    depths.resize(depths.size() + size, depths.empty() ? 0 : depths.back() + 1);
  detail::old_unit_moves<Neighbors> moves{std::move(search.neighbors())};
  detail::settled_search<State, Store, detail::short_number, decltype(moves)> settled(
      std::move(search).release_ledger(), stats, std::move(depths), std::move(moves));
  detail::path_graph<State> graph =
      settled.pass_back(goals, before_goals, std::identity(), allowed);
  stats = settled.stats;
  if (settled.status != search_status::found) return {settled.status, stats};
  detail::keep_if_needed(std::move(settled), graph);
  return {status, stats, sizes.size() - 1, std::move(graph)};
}

}  // namespace bfspath
