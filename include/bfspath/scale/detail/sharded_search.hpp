#pragma once

// A level-synchronous BFS over shards, shared by threads and MPI ranks. In each round every shard
// expands a bounded part of the layer, the successors are sent to the shards that own them, and
// every shard inserts those that it received. All decisions use counts that are summed over all
// processes, so they all stop together. With bounded storage, a layer ends with further rounds that
// remove its duplicates (`settle`).

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/shard.hpp"
#include "bfspath/search/layers.hpp"

namespace bfspath::detail {

template <class Team>
using shard_of = typename decltype(Team::shards)::value_type;

/// Stands for `sharded_search::together` in the concept below.
struct any_outcome {
  bool operator()(const auto& /*job*/) const { return true; }
};

/// Holds this process's `shards`, and carries messages between all of them. Every process holds
/// equally many, with consecutive numbers.
template <class Team, class State>
concept team_of = requires(Team& team, std::size_t count, std::array<std::size_t, 1>& counts,
                           void (*job)(shard_of<Team>&), int (*get)(const shard_of<Team>&),
                           any_outcome together) {
  // Makes the shards if they do not exist. It does not communicate, so it may throw.
  team.prepare();
  { team.shards.front().new_inbox() } -> std::same_as<std::vector<hashed<State>>&>;
  // The number of shards in all processes.
  { team.size() } -> std::same_as<std::size_t>;
  // Runs the job on each local shard. `count` is roughly how many states that involves; if it is 0,
  // the shards are taken in order on the calling thread.
  team.each(count, job);
  // Moves every outbox to its owner's inboxes. Work that may throw on only one process is passed to
  // `together`, which returns whether it succeeded on all.
  team.exchange(together);
  // Sums an array over all processes.
  team.add_up(counts);
  // What `get` gives for the shard of that number, on every process.
  { team.ask(count, get) } -> std::same_as<int>;
};

template <class State, team_of<State> Team, class Goal>
class sharded_search {
  using Shard = shard_of<Team>;

 public:
  sharded_search(Team& team, Goal& goal, const limits& limit)
      : team_(&team), goal_(&goal), allowed_(limit) {}

  /// The status is `found` for a goal, and `unreachable` when the states have run out.
  template <class Starts, class Neighbors>
  layers_result run(const Starts& starts, Neighbors& neighbors) {
    if (!together([&] { team_->prepare(); })) return ended<layers_result>(outcome());
    if (!is_same_everywhere(starts))
      return ended<layers_result>(
          invalid("the ranks have different starts, or hash them differently"));
    step(0, [&](Shard& part) {
      for (const State& start : starts) part.receive_start(start);
    });
    admit();
    settle();
    return go_on(neighbors);
  }

  /// Replaces `run` for a search that was saved with these layers, which must be within the limits.
  /// Each of `loads` gives a shard some saved states, which are sent to their owners without being
  /// expanded. The last of them loads the last layer.
  template <class Neighbors>
  layers_result resume(const layers_result& saved, Neighbors& neighbors, auto... loads) {
    const auto stay = [](const State& state, auto&& add) { add(state); };
    const auto restore = [&](auto load) {
      step(0, load);
      gather_layer(stay, false);
      return !end();
    };
    sizes_.assign(saved.sizes.begin(), saved.sizes.end() - 1);
    if ((restore(loads) && ...)) return go_on(neighbors);
    return {outcome().status(), saved.sizes, saved.stats, outcome().text()};
  }

  /// Replaces `run` for a search that the single-threaded BFS, `alone`, began and paused within the
  /// last of the layers that have these `sizes`. Its states count as starts.
  template <class Neighbors>
  layers_result take_over(const auto& alone, std::vector<std::size_t> sizes, Neighbors& neighbors) {
    sizes_ = std::move(sizes);
    copy_states(alone.table(), alone.next().id);
    for (Shard& part : team_->shards) {
      for (part.storage.open_layer(); part.storage.left_in_layer() > 0;) part.storage.advance();
    }
    copy_states(alone.table(), alone.next().layer_end);
    for (Shard& part : team_->shards) part.storage.open_layer();
    copy_states(alone.table(), alone.table().size());
    step(0, [](Shard& /*part*/) {});  // Counts what is left of the layer.
    gather_layer(neighbors, allowed_.is_watched());
    return go_on(neighbors);
  }

