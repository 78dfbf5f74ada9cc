#pragma once

// The sharded search with its storage on disk. It saves the folder after each layer, and only then
// scans that layer for the goal, so the folder is the same whatever the goal. If a saved file does
// not match this run's shards, its states are sent to their owners. So a run can resume with a
// different hash function, thread count or memory size.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/disk_storage.hpp"
#include "bfspath/scale/detail/disk/folder_check.hpp"
#include "bfspath/scale/detail/disk/path_trace.hpp"
#include "bfspath/scale/detail/disk/reversibility.hpp"
#include "bfspath/scale/detail/thread_team.hpp"

namespace bfspath::detail {

inline constexpr stop_reason no_name_or_folder = invalid("the options need a name and a folder");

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
        limit_(&limit),
        scan_(folder_, team_, limit),
        check_(folder_, scan_, where.memory_bytes, limit) {}

  layers_result layer_sizes(const auto& starts, auto& neighbors) {
    if (const stop_reason fault = adopt_folder(starts, false)) return ended<layers_result>(fault);
    // In a reversible search, the layer before the earlier one is gone.
    const bool has_all = !search_.is_reversible || search_.sizes.size() <= 2;
    if (!check_.start(search_, starts, neighbors,
                      {has_all ? search_.earlier : std::vector<state_file>(), search_.last}))
      return ended<layers_result>(other_moves);
    layers_result layers = saved_layers();
    if (layers.complete() && !search_.is_complete) {
      layers = go_on(layers, starts, neighbors, [](const search_stats&) { return stop_reason(); });
      layers.status = without_goal(layers.status);
    } else if (layers.complete() || layers.stats.discovered > check_.most_states()) {
      if (const stop_reason end = check_.pass_over_all(search_, layers.stats))
        layers = stopped(end, layers);
    }
    report_layers(layers.sizes);
    return layers;
  }

  template <class Neighbors>
  result<State> path(const auto& starts, Neighbors& neighbors, auto& goal) {
    if (const stop_reason fault = adopt_folder(starts, true)) return ended<result<State>>(fault);
    if (!check_.start(search_, starts, neighbors, search_.files_by_layer()))
      return ended<result<State>>(other_moves);
    const state_set<State> judge;  // Supplies the equality for the goal test.
    const auto is_goal = [&](const State& state, std::size_t /*file*/ = 0) {
      return detail::meets(goal, judge, state);
    };
    const layers_result layers = reach(starts, neighbors, is_goal);
    if (layers.status != search_status::found)
      return ended<result<State>>(why_ended(layers), layers.stats);
    auto before_goal = search_.files_by_layer();
    before_goal.resize(layers.sizes.size() - 1);
    result<State> found = path_trace<State, Team, Neighbors>(scan_, neighbors, layers.stats)
                              .run(starts, before_goal, scan_.match());
    if (found && !is_goal(found.path.back())) return ended<result<State>>(other_moves, found.stats);
    return found;
  }

 private:
  struct not_reversible : std::exception {};
  /// Ends the sharded search between two layers.
  struct enough : std::exception {};

  /// Calls `on_layer` for each layer that has not been reported yet.
  void report_layers(const std::vector<std::size_t>& sizes) {
    for (; layers_reported_ < sizes.size(); ++layers_reported_)
      budget(*limit_).report_layer(layers_reported_, sizes[layers_reported_]);
  }

  /// Refuses a folder that holds another search, or one that has not kept what this one needs.
  stop_reason adopt_folder(const auto& starts, bool needs_layers) {
    for (const State& start : starts) {
      search_.starts.append(sizeof(State), '\0');
      std::memcpy(&search_.starts[search_.starts.size() - sizeof(State)], std::addressof(start),
                  sizeof(State));
    }
    search_.keeps_layers = needs_layers;
    const auto& saved = folder_.saved();
    if (saved && !is_same_search<State>(*saved, search_))
      return invalid("the folder holds another search");
    if (saved && needs_layers && !saved->keeps_layers)
      return invalid("the folder was begun by bfs_layer_sizes, which keeps no paths");
    search_ = folder_.adopt(search_);
    return {};
  }

  static layers_result stopped(stop_reason end, const layers_result& saved) {
    if (end == search_status::invalid_input) return ended<layers_result>(end);
    return {end.status(), saved.sizes, saved.stats, end.text()};
  }

  /// If the status is `found`, the last of the layers has the goal, which is the scan's match.
  layers_result reach(const auto& starts, auto& neighbors, auto is_goal) {
    layers_result saved = saved_layers();
    const auto files = search_.files_by_layer();
    layers_result seen;
    for (const std::size_t size : saved.sizes) {
      seen.sizes.push_back(size);
      report_layers(seen.sizes);
      seen.stats = {seen.stats.discovered + size, seen.stats.discovered};
      const std::size_t depth = seen.sizes.size() - 1;
      const stop_reason end = check_.pass_over(
          files[depth], depth + 1 == files.size() ? SIZE_MAX : depth, saved.stats, is_goal);
      if (end == search_status::found) return seen;
      if (end) return stopped(end, saved);
    }
    if (!saved.complete()) return saved;
    if (search_.is_complete) return {search_status::unreachable, saved.sizes, saved.stats};
    return go_on(saved, starts, neighbors, [&](const search_stats& stats) {
      return scan_.find(search_.last, stats, is_goal);
    });
  }

