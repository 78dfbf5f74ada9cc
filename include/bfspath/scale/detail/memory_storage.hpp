#pragma once

// A shard's storage in memory: all of its states, in one set that is also the queue.

#include <concepts>
#include <cstddef>
#include <span>
#include <utility>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/scale/detail/shard_storage.hpp"

namespace bfspath::detail {

template <class State>
class memory_storage {
 public:
  [[nodiscard]] search_stats stats() const { return {states_.size(), next_}; }
  [[nodiscard]] std::size_t left_in_layer() const { return layer_end_ - next_; }
  void open_layer() { layer_end_ = states_.size(); }
  [[nodiscard]] const State& next() const { return states_.at(next_); }
  void advance() { ++next_; }
  static std::size_t full_post() { return largest_post; }

  /// A state, and the address of its predecessor.
  [[nodiscard]] hashed<State> look_up(std::size_t position) const {
    return {states_.at(position), 0, origins_[position]};
  }

  template <class Goal>
  stop_reason admit(std::span<hashed<State>> messages, Goal& goal, std::size_t& room) {
    constexpr std::size_t look_ahead = 24;
    stop_reason end;
    for (std::size_t at = 0; at < messages.size() && !end; ++at) {
      if (at + look_ahead < messages.size()) states_.prefetch(messages[at + look_ahead].hash);
      end = admit_one(messages[at], goal, room);
    }
    return end;
  }

 private:
  template <class Goal>
  BFSPATH_DETAIL_INLINE stop_reason admit_one(hashed<State>& message, Goal& goal,
                                              std::size_t& room) {
    const std::size_t from = message.from;
    const admission outcome = states_.add(std::move(message), room == 0 ? 0 : SIZE_MAX);
    if (outcome == admission::full) return search_status::limit_reached;
    if (outcome != admission::fresh) return {};
    --room;
    if constexpr (!std::same_as<Goal, no_goal>) {
      origins_.push_back(from);
      const State& fresh = states_.at(states_.size() - 1);
      if (detail::meets(goal, states_, fresh)) return search_status::found;
    }
    return {};
  }

  hashed_set<State> states_;
  stable_list<std::size_t> origins_;  // Kept only where a path is wanted.
  std::size_t next_ = 0;
  std::size_t layer_end_ = 0;
};

static_assert(shard_storage<memory_storage<int>, int>);

}  // namespace bfspath::detail