  /// Call after `found`. Each step back asks the owner of a state for its parent.
  result<State> path() {
    std::size_t address = no_state;
    for (std::size_t number = 0; address == no_state; ++number) {
      address = team_->ask(number, [](const Shard& part) { return part.goal_address(); });
    }
    std::vector<State> states;
    while (address != no_state) {
      hashed<State> link = team_->ask(address % team_->size(), [&](const Shard& part) {
        return part.storage.look_up(address / team_->size());
      });
      if (!thrown_) hold([&] { states.push_back(std::move(link.state)); });
      address = link.from;
    }
    if (!together([&] { std::reverse(states.begin(), states.end()); })) {
      return ended<result<State>>(outcome(), stats());
    }
    return {search_status::found, std::move(states), stats()};
  }

 private:
  enum count {
    discovered,
    expanded,
    left_in_layer,
    posted,
    unsettled,
    failed,
    found,
    refused,
    overdue,
    cancelled,
    unfit,
    counts
  };

  [[nodiscard]] search_stats stats() const { return {tally_[discovered], tally_[expanded]}; }

  [[nodiscard]] stop_reason end() const {
    if (tally_[failed] > 0) return asked_to_stop;
    if (tally_[found] > 0) return succeeded;
    if (tally_[unfit] > 0) return unfit_successor;
    if (tally_[cancelled] > 0) return asked_to_stop;
    if (tally_[overdue] > 0) return past_deadline;
    if (tally_[refused] > 0) return allowed_.why_full(sizes_.size(), tally_[discovered]);
    return {};
  }

  /// Runs the job, and stores any exception until the other processes know that they must stop.
  void hold(auto job) {
    try {
      job();
    } catch (...) {
      thrown_ = std::current_exception();
    }
  }

  /// Whether every process has done the job, and none holds an exception.
  bool together(auto job) {
    hold(job);
    std::array<std::size_t, 1> failures{thrown_ ? 1U : 0U};
    team_->add_up(failures);
    tally_[failed] = failures[0];
    return failures[0] == 0;
  }

  template <class Job>
  void step(std::size_t work, Job job) {
    if (!thrown_) hold([&] { team_->each(work, job); });
    tally_ = {};
    for (const Shard& part : team_->shards) {
      tally_[discovered] += part.storage.stats().discovered;
      tally_[expanded] += part.storage.stats().expanded;
      tally_[left_in_layer] += part.storage.left_in_layer();
      tally_[posted] += part.posted();
      if constexpr (Shard::is_bounded) tally_[unsettled] += part.storage.unsettled();
      tally_[found] += part.end == search_status::found ? 1U : 0U;
      tally_[refused] += part.end == search_status::limit_reached ? 1U : 0U;
      tally_[overdue] += part.end == past_deadline ? 1U : 0U;
      tally_[unfit] += part.end == search_status::invalid_input ? 1U : 0U;
      tally_[cancelled] += part.end == search_status::cancelled ? 1U : 0U;
    }
    tally_[failed] = thrown_ ? 1 : 0;
    team_->add_up(tally_);
  }

  /// If processes had different starts or hash functions, each would drop the states that it
  /// assumes another owns.
  bool is_same_everywhere(const auto& starts) {
    const std::size_t processes = team_->size() / team_->shards.size();
    if (processes == 1) return true;
    std::size_t own = 0;
    hold([&] {
      for (const State& start : starts) own += static_cast<std::size_t>(detail::mixed_hash(start));
    });
    std::array<std::size_t, 2> sums{own, thrown_ ? 1U : 0U};
    team_->add_up(sums);
    // An exception is left for the next step to report.
    std::array<std::size_t, 1> mismatches{sums[1] == 0 && sums[0] != own * processes ? 1U : 0U};
    team_->add_up(mismatches);
    return mismatches[0] == 0;
  }

  /// Copies those of the table's first `total` states that the shards do not have yet.
  void copy_states(const auto& table, std::size_t total) {
    for (std::size_t first = tally_[discovered]; first < total && !end(); first += largest_batch) {
      const std::size_t last = (std::min)(total, first + largest_batch);
      step(last - first, [&](Shard& part) {
        for (std::size_t at = first; at < last; ++at) part.receive_start(table.state(at));
        part.admit(*goal_, SIZE_MAX);
      });
    }
  }

  [[nodiscard]] std::size_t room() const {
    const std::size_t capacity = allowed_.capacity(sizes_.size());
    return capacity - std::min<std::size_t>(capacity, tally_[discovered]);
  }

  /// Inserts the received states. If they might not all fit, the shards insert one after another,
  /// so that `max_states` is exact.
  void admit() {
    std::array<std::size_t, 1> crowded{!Shard::is_bounded && tally_[posted] > room() ? 1U : 0U};
    team_->add_up(crowded);
    if (crowded[0] == 0) {
      return step(tally_[posted], [&](Shard& part) { part.admit(*goal_, room()); });
    }
    for (std::size_t first = 0; first < team_->size() && !end(); first += team_->shards.size()) {
      admit_in_order(first);
    }
  }

