#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/search/cheapest.hpp"

namespace bfspath {
namespace detail {

/// What `make_cheapest_search` returns.
template <cost_type Cost, class Start, class Prices, class Goal, class Store>
class cheapest_search {
  using State = state_of<Start>;
  using Result = cheapest_result<State, Cost>;

 public:
  cheapest_search(Start start, Prices prices, Goal goal, Store store)
      : search_(std::move(start), std::move(prices), std::forward<Store>(store)),
        goal_(detail::make_goal<State>(std::move(goal))) {}

  /// `max_cost` and `max_states` are totals over all runs. Once the search has ended, every run
  /// gives the same result. A run that throws ends it with `invalid_input`.
  Result run(const cost_limits& limit = {}) {
    if (!search_.is_current()) return {{search_status::invalid_input}};
    search_.find_waiting_list();
    if (status_ == search_status::limit_reached || status_ == search_status::cancelled) {
      budget allowed(limit);
      const std::uint64_t cap = cap_of<Cost>(limit, allowed);
      status_ = search_status::invalid_input;
      status_ = search_.run(goal_, allowed, cap, [this](std::size_t number) { note(number); });
    }
    return detail::costed_outcome<Cost>(search_, status_);
  }

  /// The path to the expanded state of least bound so far, and of those the cheapest; or to the
  /// goal, once that is found. Before there is any, it has the status of the last run.
  [[nodiscard]] Result closest() const {
    if (!search_.is_current()) return {{search_status::invalid_input}};
    search_.find_waiting_list();
    if (status_ == search_status::found || status_ == search_status::invalid_input ||
        closest_ == nowhere)
      return detail::costed_outcome<Cost>(search_, status_);
    return {{search_status::found, detail::old_path_by_parents(search_.ledger(), closest_),
             search_.stats()},
            cost_keys<Cost>::cost_of(search_.cost_of_path(closest_))};
  }

 private:
  void note(std::size_t number) {
    std::uint64_t bound = 0;
    if constexpr (guided_pricing<Prices, State>)
      bound = cost_keys<double>::at_most(search_.prices().bound(search_.ledger().at(number)));
    // With a user's store the search may have started again, which numbers the states anew.
    const bool is_first = closest_ == nowhere || (number == 0 && search_.ledger().size() == 1);
    if (is_first || bound < least_bound_ ||
        (bound == least_bound_ && search_.cost_of(number) < search_.cost_of(closest_))) {
      closest_ = number;
      least_bound_ = bound;
    }
  }

  mutable best_first<Start, Store, Prices> search_;  // A user's moves need not have a const call.
  goal_for<State, Goal> goal_;
  search_status status_ = search_status::limit_reached;
  std::size_t closest_ = nowhere;
  std::uint64_t least_bound_ = 0;
};

}  // namespace detail

/// A `cheapest_path_guided` that can stop at a limit and go on later, with the answer of an
/// unbroken run. It borrows a named store, and takes over a temporary one.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::bound_of<detail::state_of<Start>> Bound,
          predecessor_store<detail::state_of<Start>> Store = hash_store<detail::state_of<Start>>>
[[nodiscard]] auto make_cheapest_search(Start start, Neighbors neighbors, Goal goal,
                                        Bound lower_bound, Store&& store = Store()) {
  using Prices = detail::with_bound<detail::costed_moves<Cost, Neighbors>, Bound>;
  return detail::cheapest_search<Cost, Start, Prices, Goal, Store>(
      std::move(start), {{std::move(neighbors)}, std::move(lower_bound)}, std::move(goal),
      std::forward<Store>(store));
}

/// The same for a `cheapest_path`.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          predecessor_store<detail::state_of<Start>> Store = hash_store<detail::state_of<Start>>>
[[nodiscard]] auto make_cheapest_search(Start start, Neighbors neighbors, Goal goal,
                                        Store&& store = Store()) {
  return detail::cheapest_search<Cost, Start, detail::costed_moves<Cost, Neighbors>, Goal, Store>(
      std::move(start), {std::move(neighbors)}, std::move(goal), std::forward<Store>(store));
}

}  // namespace bfspath
