#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/search/cheapest.hpp"
#include "bfspath/search/detail/pausable.hpp"
#include "bfspath/search/with_weight.hpp"

namespace bfspath {
namespace detail {

/// What `make_cheapest_search` returns.
template <cost_type Cost, class Start, class Neighbors, class Goal, class Priority, class Store>
class cheapest_search {
  using State = state_of<Start>;
  using Result = cheapest_result<State, Cost>;

 public:
  cheapest_search(Start start, Neighbors neighbors, Goal goal, Priority priority, Store store)
      : search_(std::move(start), {std::move(neighbors)}, std::move(priority),
                std::forward<Store>(store)),
        goal_(detail::make_goal<State>(std::move(goal))) {}

  /// `max_cost` and `max_states` are totals over all runs. Once the search has ended, every run
  /// gives the same result. A run that throws ends it with `invalid_input`.
  Result run(const cost_limits& limit = {}) {
    if (!search_.is_current()) return ended<Result>(store_reused);
    return search_.answer(last_run_.resume([&] {
      budget allowed(limit);
      return search_.run(goal_, allowed, max_cost_key<Cost>(limit, allowed),
                         [this](state_id id, Cost cost) { return note(id, cost); });
    }));
  }

  /// The path to the settled state with the lowest heuristic, and of those the cheapest; or to the
  /// goal, once that is found. Before there is any, it has the status of the last run.
  [[nodiscard]] Result closest() const {
    if (!search_.is_current()) return ended<Result>(store_reused);
    const stop_reason end = last_run_.end();
    if (end == search_status::found || end == search_status::invalid_input ||
        closest_ == no_state || search_.has_restarted() != has_restarted_)
      return search_.answer(end);
    return search_.path_to(closest_);
  }

 private:
  stop_reason note(state_id id, Cost cost) {
    std::pair<double, Cost> rank(0, cost);
    if constexpr (Priority::is_guided)
      rank.first = clamp_to_cost<double>(search_.priority().estimate(search_.table().state(id)));
    // A restarted search assigns new ids.
    if (closest_ == no_state || rank < closest_rank_ || search_.has_restarted() != has_restarted_) {
      closest_ = id;
      closest_rank_ = rank;
      has_restarted_ = search_.has_restarted();
    }
    return {};
  }

  cost_search<Cost, Start, costed_moves<Cost, Neighbors>, Priority, Store> search_;
  goal_for<State, Goal> goal_;
  run_state<Store> last_run_;
  state_id closest_ = no_state;
  std::pair<double, Cost> closest_rank_;
  bool has_restarted_ = false;
};

}  // namespace detail

/// A `cheapest_path_guided` that can stop at a limit and go on later, with the answer of an
/// unbroken run. It borrows a named store, and takes over a temporary one.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound,
          detail::store_of<detail::state_of<Start>> Store = hash_store<detail::state_of<Start>>>
[[nodiscard]] auto make_cheapest_search(Start start, Neighbors neighbors, Goal goal,
                                        Bound lower_bound, Store&& store = Store()) {
  using Priority = detail::by_estimate<Cost, Bound>;
  return detail::cheapest_search<Cost, Start, Neighbors, Goal, Priority, Store>(
      std::move(start), std::move(neighbors), std::move(goal), Priority(std::move(lower_bound)),
      std::forward<Store>(store));
}

/// The same for a `cheapest_path`.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::store_of<detail::state_of<Start>> Store = hash_store<detail::state_of<Start>>>
[[nodiscard]] auto make_cheapest_search(Start start, Neighbors neighbors, Goal goal,
                                        Store&& store = Store()) {
  return detail::cheapest_search<Cost, Start, Neighbors, Goal, detail::by_cost, Store>(
      std::move(start), std::move(neighbors), std::move(goal), {}, std::forward<Store>(store));
}

}  // namespace bfspath
