#pragma once

// Looks through saved files of states, with a team's threads and under a search's limits.

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <optional>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/scale/detail/disk/state_stream.hpp"
#include "bfspath/scale/detail/sharded_search.hpp"

namespace bfspath::detail {

template <class State, class Team>
class file_scan {
 public:
  file_scan(const work_folder& folder, Team& team, const limits& limit)
      : folder_(&folder), team_(&team), allowed_(limit) {}

  /// Calls `is_wanted(state, the index of its file)` until it returns true, which gives `found`, or
  /// a limit ends the scan. One thread at a time reads a file, from its beginning. `should_stop` is
  /// called with `stats`.
  stop_reason find(const std::vector<state_file>& files, const search_stats& stats,
                   auto is_wanted) {
    std::vector<share> shares(team_->size());
    for (std::size_t number = 0; number < shares.size(); ++number) shares[number].next = number;
    std::atomic<bool> is_found = false;
    for (std::size_t left = states_in(files); left > 0;) {
      if (const stop_reason end = allowed_.poll_now(stats)) return end;
      const std::size_t steps = steps_between_polls();
      team_->each(left, [&](const shard_of<Team>& part) {
        read_on(shares[part.number()], files, steps, is_found, is_wanted);
      });
      for (share& own : shares) {
        left -= own.seen;
        seen_ += own.seen;
      }
      if (!is_found) continue;
      const auto has_match = [](const share& own) { return own.match.has_value(); };
      match_.emplace(std::ranges::find_if(shares, has_match)->match.value());  // NOLINT(*optional*)
      return succeeded;
    }
    return {};
  }

  /// The state that `find` found.
  [[nodiscard]] const State& match() const { return *match_; }  // NOLINT(*optional-access)

 private:
  /// One thread's part of the scan. With n threads, each reads every nth file.
  struct alignas(64) share {
    std::size_t next = 0;
    std::size_t file = 0;
    state_reader<State> reader;
    std::size_t seen = 0;  // In this round.
    std::optional<State> match;
  };

  /// As in the search, a slow function overruns a limit by about a sixteenth at most.
  [[nodiscard]] std::size_t steps_between_polls() const {
    if (!allowed_.is_watched()) return SIZE_MAX;
    return std::min<std::size_t>(seen_ / budget::overrun_share / team_->size() + 1, largest_batch);
  }

  void read_on(share& own, const std::vector<state_file>& files, std::size_t steps,
               std::atomic<bool>& is_found, auto& is_wanted) const {
    for (own.seen = 0; own.seen < steps && !is_found.load(std::memory_order_relaxed); ++own.seen) {
      for (; own.reader.left() == 0; own.next += team_->size()) {
        if (own.next >= files.size()) return;
        own.file = own.next;
        own.reader = state_reader<State>(*folder_, {files[own.file]});
      }
      const State state = own.reader.front();
      own.reader.pop();
      if (!is_wanted(state, own.file)) continue;
      own.match.emplace(state);
      is_found = true;
    }
  }

  const work_folder* folder_;
  Team* team_;
  budget allowed_;
  std::size_t seen_ = 0;
  std::optional<State> match_;
};

}  // namespace bfspath::detail
