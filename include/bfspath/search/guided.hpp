#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/search/detail/best_first.hpp"
#include "bfspath/search/detail/cost_keys.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// Every move costs one.
template <class Neighbors, class Bound>
struct guided_moves {
  template <class Entry>
  using queue = radix_queue<Entry>;
  static constexpr std::uint64_t rounding = 0;

  Neighbors neighbors;
  Bound bound;

  static std::uint64_t sum(std::uint64_t moves, std::uint64_t step) { return moves + step; }
  /// `max_depth` is applied to the estimates, as a cap.
  static std::size_t depth_of(std::uint64_t /*moves*/) { return 0; }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE void for_each_move(const State& from, Visit visit) {
    detail::for_each_successor<after_stop::harmless>(
        neighbors, from, [visit]<class Next>(Next&& next) BFSPATH_DETAIL_INLINE_LAMBDA {
          return visit(std::forward<Next>(next), 1);
        });
  }

  std::uint64_t estimate(const auto& state, std::uint64_t moves) {
    return cost_keys<std::int64_t>::estimate(moves, bound(state));
  }
};

}  // namespace detail

/// A shortest path, searched towards the goal. `lower_bound(s)` must never overestimate the moves
/// left. The states that wait for their turn are not counted in `max_states`.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound,
          predecessor_store<detail::state_of<Start>> Store>
result<detail::state_of<Start>> bfs_path_guided(Start start, Neighbors neighbors, Goal goal,
                                                Bound lower_bound, Store&& store,
                                                const limits& limit = {}) {
  using State = detail::state_of<Start>;
  using Moves = detail::guided_moves<Neighbors, Bound>;
  static_assert(detail::guided_pricing<Moves, State>);
  detail::best_first<Start, Store&, Moves> search(
      std::move(start), {std::move(neighbors), std::move(lower_bound)}, store);
  auto target = detail::make_goal<State>(std::move(goal));
  detail::budget allowed(limit);
  return search.outcome(search.run(target, allowed, allowed.deepest()));
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound>
result<detail::state_of<Start>> bfs_path_guided(Start start, Neighbors neighbors, Goal goal,
                                                Bound lower_bound, const limits& limit = {}) {
  return bfspath::bfs_path_guided(std::move(start), std::move(neighbors), std::move(goal),
                                  std::move(lower_bound),
                                  detail::default_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
