#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {

struct distance_result {
  search_status status = search_status::unreachable;
  search_stats stats{};
  std::string_view reason{};

  distance_result() = default;
  distance_result(detail::stop_reason end, search_stats work, std::size_t moves)
      : status(end.status()), stats(work), reason(end.text()), moves_(moves) {}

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
          detail::store_of<detail::state_of<Start>> Store>
distance_result bfs_distance(Start start, Neighbors neighbors, Goal goal, Store&& store,
                             const limits& limit = {}) {
  detail::breadth_first<Start, Neighbors, Store&, detail::store_use::visited> search(
      std::move(start), std::move(neighbors), store);
  auto target = detail::make_goal<detail::state_of<Start>>(std::move(goal));
  detail::budget allowed(limit);
  const detail::stop_reason end = search.run(target, allowed);
  return {end, search.stats(), search.newest_depth()};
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
