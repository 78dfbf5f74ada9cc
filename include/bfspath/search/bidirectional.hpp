#pragma once

// Two engines take turns, a whole layer at a time, each with the other's states as its goal. While
// they have not met, no path is as short as their two depths together, so the first meeting is on
// a shortest one.

#include <concepts>
#include <cstddef>
#include <memory>
#include <utility>

#include "bfspath/search/detail/engine.hpp"
#include "bfspath/search/detail/replay.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// A state, or a `from_any`.
template <class Target, class State>
concept target_of = c_string<State> || std::convertible_to<Target, State> ||
                    std::same_as<Target, start_set<State>> || mistaken_goal<Target, State>;

/// Runs a layer of `side` within what `other` has left of the limits.
template <class Side, class Other>
stop_reason run_side(Side& side, const Other& other, budget& allowed) {
  allowed.share_with(other.stats(), other.next().depth);
  auto met = [&](const typename Side::State& state) { return other.ledger().contains(state); };
  return side.run_layer(met, allowed);
}

/// The smaller frontier goes first, but no side waits for ever: an endless corridor must not hide
/// that the other side is about to run out.
inline bool goes_first(const search_stats& side, const search_stats& other) {
  constexpr std::size_t longest_lead = 16;
  if (side.discovered / longest_lead > other.discovered) return false;
  if (other.discovered / longest_lead > side.discovered) return true;
  return std::pair(side.discovered - side.expanded, side.discovered) <=
         std::pair(other.discovered - other.expanded, other.discovered);
}

template <class Forward, class Backward, class State = typename Forward::State>
result<State> meet_in_middle(Forward& forward, Backward& backward, const limits& limit) {
  budget allowed(limit);
  stop_reason end = detail::run_side(forward, backward, allowed);
  bool forwards = true;
  while (!end) {
    forwards = backward.stats().discovered > 0 && goes_first(forward.stats(), backward.stats());
    end = forwards ? detail::run_side(forward, backward, allowed)
                   : detail::run_side(backward, forward, allowed);
  }
  const search_stats stats = sum(forward.stats(), backward.stats());
  if (*end != search_status::found) return {*end, {}, stats};

  const State middle = forwards ? forward.newest() : backward.newest();
  result<State> answer = detail::path_result<State>(
      forward.ledger(), middle, forward.newest_depth() + backward.newest_depth(), stats);
  if (!answer) return answer;
  answer.path.pop_back();
  const std::size_t joint = answer.path.size();
  if (!detail::append_trail(backward.ledger(), middle, answer.path))
    return {search_status::invalid_input, {}, stats};
  answer.path = detail::replay_from(joint, std::move(answer.path), forward, backward.ledger());
  return answer;
}

}  // namespace detail

/// A shortest path, searched from both ends. `reverse_neighbors` gives the states that lead to a
/// state. The stores must be two objects, and the limits count both sides together.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse,
          predecessor_store<detail::state_of<Start>> Store,
          predecessor_store<detail::state_of<Start>> ReverseStore>
result<detail::state_of<Start>> bfs_path_bidirectional(Start start, Neighbors neighbors,
                                                       Target target, Reverse reverse_neighbors,
                                                       Store&& store, ReverseStore&& reverse_store,
                                                       const limits& limit = {}) {
  using State = detail::state_of<Start>;
  if constexpr (std::same_as<Store&, ReverseStore&>) {
    if (std::addressof(store) == std::addressof(reverse_store)) {
      return {search_status::invalid_input};
    }
  }
  detail::engine<Start, Neighbors, Store&> forward(std::move(start), std::move(neighbors), store);
  const auto search_back_from = [&]<class End>(End end) {
    detail::engine<End, Reverse, ReverseStore&> backward(
        std::move(end), std::move(reverse_neighbors), reverse_store);
    return detail::meet_in_middle(forward, backward, limit);
  };
  if constexpr (std::same_as<Target, detail::start_set<State>>) {
    return search_back_from(std::move(target));
  } else {
    auto goal = detail::make_goal<State>(std::move(target));
    if (!goal.representable) return {search_status::invalid_input};
    return search_back_from(std::move(goal.state));
  }
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse>
result<detail::state_of<Start>> bfs_path_bidirectional(Start start, Neighbors neighbors,
                                                       Target target, Reverse reverse_neighbors,
                                                       const limits& limit = {}) {
  using State = detail::state_of<Start>;
  return bfspath::bfs_path_bidirectional(
      std::move(start), std::move(neighbors), std::move(target), std::move(reverse_neighbors),
      detail::default_store<State>(), detail::default_store<State>(), limit);
}

}  // namespace bfspath
