#pragma once

// A search that keeps its layers in a folder, for trivially copyable states. Called again on the
// same folder, it goes on from its last whole layer. Threads are used as in parallel.hpp. A fault
// of the disk or of the folder throws std::runtime_error.

#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>

#include "bfspath/scale/detail/disk/disk_search.hpp"
#include "bfspath/scale/detail/state_bytes.hpp"

namespace bfspath {
namespace disk {

/// Members may be added at the end.
struct options {
  std::string name{};  ///< Required. It stands for `neighbors`, which a folder cannot hold.
  std::filesystem::path folder{};
  std::size_t memory_bytes = std::size_t{256} << 20U;  ///< For all the threads together.
  std::size_t threads = 1;                             ///< 0 is one for each core allowed.
  bool reversible = false;  ///< Every move can be undone by a move, so two layers are enough.
};

}  // namespace disk

namespace detail {

template <class Start, class Neighbors>
layers_result disk_layers(const disk::options& where, Start start, Neighbors& neighbors,
                          const limits& limit, layer_hook on_layer = {}) {
  using State = state_of<Start>;
  if constexpr (check_state_bytes<State>()) {  // Keeps its advice the only error.
    if (!where.name.empty() && !where.folder.empty()) {
      return disk_search<State>(where, limit, std::move(on_layer))
          .run(detail::list_starts(std::move(start)), neighbors);
    }
  }
  return {search_status::invalid_input};
}

}  // namespace detail

namespace disk {

/// How many states lie at each distance from `start`. A folder that holds a search with another
/// name, start, size of state or `reversible` is `invalid_input`, and is left as it is.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors>
layers_result bfs_layer_sizes(const options& where, Start start, Neighbors neighbors,
                              const limits& limit = {}) {
  return detail::disk_layers(where, std::move(start), neighbors, limit);
}

}  // namespace disk
}  // namespace bfspath
