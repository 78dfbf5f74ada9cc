#pragma once

// A*: states are taken by depth plus bound, the newest first. That is exact as long as the bound
// falls by at most one a move. Where it is seen to fall faster, the path found only caps the
// length, and a breadth-first pass over the states whose bound fits under that cap settles it.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "bfspath/search/detail/ranked.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

template <class Bound, class State>
concept move_bound =
    std::is_arithmetic_v<std::remove_cvref_t<std::invoke_result_t<Bound&, const State&>>>;

template <class Bound>
struct rank_by_bound {
  static constexpr bool newest_first = true;

  Bound bound;
  std::size_t proven = SIZE_MAX;  ///< The level at which the bound first fell too fast.

  /// Rounded down, and kept so small that adding a depth cannot overflow.
  std::size_t moves_left(const auto& state) {
    constexpr std::size_t most = SIZE_MAX / 2;
    const auto moves = static_cast<double>(bound(state));
    if (moves >= static_cast<double>(most)) return most;
    return moves > 0 ? static_cast<std::size_t>(moves) : 0;
  }

  std::size_t level_of_start(const auto& start) { return moves_left(start); }
  static std::size_t least_moves(std::size_t level, std::size_t /*depth*/) { return level; }

  std::size_t level_after(std::size_t level, std::size_t depth, const auto& /*from*/,
                          const auto& to) {
    const std::size_t next = depth + moves_left(to);
    if (next < level && proven == SIZE_MAX) proven = level;
    return next;
  }
};

/// A breadth-first search of the states that could lie on a path of at most `cap` moves.
template <class State, class Starts, class Neighbors, class Goal, class Rank, class Store>
result<State> search_under_cap(const Starts& starts, Neighbors& neighbors, Goal& goal, Rank& rank,
                               std::size_t cap, Store& store, budget& allowed) {
  std::size_t depth = 0;
  const auto promising = [&](const State& state, auto&& add) {
    detail::for_each_successor(neighbors, state, [&]<class Next>(Next&& next) {
      if (depth + rank.moves_left(next) <= cap) add(std::forward<Next>(next));
      return true;
    });
  };
  engine<start_set<State>, decltype(promising), Store&> search(bfspath::from_any(starts), promising,
                                                               store);
  stop_reason end;
  while (!(end = search.run_layer(goal, allowed))) ++depth;
  // The states left out may lead to the goal, so running out proves nothing.
  return search.outcome(*end == search_status::unreachable ? search_status::limit_reached : *end);
}

}  // namespace detail

/// A shortest path, searched towards the goal. `lower_bound(s)` must never overestimate the moves
/// left. The states that wait for their turn are not counted in `max_states`.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::move_bound<detail::state_of<Start>> Bound,
          predecessor_store<detail::state_of<Start>> Store>
result<detail::state_of<Start>> bfs_path_guided(Start start, Neighbors neighbors, Goal goal,
                                                Bound lower_bound, Store&& store,
                                                const limits& limit = {}) {
  using State = detail::state_of<Start>;
  detail::engine<Start, Neighbors&, Store&> search(std::move(start), neighbors, store);
  auto target = detail::make_goal<State>(std::move(goal));
  detail::rank_by_bound<Bound> rank{std::move(lower_bound)};
  detail::ranked_search best_first(search, rank);
  detail::budget allowed(limit);
  result<State> answer = best_first.run(target, allowed);

  const bool capped = answer || best_first.met_max_depth();
  const std::size_t cap = answer ? answer.length() : allowed.max_depth;
  if (!capped || rank.proven == SIZE_MAX || (answer && cap <= rank.proven)) return answer;
  allowed.spent_elsewhere.expanded = answer.stats.expanded;
  answer = detail::search_under_cap<State>(search.starts(), neighbors, target, rank, cap, store,
                                           allowed);
  answer.stats.expanded += allowed.spent_elsewhere.expanded;
  return answer;
}

template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::move_bound<detail::state_of<Start>> Bound>
result<detail::state_of<Start>> bfs_path_guided(Start start, Neighbors neighbors, Goal goal,
                                                Bound lower_bound, const limits& limit = {}) {
  return bfspath::bfs_path_guided(std::move(start), std::move(neighbors), std::move(goal),
                                  std::move(lower_bound), hash_store<detail::state_of<Start>>(),
                                  limit);
}

}  // namespace bfspath
