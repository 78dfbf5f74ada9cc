#pragma once

// One thread's or one rank's part of a search: the states that hash to it. A successor is posted to
// its owner, so no set is ever shared. Only mailboxes that hold something are visited, as there is
// one for each pair of shards.

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/result.hpp"
#include "bfspath/store/detail/hashed_set.hpp"

namespace bfspath::detail {

/// Aligned, so that two threads never write to the same cache line.
template <class State>
struct alignas(64) mailbox {
  std::vector<hashed<State>> messages;
};

/// A state's address is its position, times the number of shards, plus its shard's number.
template <class State>
class alignas(64) shard {
 public:
  stop_reason end;

  shard(std::size_t number, std::size_t shards) : number_(number), outboxes_(shards) {}

  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] search_stats stats() const { return {states_.size(), next_}; }
  [[nodiscard]] std::size_t left_in_layer() const { return layer_end_ - next_; }
  [[nodiscard]] std::size_t posted() const { return posted_; }
  [[nodiscard]] std::size_t inboxes_in_use() const { return inboxes_in_use_; }
  void open_layer() { layer_end_ = states_.size(); }

  /// Where the goal is, if it was found here.
  [[nodiscard]] std::size_t goal_address() const {
    return end == search_status::found ? address_of(states_.size() - 1) : nowhere;
  }
  /// A state, and the address of its predecessor.
  [[nodiscard]] hashed<State> look_up(std::size_t position) const {
    return {states_.at(position), 0, origins_[position]};
  }

  /// Every shard is given every start.
  void receive_start(const State& start) {
    const std::uint64_t hash = states_.hash_of(start);
    if (owner_of(hash) != number_) return;
    if (inboxes_in_use_ == 0) new_inbox();
    inboxes_[0].messages.emplace_back(start, hash, nowhere);
    ++posted_;
  }

  /// Expands up to `steps` states of the layer, or until the post is large enough to send.
  template <class Neighbors>
  void expand(Neighbors& neighbors, std::size_t steps) {
    constexpr std::size_t full_post = 16384;
    for (posted_ = 0; next_ < layer_end_ && steps > 0 && posted_ < full_post; ++next_, --steps) {
      const std::size_t from = address_of(next_);
      detail::for_each_successor(neighbors, states_.at(next_), [&]<class Next>(Next&& next) {
        const std::uint64_t hash = states_.hash_of(next);
        outbox_for(owner_of(hash)).emplace_back(std::forward<Next>(next), hash, from);
        ++posted_;
        return true;
      });
    }
  }

  /// Calls `carry(owner, messages)` for each outbox that holds any. It must leave them empty.
  template <class Carry>
  void send(Carry carry) {
    for (const std::size_t owner : addressed_) carry(owner, outboxes_[owner].messages);
    addressed_.clear();
  }

  /// An empty list, for the next `admit` to read. It is valid until the next call.
  std::vector<hashed<State>>& new_inbox() {
    if (inboxes_in_use_ == inboxes_.size()) inboxes_.emplace_back();
    return inboxes_[inboxes_in_use_++].messages;
  }

  /// Empties the inboxes, taking in at most `room` new states. Returns the room that is left.
  template <class Goal>
  std::size_t admit(Goal& goal, std::size_t room) {
    constexpr std::size_t look_ahead = 24;
    for (auto& [messages] : std::span(inboxes_).first(std::exchange(inboxes_in_use_, 0))) {
      for (std::size_t at = 0; at < messages.size() && !end; ++at) {
        if (at + look_ahead < messages.size()) states_.prefetch(messages[at + look_ahead].hash);
        admit_one(goal, messages[at], room);
      }
      messages.clear();
    }
    return room;
  }

 private:
  [[nodiscard]] std::size_t address_of(std::size_t position) const {
    return position * outboxes_.size() + number_;
  }

  /// Mixed again, or a shard's hashes would crowd into one part of its table.
  [[nodiscard]] std::size_t owner_of(std::uint64_t hash) const {
    return static_cast<std::size_t>((absorb(hash, 1) >> 32U) * outboxes_.size() >> 32U);
  }

  BFSPATH_DETAIL_INLINE std::vector<hashed<State>>& outbox_for(std::size_t owner) {
    if (outboxes_[owner].messages.empty()) addressed_.push_back(owner);
    return outboxes_[owner].messages;
  }

  template <class Goal>
  BFSPATH_DETAIL_INLINE void admit_one(Goal& goal, hashed<State>& message, std::size_t& room) {
    const std::size_t from = message.from;
    const admission outcome = states_.add(std::move(message), room == 0 ? 0 : SIZE_MAX);
    if (outcome == admission::full) end = search_status::limit_reached;
    if (outcome != admission::fresh) return;
    --room;
    if constexpr (!std::same_as<Goal, no_goal>) {
      origins_.push_back(from);
      if (detail::meets(goal, states_, states_.at(states_.size() - 1))) end = search_status::found;
    }
  }

  std::size_t number_;
  std::vector<mailbox<State>> outboxes_;  // One for each shard.
  std::vector<std::size_t> addressed_;    // The shards whose outboxes are not empty.
  std::vector<mailbox<State>> inboxes_;
  std::size_t inboxes_in_use_ = 0;
  hashed_set<State> states_;
  stable_list<std::size_t> origins_;  // Kept only where a path is wanted.
  std::size_t next_ = 0;
  std::size_t layer_end_ = 0;
  std::size_t posted_ = 0;
};

}  // namespace bfspath::detail
