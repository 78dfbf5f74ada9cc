#pragma once

// Checks that an existing folder belongs to this call. It stores the name and the starts, but
// cannot store `neighbors`. Users often change a model and keep its name, and the saved layers
// would then give wrong answers, so `neighbors` is tested against them.

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "bfspath/scale/detail/disk/file_scan.hpp"
#include "bfspath/scale/detail/disk/state_stream.hpp"
#include "bfspath/search/layers.hpp"
#include "bfspath/store/detail/hash_index.hpp"

namespace bfspath::detail {

inline constexpr stop_reason other_moves = invalid("the folder was made with other moves");

/// Starts are compared as states, since their bytes may have padding, or differ under a key.
template <class State>
bool has_all_starts(const std::string& states, const std::string& wanted) {
  state_set<State> set;
  for (std::size_t at = 0; at < states.size(); at += sizeof(State))
    set.add(load_state<State>(&states[at]));
  for (std::size_t at = 0; at < wanted.size(); at += sizeof(State)) {
    if (!set.contains(load_state<State>(&wanted[at]))) return false;
  }
  return true;
}

template <class State>
bool is_same_search(const manifest& a, const manifest& b) {
  return a.name == b.name && a.state_bytes == b.state_bytes && a.is_big_endian == b.is_big_endian &&
         a.is_reversible == b.is_reversible && has_all_starts<State>(a.starts, b.starts) &&
         has_all_starts<State>(b.starts, a.starts);
}

/// Counts the first layers again, in memory. This notices a move that was taken away, and covers
/// the layers that a reversible search has not kept.
bool has_same_first_layers(const manifest& saved, const auto& starts, auto& neighbors,
                           limits limit) {
  if (saved.sizes.empty()) return true;
  limit.max_depth = saved.sizes.size() - (saved.is_complete ? 0 : 1);
  const layers_result again =
      bfspath::bfs_layer_sizes(bfspath::from_any(starts), std::ref(neighbors), limit);
  if (again.complete()) return again.sizes == saved.sizes;
  return again.sizes.size() <= saved.sizes.size() && again.status != search_status::invalid_input &&
         std::equal(again.sizes.begin(), again.sizes.end(), saved.sizes.begin());
}

/// Notices a move that was added or changed. The successors of a sample of each layer must have
/// been seen by the time that a pass over the folder has read the layer after it.
template <class State>
class successor_check {
 public:
  /// Expands the first states of each file, which are a fair sample since a file is in the order of
  /// the hashes. It keeps about `most` successors.
  void sample(const work_folder& folder, const std::vector<std::vector<state_file>>& layers,
              auto& neighbors, std::size_t most, budget clock) {
    for (const std::vector<state_file>& layer : layers) {
      for (const state_file& file : layer) {
        const std::size_t share = most / layers.size() / layer.size() + 1;
        const std::size_t enough = wanted_.size() + share;
        state_reader<State> states(folder, {file});
        for (std::size_t left = (std::min)(share, states.left());
             left > 0 && wanted_.size() < enough && !clock.poll_now({}); --left, states.pop()) {
          const State from = states.front();
          detail::for_each_successor(neighbors, from, [&](const State& next) {
            wanted_.add(next);
            return wanted_.size() < enough + most_beyond_share;
          });
        }
      }
      wanted_by_layer_.push_back(wanted_.size());
    }
    is_seen_ = std::vector<std::atomic<bool>>(wanted_.size());
  }

  /// Several threads may call it at once.
  void see(const State& state) {
    if (const state_id id = wanted_.find(state); id != no_state)
      is_seen_[id].store(true, std::memory_order_relaxed);
  }

  /// Whether every sampled successor of the first `layers` layers has been seen.
  bool has_seen_successors_of(std::size_t layers) {
    layers = (std::min)(layers, wanted_by_layer_.size());
    const std::size_t due = layers == 0 ? 0 : wanted_by_layer_[layers - 1];
    while (confirmed_ < due && is_seen_[confirmed_]) ++confirmed_;
    return confirmed_ >= due;
  }

 private:
  static constexpr std::size_t most_beyond_share = 64;

  state_set<State> wanted_;
  std::vector<std::size_t> wanted_by_layer_;  // The size of `wanted_` after each layer.
  std::vector<std::atomic<bool>> is_seen_;
  std::size_t confirmed_ = 0;
};

struct wants_none {
  bool operator()(const auto& /*state*/, std::size_t /*file*/) const { return false; }
};

/// Both tests together. The sample is looked for during the scans that the search needs anyway.
template <class State, class Team>
class move_check {
 public:
  move_check(const work_folder& folder, file_scan<State, Team>& scan, std::size_t memory_bytes,
             const limits& limit)
      : folder_(&folder),
        scan_(&scan),
        limit_(&limit),
        most_states_(std::min<std::size_t>(1U << 16U, memory_bytes / 4 / (sizeof(State) + 64))) {}

  /// The most that each test holds in memory.
  [[nodiscard]] std::size_t most_states() const { return most_states_; }

  /// False if the first layers differ. `layers` are the saved ones whose successors are all saved
  /// too, except that the last has none yet unless the search is complete.
  bool start(const manifest& saved, const auto& starts, auto& neighbors,
             std::vector<std::vector<state_file>> layers) {
    const limits bounds{.max_states = most_states_, .deadline = limit_->deadline};
    if (!detail::has_same_first_layers(saved, starts, neighbors, bounds)) return false;
    if (!saved.is_complete && !layers.empty()) layers.pop_back();
    successors_.sample(*folder_, layers, neighbors, most_states_, budget(bounds));
    return true;
  }

  /// Scans a saved layer, after which the successors of `layers_due` layers must have been seen.
  stop_reason pass_over(const std::vector<state_file>& files, std::size_t layers_due,
                        const search_stats& stats, auto is_wanted) {
    const stop_reason end = scan_->find(files, stats, [&](const State& state, std::size_t file) {
      successors_.see(state);
      return is_wanted(state, file);
    });
    return end || successors_.has_seen_successors_of(layers_due) ? end : other_moves;
  }

  /// Scans the folder of a search that keeps no paths. Calls `note(state, file)` for each state in
  /// the earlier layers.
  template <class Note = wants_none>
  stop_reason pass_over_all(const manifest& saved, const search_stats& stats, Note note = {}) {
    const stop_reason end = pass_over(saved.earlier, 0, stats, note);
    if (end || successors_.has_seen_successors_of(SIZE_MAX)) return end;
    return pass_over(saved.last, SIZE_MAX, stats, wants_none());
  }

 private:
  const work_folder* folder_;
  file_scan<State, Team>* scan_;
  const limits* limit_;
  std::size_t most_states_;
  successor_check<State> successors_;
};

}  // namespace bfspath::detail
