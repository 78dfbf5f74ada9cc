#pragma once

// The engine runs to the end of the first layer that has a goal. A pass back over the layers then
// keeps each state that leads to a kept one in the next layer.

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "bfspath/search/detail/path_collector.hpp"
#include "bfspath/search/layers.hpp"

namespace bfspath {
namespace detail {

/// `neighbors` is shared, since it need not be copyable.
template <class State, class Neighbors>
auto twin_finder(Neighbors neighbors) {
  return [moves = std::make_shared<Neighbors>(std::move(neighbors))](const State& from,
                                                                     const State& kept) {
    const auto is_twin = [&](const State& next) { return equality_for<State>()(next, kept); };
    return detail::first_successor(*moves, from, is_twin).value_or(kept);
  };
}

}  // namespace detail

/// Every shortest path, as distinct lists of states, in the order that `neighbors` gives. The
/// limits must leave room for the whole of the goal's layer.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
detail::path_set<detail::state_of<Start>> shortest_paths(Start start, Neighbors neighbors,
                                                         Goal goal, const limits& limit = {}) {
  using State = detail::state_of<Start>;
  detail::engine<Start, Neighbors&, hash_store<State>> search(
      std::move(start), neighbors, detail::default_store<State>(), detail::history::keep);
  const auto& ledger = search.ledger();
  auto target = detail::make_goal<State>(std::move(goal));
  if (!detail::fits(target, ledger)) return {search_status::invalid_input, {}};

  std::vector<std::size_t> goals;
  detail::budget allowed(limit);
  auto [status, sizes, stats] =
      detail::count_layers(search, allowed, [&](std::size_t first, std::size_t end) {
        for (; first < end; ++first) {
          if (detail::meets(target, ledger, ledger.at(first))) goals.push_back(first);
        }
        return !goals.empty();
      });
  if (status != search_status::found) return {status, stats};
  if (goals.empty()) return {search_status::unreachable, stats};

  constexpr bool may_merge = detail::has_key_within<detail::sameness::hashed, State>();
  detail::path_collector<detail::ledger_for<State, hash_store<State>>, may_merge> kept(ledger);
  for (const std::size_t position : goals) kept.keep(position, ledger.at(position));
  std::size_t next_layer = ledger.size() - sizes.back();
  for (std::size_t depth = sizes.size() - 1; depth-- > 0; next_layer -= sizes[depth]) {
    kept.open_layer();
    for (std::size_t from = next_layer - sizes[depth]; from < next_layer; ++from) {
      if (const detail::stop_reason end = allowed.poll(stats)) return {*end, stats};
      const State& state = ledger.at(from);
      detail::for_each_successor(neighbors, state,
                                 [&](const State& next) BFSPATH_DETAIL_INLINE_LAMBDA {
                                   kept.link(next, ledger.number_of(next));
                                   return true;
                                 });
      kept.keep_if_linked(from, state);
      ++stats.expanded;
    }
  }
  const bool has_twins = kept.has_twins();
  detail::path_graph<State> graph = std::move(kept).finish(sizes.front());
  if constexpr (may_merge) {
    if (has_twins) graph.real_successor = detail::twin_finder<State>(std::move(neighbors));
  }
  return {status, stats, sizes.size() - 1, std::move(graph)};
}

}  // namespace bfspath