  /// Adds layers until `look(stats)` at a new one gives a reason to stop. The status is
  /// `unreachable` when the states have run out.
  layers_result go_on(const layers_result& saved, const auto& starts, auto& neighbors, auto look) {
    const manifest before = search_;
    move_sampler<State> sampler(before.sizes.empty(), *limit_);
    layers_result layers;
    limits saving = *limit_;
    saving.on_layer = [&](std::size_t depth, std::size_t size) {
      const bool is_new = depth == search_.sizes.size();
      if (is_new) add_layer(size);
      list_files();
      if (search_.is_reversible && (watch_.sees_again(search_.last) ||
                                    sampler.finds_one_way({folder_, search_.earlier}, neighbors))) {
        throw not_reversible();
      }
      save();
      report_layers(search_.sizes);
      if (!is_new) return;
      const search_stats stats{search_.discovered(), search_.discovered() - size};
      if (const stop_reason end = look(stats)) {
        layers = {end.status(), search_.sizes, stats, end.text()};
        throw enough();
      }
    };
    no_goal goal;
    sharded_search<State, Team, no_goal> sharded(team_, goal, saving);
    try {
      layers =
          saved.sizes.empty() ? sharded.run(starts, neighbors) : resume(sharded, saved, neighbors);
    } catch (const enough&) {
      return layers;
    } catch (const not_reversible&) {
      // Roll back: a call that resumed from these few layers would sample fewer moves, and might
      // miss this one.
      if (sampler.was_thorough()) folder_.save(before);
      return ended<layers_result>(invalid("a move cannot be reversed"));
    }
    search_.is_complete = layers.status == search_status::unreachable;
    if (search_.is_complete) folder_.save(search_);
    return layers;
  }

  static std::size_t threads_with_room(std::size_t asked) {
    constexpr std::size_t spare = 16;  // For the manifest, and for the user's functions.
    constexpr std::size_t each = disk_storage<State>::most_open_files;
    const std::size_t files = free_descriptors(spare + each * thread_pool::size_for(asked));
    return (std::max<std::size_t>(files, spare + each) - spare) / each;
  }

  /// As many saved layers as the limits allow. The status is `limit_reached` if that is not all of
  /// them.
  [[nodiscard]] layers_result saved_layers() const {
    const budget allowed(*limit_);
    layers_result layers;
    auto& [discovered, expanded] = layers.stats;
    for (const std::size_t size : search_.sizes) {
      const std::size_t capacity = allowed.capacity(layers.sizes.size());
      expanded = discovered;
      if (discovered + size > capacity) {
        discovered = std::max<std::size_t>(discovered, capacity);
        end_with(layers, allowed.why_full(layers.sizes.size(), discovered));
        return layers;
      }
      discovered += size;
      layers.sizes.push_back(size);
    }
    if (search_.is_complete) expanded = discovered;
    return layers;
  }

  /// Gives each shard the earlier files that it could have written itself, and lists the others.
  stop_reason assign_earlier_files(const search_stats& stats, std::vector<state_file>& others) {
    struct alignas(64) finding {
      std::size_t owner = no_state;
      std::uint64_t key = 0;
      bool fits = true;
    };
    std::vector<finding> findings(search_.earlier.size());
    const stop_reason end =
        check_.pass_over_all(search_, stats, [&](const State& state, std::size_t file) {
          const std::size_t owner = team_.shards.front().owner_of(detail::mixed_hash(state));
          const std::uint64_t key = detail::order_key(state);
          finding& was = findings[file];
          was = {owner, key,
                 was.fits && key >= was.key && (was.owner == owner || was.owner == no_state)};
          return false;
        });
    for (std::size_t at = 0; !end && at < findings.size(); ++at) {
      if (findings[at].fits && findings[at].owner != no_state) {
        team_.shards[findings[at].owner].storage.keep(search_.earlier[at]);
      } else {
        others.push_back(search_.earlier[at]);
      }
    }
    return end;
  }

  layers_result resume(auto& sharded, const layers_result& saved, auto& neighbors) {
    std::vector<state_file> misfits;
    if (const stop_reason end = assign_earlier_files(saved.stats, misfits))
      return stopped(end, saved);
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
    return sharded.resume(saved, neighbors, load(misfits, passed - states_in(misfits)),
                          load(search_.last, passed));
  }

  void add_layer(std::size_t size) {
    search_.sizes.push_back(size);
    if (!search_.keeps_layers) return;
    search_.past_layers.insert(search_.past_layers.end(), search_.last.begin(), search_.last.end());
  }

  void list_files() {
    search_.earlier.clear();
    search_.last.clear();
    for (const auto& part : team_.shards) {
      for (const state_file& file : part.storage.earlier()) search_.earlier.push_back(file);
      if (part.storage.last().states > 0) search_.last.push_back(part.storage.last());
    }
  }

  void save() {
    team_.each(SIZE_MAX, [this](const shard_of<Team>& part) {  // The threads sync in parallel.
      for (const state_file& file : part.storage.earlier()) folder_.sync_if_new(file);
      folder_.sync_if_new(part.storage.last());
    });
    folder_.save(search_);
  }

  work_folder folder_;  // Outlives the shards, so that their files are closed when it tidies.
  Team team_;
  manifest search_;
  const limits* limit_;
  file_scan<State, Team> scan_;
  move_check<State, Team> check_;
  repeat_watch watch_;
  std::size_t layers_reported_ = 0;
};

}  // namespace bfspath::detail
