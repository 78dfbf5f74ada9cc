#pragma once

// Runs the sharded search on the threads of one process, as mpi.hpp does on ranks.

#include <cstddef>
#include <vector>

#include "bfspath/scale/detail/sharded_search.hpp"
#include "bfspath/scale/detail/thread_pool.hpp"

namespace bfspath::detail {

/// A shard for each thread. Messages are carried by swapping mailboxes.
template <class State, class Storage = memory_storage<State>>
class thread_team {
 public:
  std::vector<shard<State, Storage>> shards;

  explicit thread_team(std::size_t thread_count)
      : thread_team(thread_count, [](std::size_t /*shards*/) { return Storage(); }) {}

  /// `make_storage` is called with the number of shards.
  thread_team(std::size_t thread_count, auto make_storage) : pool_(thread_count) {
    shards.reserve(size());
    for (std::size_t number = 0; number < size(); ++number) {
      shards.emplace_back(number, size(), make_storage(size()));
    }
  }

  [[nodiscard]] std::size_t size() const { return pool_.size(); }

  static void prepare() {}

  void each(std::size_t work, auto job) {
    if (work >= states_worth_waking * size())
      return pool_.run([&](std::size_t number) { job(shards[number]); });
    for (auto& part : shards) job(part);
  }

  void exchange(auto /*together*/) {
    for (auto& sender : shards) {
      sender.send([&](std::size_t owner, std::vector<hashed<State>>& messages) {
        messages.swap(shards[owner].new_inbox());
      });
    }
  }

  static void add_up(const auto& /*counts*/) {}
  auto ask(std::size_t number, auto get) const { return get(shards[number]); }

 private:
  /// With fewer states a thread, waking the threads takes longer than the work.
  static constexpr std::size_t states_worth_waking = 8;

  thread_pool pool_;
};

static_assert(team_of<thread_team<int>, int>);

}  // namespace bfspath::detail
