#pragma once

// One thread's or one rank's part of a search: the states that hash to it. A successor is sent to
// its owner, so no set is ever shared. There is a mailbox for each pair of shards, so only those
// that are not empty are visited. A shard only passes messages; its `Storage` holds the states.

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/shard_storage.hpp"

namespace bfspath::detail {

/// A container claims to be assignable even where its elements are not.
template <class T, class... Outer>
consteval bool is_surely_assignable() {
  if constexpr (std::is_trivially_copy_assignable_v<T> || among<T, Outer...>) {
    return true;
  } else if constexpr (container<T> || (!keyed<T> && !self_hashed<T>)) {
    if constexpr (std::is_copy_assignable_v<T> && composite<T>) {
      return !first_answer<bool>(
          parts_of<T>(), []<class Part>() { return !is_surely_assignable<Part, T, Outer...>(); });
    }
  }
  return false;
}

/// Aligned, so that two threads never write to the same cache line.
template <class State>
struct alignas(64) mailbox {
  std::vector<hashed<State>> messages;
  std::size_t written = 0;  ///< In an outbox, the messages in use. The rest await reuse.
};

/// A state's address is its position, times the number of shards, plus its shard's number.
template <class State, shard_storage<State> Storage = memory_storage<State>>
class alignas(64) shard {
 public:
  static constexpr bool is_bounded = bounded_storage<Storage, State>;

  stop_reason end;
  Storage storage;

  shard(std::size_t number, std::size_t shards, Storage its_storage = Storage())
      : storage(std::move(its_storage)), number_(number), outboxes_(shards) {}

  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] std::size_t posted() const { return posted_; }
  [[nodiscard]] std::size_t inboxes_in_use() const { return inboxes_in_use_; }
  [[nodiscard]] std::size_t posted_to(std::size_t owner) const { return outboxes_[owner].written; }

  /// The hash is mixed again, or a shard's states would cluster in one part of its table.
  [[nodiscard]] std::size_t owner_of(std::uint64_t hash) const {
    return pick(absorb(hash, 1), outboxes_.size());
  }

  /// Where the goal is, if it was found here.
  [[nodiscard]] std::size_t goal_address() const {
    return end == search_status::found ? address_of(storage.stats().discovered - 1) : no_state;
  }

  /// Every shard is given every start.
  void receive_start(const State& start) {
    const std::uint64_t hash = detail::mixed_hash(start);
    if (owner_of(hash) != number_) return;
    if (inboxes_in_use_ == 0) new_inbox().clear();
    inboxes_[0].messages.emplace_back(start, hash, no_state);
    ++posted_;
  }

  /// Expands up to `steps` states of the layer, or until there is a full batch of messages to send.
  template <class Neighbors>
  void expand(Neighbors& neighbors, std::size_t steps) {
    const std::size_t full = storage.batch_size();
    posted_ = 0;
    for (; storage.left_in_layer() > 0 && steps > 0 && posted_ < full; storage.advance(), --steps) {
      const std::size_t from = address_of(storage.stats().expanded);
      const State& state = storage.next();
      const bool all_fit =
          detail::for_each_successor(neighbors, state, [&]<class Next>(Next&& next) {
            post(std::forward<Next>(next), from);
            return true;
          });
      if (!all_fit) end = unfit_successor;
    }
  }

  /// Calls `carry(owner, messages)` for each outbox that is not empty. `carry` may leave used
  /// messages there for reuse.
  template <class Carry>
  void send(Carry carry) {
    for (const std::size_t owner : addressed_) {
      auto& [messages, written] = outboxes_[owner];
      while (messages.size() > written) messages.pop_back();
      written = 0;
      carry(owner, messages);
    }
    addressed_.clear();
  }

  /// A list for the next `admit` to read, valid until the next call. Any messages in it have
  /// already been read, and may be overwritten.
  std::vector<hashed<State>>& new_inbox() {
    if (inboxes_in_use_ == inboxes_.size()) inboxes_.emplace_back();
    return inboxes_[inboxes_in_use_++].messages;
  }

  /// Reads the inboxes, inserting at most `room` new states. Returns the room that is left.
  template <class Goal>
  std::size_t admit(Goal& goal, std::size_t room) {
    for (mailbox<State>& inbox : std::span(inboxes_).first(std::exchange(inboxes_in_use_, 0))) {
      std::vector<hashed<State>>& messages = inbox.messages;
      if (!end) end = storage.admit(std::span(messages), goal, room);
      if (!reuses_messages) messages.clear();
      // With a skewed hash, every mailbox would otherwise grow to the size of a whole batch.
      if (is_bounded && messages.capacity() * outboxes_.size() > 4 * storage.batch_size()) {
        messages = std::vector<hashed<State>>();
      }
    }
    return room;
  }

 private:
  /// A state that owns memory is copied into a used message, and out of it if it is new. Allocating
  /// each on one thread and freeing it on another makes the search twice as slow.
  static constexpr bool reuses_messages =
      !std::is_trivially_destructible_v<State> && is_surely_assignable<State>();

  [[nodiscard]] std::size_t address_of(std::size_t position) const {
    return position * outboxes_.size() + number_;
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE void post(Next&& next, std::size_t from) {
    const std::uint64_t hash = detail::mixed_hash<State>(next);
    const std::size_t owner = owner_of(hash);
    auto& [messages, written] = outboxes_[owner];
    if (written == 0) addressed_.push_back(owner);
    const std::size_t at = written++;
    ++posted_;
    if constexpr (reuses_messages) {
      if (at < messages.size()) {
        messages[at].state = std::as_const(next);
        messages[at].hash = hash;
        messages[at].from = from;
        return;
      }
    }
    messages.emplace_back(std::forward<Next>(next), hash, from);
  }

  std::size_t number_;
  std::vector<mailbox<State>> outboxes_;  // One for each shard.
  std::vector<std::size_t> addressed_;    // The shards whose outboxes are not empty.
  std::vector<mailbox<State>> inboxes_;
  std::size_t inboxes_in_use_ = 0;
  std::size_t posted_ = 0;
};

}  // namespace bfspath::detail
