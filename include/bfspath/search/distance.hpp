#pragma once

#include <cstddef>
#include <utility>

#include "bfspath/search/detail/engine.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

struct distance_result {
  search_status status = search_status::unreachable;
  search_stats stats{};

  distance_result() = default;
  distance_result(search_status end, search_stats work, std::size_t moves)
      : status(end), stats(work), moves_(moves) {}

  /// The number of moves, or `no_path`.
  [[nodiscard]] std::size_t length() const { return *this ? moves_ : no_path; }
  explicit operator bool() const { return status == search_status::found; }

 private:
  std::size_t moves_ = no_path;
};

/// The length of a shortest path, without the path, so a visited-only store will do.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>,
          visited_store<detail::state_of<Start>> Store>
distance_result bfs_distance(Start start, Neighbors neighbors, Goal goal, Store&& store,
                             const limits& limit = {}) {
  detail::engine<Start, Neighbors, Store&> search(std::move(start), std::move(neighbors), store);
  auto target = detail::make_goal<detail::state_of<Start>>(std::move(goal));
  detail::budget allowed(limit);
  const search_status status = search.run(target, allowed);
  return {status, search.stats(), search.newest_depth()};
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
distance_result bfs_distance(Start start, Neighbors neighbors, Goal goal,
                             const limits& limit = {}) {
  return bfspath::bfs_distance(std::move(start), std::move(neighbors), std::move(goal),
                               detail::default_store<detail::state_of<Start>, Neighbors>(), limit);
}

}  // namespace bfspath
