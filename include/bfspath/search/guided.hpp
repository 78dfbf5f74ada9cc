#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/search/detail/best_first.hpp"
#include "bfspath/search/detail/cost_keys.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// Every move costs one. A cost holds the moves above a number that falls with each expansion, so
/// of two ways that are equally short the newer wins, which keeps the search on the path it is
/// diving down.
template <class Neighbors, class Bound>
struct guided_moves {
  template <class Entry>
  using queue = radix_queue<Entry>;
  static constexpr std::uint64_t rounding = 0;
  static constexpr std::uint64_t one_move = std::uint64_t{1} << 32U;

  Neighbors neighbors;
  Bound bound;
  std::uint32_t age = UINT32_MAX;

  /// The highest cost of so many moves.
  static std::uint64_t key_for(std::uint64_t moves) {
    return std::min<std::uint64_t>(moves, UINT32_MAX - 1) * one_move + (one_move - 1);
  }
  static std::uint64_t sum(std::uint64_t cost, std::uint64_t step) {
    return cost / one_move * one_move + step;
  }
  /// `max_depth` is applied to the estimates, as a cap.
  static std::size_t depth_of(std::uint64_t /*cost*/) { return 0; }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each_move(const State& from, Visit visit) {
    return detail::for_each_successor<after_stop::harmless>(
        neighbors, from,
        [visit, step = one_move + --age]<class Next>(Next&& next)
            BFSPATH_DETAIL_INLINE_LAMBDA { return visit(std::forward<Next>(next), step); });
  }

  std::uint64_t estimate(const auto& state, std::uint64_t cost) {
    return key_for(cost_keys<std::int64_t>::estimate(cost / one_move, bound(state)));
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
  return search.outcome(search.run(target, allowed, Moves::key_for(allowed.deepest())));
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