  /// Lets the shards of one process insert in order, and then sums the counts once.
  void admit_in_order(std::size_t first_shard) {
    bool is_due = team_->shards.front().number() == first_shard;
    std::size_t left = room();
    step(0, [&](Shard& part) {
      if (!is_due) return;
      left = part.admit(*goal_, left);
      is_due = !part.end;
    });
  }

  [[nodiscard]] stop_reason outcome() const {
    if (thrown_) std::rethrow_exception(thrown_);
    return end() ? end() : exhausted;
  }

  template <class Neighbors>
  layers_result go_on(Neighbors& neighbors) {
    while (!end() && open_layer()) gather_layer(neighbors, allowed_.is_watched());
    return {outcome().status(), std::move(sizes_), stats(), outcome().text()};
  }

  /// Expands what is left of one layer, until the shards hold the next.
  template <class Neighbors>
  void gather_layer(Neighbors& neighbors, bool is_paced) {
    for (bool is_first = true; !end() && tally_[left_in_layer] > 0; is_first = false) {
      // As on one thread, a slow `neighbors` overruns a limit by about a sixteenth at most.
      const std::size_t steps =
          is_paced ? stats().expanded / budget::overrun_share / team_->size() + 1 : SIZE_MAX;
      watched_step(tally_[left_in_layer], [&](Shard& part) { part.expand(neighbors, steps); });
      if (end()) return;
      team_->exchange([this](auto job) { return this->together(job); });
      if (end()) return;
      admit();
      // With no room, one new state ends the search, and the first round nearly always has one.
      if (is_first && room() == 0) settle();
    }
    settle();
  }

  /// Removes the layer's duplicates. Only then does bounded storage know whether the layer fits.
  void settle() {
    if constexpr (Shard::is_bounded) {
      const std::size_t most = tally_[discovered] + room();
      while (!end() && tally_[unsettled] > 0) {
        watched_step(tally_[unsettled], [](Shard& part) { part.storage.settle(); });
        if (tally_[discovered] > most) {
          tally_[discovered] = most;
          tally_[refused] = 1;
        }
      }
    }
  }

  /// Bounded storage has rounds that expand nothing, so there the clock is read in each.
  void watched_step(std::size_t work, auto job) {
    step(work, [&](Shard& part) {
      if (&part == &team_->shards.front()) {
        part.end = Shard::is_bounded ? allowed_.poll_now(stats()) : allowed_.poll(stats());
      }
      if (!part.end) job(part);
    });
  }

  /// Starts the next layer. Returns false if it is empty.
  bool open_layer() {
    tally_[left_in_layer] = tally_[discovered] - tally_[expanded];
    if (tally_[left_in_layer] == 0) return false;
    hold([&] { sizes_.push_back(tally_[left_in_layer]); });
    for (Shard& part : team_->shards) part.storage.open_layer();
    if (!thrown_) hold([&] { allowed_.report_layer(sizes_.size() - 1, sizes_.back()); });
    return true;
  }

  Team* team_;
  Goal* goal_;
  budget allowed_;
  std::array<std::size_t, counts> tally_{};
  std::vector<std::size_t> sizes_;
  std::exception_ptr thrown_;
};

template <class Team, class Start, class Neighbors, class Goal>
result<state_of<Start>> sharded_path(Team&& team, Start start, Neighbors& neighbors, Goal goal,
                                     const limits& limit) {
  using State = state_of<Start>;
  auto target = detail::make_goal<State>(std::move(goal));
  if constexpr (is_state_goal<decltype(target)>) {
    if (!target.representable) return ended<result<State>>(unfit_goal);
  }
  sharded_search<State, Team, decltype(target)> search(team, target, limit);
  const layers_result layers = search.run(detail::list_starts(std::move(start)), neighbors);
  if (layers.status != search_status::found)
    return ended<result<State>>(why_ended(layers), layers.stats);
  return search.path();
}

template <class Team, class Start, class Neighbors>
layers_result sharded_layers(Team&& team, Start start, Neighbors& neighbors, const limits& limit) {
  no_goal goal;
  layers_result layers = sharded_search<state_of<Start>, Team, no_goal>(team, goal, limit)
                             .run(detail::list_starts(std::move(start)), neighbors);
  layers.status = without_goal(layers.status);
  return layers;
}

}  // namespace bfspath::detail
