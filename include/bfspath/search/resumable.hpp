#pragma once

#include <utility>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/search/detail/pausable.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

/// A `bfs_path` that can stop at a limit and go on later, with the answer of an unbroken run. It
/// borrows a named store, and takes over a temporary one.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          detail::store_of<detail::state_of<Start>> Store =
              detail::default_store<detail::state_of<Start>, Neighbors>>
class bfs_search {
  using State = detail::state_of<Start>;

 public:
  bfs_search(Start start, Neighbors neighbors, Goal goal, Store store = Store())
      : search_(std::move(start), std::move(neighbors), std::forward<Store>(store)),
        goal_(detail::make_goal<State>(std::move(goal))) {}

  /// `max_depth` and `max_states` are totals over all runs. Once the search has ended, every run
  /// gives the same result. A run that throws ends it with `invalid_input`.
  result<State> run(const limits& limit = {}) {
    if (!search_.is_current()) return detail::ended<result<State>>(detail::store_reused);
    return search_.answer(last_run_.resume([&] {
      detail::budget allowed(limit);
      return search_.run(goal_, allowed);
    }));
  }

 private:
  detail::breadth_first<Start, Neighbors, Store> search_;
  detail::goal_for<State, Goal> goal_;
  detail::run_state<Store> last_run_;
};

template <class Start = detail::braced_start, class Neighbors, class Goal = detail::state_of<Start>>
bfs_search(Start, Neighbors, Goal) -> bfs_search<Start, Neighbors, Goal>;

template <class Start = detail::braced_start, class Neighbors, class Goal = detail::state_of<Start>,
          class Store>
bfs_search(Start, Neighbors, Goal, Store&&) -> bfs_search<Start, Neighbors, Goal, Store>;

}  // namespace bfspath
