#pragma once

// A BFS that keeps its layers in a folder, for trivially copyable states. Called again on the same
// folder, it resumes from its last complete layer. Threads are used as in parallel.hpp. A disk
// error or a damaged folder throws std::runtime_error.

#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>

#include "bfspath/scale/detail/disk/disk_search.hpp"
#include "bfspath/scale/detail/state_bytes.hpp"

namespace bfspath::disk {

/// Members may be added at the end.
struct options {
  std::string name{};  ///< Required. It identifies `neighbors`, which cannot be saved.
  std::filesystem::path folder{};
  std::size_t memory_bytes = std::size_t{256} << 20U;  ///< For all the threads together.
  std::size_t threads = 1;                             ///< 0 is one for each core allowed.
  bool reversible = false;  ///< Every move can be undone by a move, so two layers are enough.
};

/// How many states lie at each distance from `start`. A folder that holds a search with another
/// name, start, size of state or `reversible` is `invalid_input`, and is left as it is.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors>
layers_result bfs_layer_sizes(const options& where, Start start, Neighbors neighbors,
                              const limits& limit = {}) {
  using State = detail::state_of<Start>;
  if constexpr (detail::check_state_bytes<State>()) {  // Avoids errors after its static_assert.
    if (!where.name.empty() && !where.folder.empty()) {
      return detail::disk_search<State>(where, limit)
          .layer_sizes(detail::list_starts(std::move(start)), neighbors);
    }
  }
  return detail::ended<layers_result>(detail::no_name_or_folder);
}

/// A shortest path. The folder keeps every layer, and can be reused by a later call with any goal.
/// A folder that `bfs_layer_sizes` began is also `invalid_input`.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
result<detail::state_of<Start>> bfs_path(const options& where, Start start, Neighbors neighbors,
                                         Goal goal, const limits& limit = {}) {
  using State = detail::state_of<Start>;
  if constexpr (detail::check_state_bytes<State>()) {
    auto target = detail::make_goal<State>(std::move(goal));
    if constexpr (detail::is_state_goal<decltype(target)>) {
      if (!target.representable) return detail::ended<result<State>>(detail::unfit_goal);
    }
    if (!where.name.empty() && !where.folder.empty()) {
      return detail::disk_search<State>(where, limit)
          .path(detail::list_starts(std::move(start)), neighbors, target);
    }
  }
  return detail::ended<result<State>>(detail::no_name_or_folder);
}

}  // namespace bfspath::disk
