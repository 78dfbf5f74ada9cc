#pragma once

// A search that keeps its layers in a folder, for trivially copyable states. Called again on the
// same folder, it goes on from its last whole layer. Threads are used as in parallel.hpp. A fault
// of the disk or of the folder throws std::runtime_error.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/disk_storage.hpp"
#include "bfspath/scale/detail/disk/reversibility.hpp"
#include "bfspath/scale/detail/state_bytes.hpp"
#include "bfspath/scale/detail/thread_team.hpp"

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

// The sharded search with its storage on disk. It saves the folder after each layer. A saved layer
// is taken up by posting its states to their owners, so the files need have no order, and owe
// nothing to the hash, the threads or the memory of the run that wrote them.

template <class State>
class disk_search {
  using Team = thread_team<State, disk_storage<State>>;

 public:
  /// `where` is a `disk::options`.
  disk_search(const auto& where, const limits& limit)
      : folder_(where.folder),
        team_(threads_with_room(where.threads),
              [&](std::size_t shards) {
                return disk_storage<State>(folder_, where.memory_bytes / shards, where.reversible);
              }),
        search_{
            .state_bytes = sizeof(State), .is_reversible = where.reversible, .name = where.name},
        limit_(&limit) {}

  template <class Starts, class Neighbors>
  layers_result run(const Starts& starts, Neighbors& neighbors) {
    for (const State& start : starts) {
      search_.starts.append(sizeof(State), '\0');
      std::memcpy(&search_.starts[search_.starts.size() - sizeof(State)], std::addressof(start),
                  sizeof(State));
    }
    if (const auto& saved = folder_.saved(); saved && !is_same_search(*saved)) {
      return {search_status::invalid_input};
    }
    search_ = folder_.adopt(search_);
    layers_result layers = saved_layers();
    const budget told(*limit_);
    for (std::size_t depth = 0; depth < layers.sizes.size(); ++depth)
      told.tell_layer(depth, layers.sizes[depth]);
    if (!layers.complete() || search_.is_complete) return layers;

    const manifest before = search_;
    move_sampler<State> sampler(before.sizes.empty(), *limit_);
    limits saving = *limit_;
    saving.on_layer = [&](std::size_t depth, std::size_t size) {
      const bool is_new = depth == search_.sizes.size();
      if (is_new) search_.sizes.push_back(size);
      list_files();
      if (search_.is_reversible && (watch_.sees_again(search_.last) ||
                                    sampler.finds_one_way({folder_, search_.earlier}, neighbors))) {
        throw not_reversible();
      }
      save();
      if (is_new) told.tell_layer(depth, size);
    };
    no_goal goal;
    sharded_search<State, Team, no_goal> sharded(team_, goal, saving);
    try {
      layers = layers.sizes.empty() ? sharded.run(starts, neighbors)
                                    : resume(sharded, layers, neighbors);
    } catch (const not_reversible&) {
      // A call that went on from these few layers would try fewer moves, and might miss this one.
      if (sampler.was_thorough()) folder_.save(before);
      return {search_status::invalid_input};
    }
    layers.status = survey_status(layers.status);
    search_.is_complete = layers.complete();
    if (search_.is_complete) folder_.save(search_);
    return layers;
  }

 private:
  struct not_reversible : std::exception {};

  static std::size_t threads_with_room(std::size_t asked) {
    constexpr std::size_t spare = 16;  // For the manifest, and for the user's functions.
    constexpr std::size_t each = disk_storage<State>::most_open_files;
    const std::size_t files = free_descriptors(spare + each * thread_pool::size_for(asked));
    return (std::max<std::size_t>(files, spare + each) - spare) / each;
  }

  /// Starts are compared as states, since their bytes may have padding, or differ under a key.
  static bool has_all(const std::string& states, const std::string& wanted) {
    hashed_set<State> set;
    for (std::size_t at = 0; at < states.size(); at += sizeof(State)) {
      set.insert(load_state<State>(&states[at]));
    }
    for (std::size_t at = 0; at < wanted.size(); at += sizeof(State)) {
      if (!set.contains(load_state<State>(&wanted[at]))) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_same_search(const manifest& saved) const {
    return saved.name == search_.name && saved.state_bytes == search_.state_bytes &&
           saved.is_big_endian == search_.is_big_endian &&
           saved.is_reversible == search_.is_reversible && has_all(saved.starts, search_.starts) &&
           has_all(search_.starts, saved.starts);
  }

  /// As many as the limits allow. The status is `limit_reached` if that is not all of them.
  [[nodiscard]] layers_result saved_layers() const {
    const budget allowed(*limit_);
    layers_result layers;
    auto& [discovered, expanded] = layers.stats;
    for (const std::size_t size : search_.sizes) {
      const std::size_t capacity = allowed.capacity(layers.sizes.size());
      expanded = discovered;
      if (discovered + size > capacity) {
        discovered = std::max<std::size_t>(discovered, capacity);
        layers.status = search_status::limit_reached;
        return layers;
      }
      discovered += size;
      layers.sizes.push_back(size);
    }
    if (search_.is_complete) expanded = discovered;
    return layers;
  }

  layers_result resume(auto& sharded, const layers_result& saved, auto& neighbors) {
    const auto load = [this](const std::vector<state_file>& files, std::size_t passed) {
      return [this, &files, passed](shard_of<Team>& part) {
        std::vector<state_file> share;
        for (std::size_t at = part.number(); at < files.size(); at += team_.size()) {
          share.push_back(files[at]);
        }
        part.storage.reload(std::move(share), part.number() == 0 ? passed : 0);
      };
    };
    const std::size_t passed = saved.stats.expanded;
    return sharded.resume(saved, neighbors,
                          load(search_.earlier, passed - states_in(search_.earlier)),
                          load(search_.last, passed));
  }

  void list_files() {
    search_.earlier.clear();
    search_.last.clear();
    for (const auto& part : team_.shards) {
      if (part.storage.earlier().states > 0) search_.earlier.push_back(part.storage.earlier());
      if (part.storage.last().states > 0) search_.last.push_back(part.storage.last());
    }
  }

  void save() {
    team_.each(SIZE_MAX, [this](const shard_of<Team>& part) {  // All threads wait at once.
      folder_.force_out_if_new(part.storage.earlier());
      folder_.force_out_if_new(part.storage.last());
    });
    folder_.save(search_);
  }

  work_folder folder_;  // Outlives the shards, so that their files are closed when it tidies.
  Team team_;
  manifest search_;
  const limits* limit_;
  repeat_watch watch_;
};

template <class Start, class Neighbors>
layers_result disk_layers(const disk::options& where, Start start, Neighbors& neighbors,
                          const limits& limit) {
  using State = state_of<Start>;
  if constexpr (check_state_bytes<State>()) {  // Keeps its advice the only error.
    if (!where.name.empty() && !where.folder.empty()) {
      return disk_search<State>(where, limit).run(detail::list_starts(std::move(start)), neighbors);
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
