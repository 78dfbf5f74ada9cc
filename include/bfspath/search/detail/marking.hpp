#pragma once

// A faster turn for small states that have an index. What makes a generic loop slower than a plain
// one is the size of `add`: with limits, a goal and a growing list in it, the compiler stops
// unrolling the user's function and runs out of registers. Here `add` only marks a new state and
// copies it into a short batch. Listing, the goal and all that is rare are dealt with out of line.

#include <algorithm>
#include <array>
#include <cstddef>
#include <new>
#include <utility>

#include "bfspath/search/detail/turn.hpp"

namespace bfspath::detail {

template <marking_ledger Ledger, class Goal>
class marked_batch {
  using State = state_in<Ledger>;

 public:
  marked_batch(Ledger& ledger, Goal& goal, std::size_t capacity)
      : ledger_(&ledger), goal_(&goal), capacity_(capacity) {
    plan();
  }
  marked_batch(const marked_batch&) = delete;
  marked_batch& operator=(const marked_batch&) = delete;
  /// Something is left only if an exception is passing.
  ~marked_batch() {
    while (count_ > 0) ledger_->unmark(batch_[--count_].index);
  }

  [[nodiscard]] stop_reason end() const { return end_; }
  /// The position of the state whose successor ended the search.
  [[nodiscard]] std::size_t ended_at() const { return ended_at_; }

  /// Whether to go on to another state before the batch is listed.
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool wants_more(const Ledger& ledger) const {
    if constexpr (is_state_goal<Goal>) {
      if (goal_index_ != nowhere && ledger.is_marked(goal_index_)) return false;
    }
    return 2 * count_ < room_;
  }

  /// False once the search has ended.
  BFSPATH_DETAIL_INLINE bool add(Ledger& ledger, const State& state, std::size_t from) {
    if (std::size_t index = 0; ledger.locate(state, index)) [[likely]] {
      if (ledger.is_marked(index)) return true;
      if (count_ < room_) [[likely]] {
        ledger.mark(index);
        ::new (static_cast<void*>(&batch_[count_++])) edge(state, index, from);
        return true;
      }
    }
    return add_slowly(state, from);
  }

  BFSPATH_DETAIL_NOINLINE void list() {
    Ledger& ledger = *ledger_;
    const std::size_t first = ledger.size();
    const std::size_t count = count_;
    ledger.list_marked(batch_.data(), count);
    count_ = 0;
    for (std::size_t at = 0; at < count; ++at) {
      if (!detail::meets(*goal_, ledger, batch_[at].state)) continue;
      for (std::size_t later = at + 1; later < count; ++later) ledger.unmark(batch_[later].index);
      ledger.truncate(first + at + 1);
      end_ = search_status::found;
      ended_at_ = batch_[at].from;
      break;
    }
    plan();
  }

 private:
  using edge = marked_state<State>;
  static constexpr std::size_t longest = 64;

  void plan() {
    const std::size_t most = std::min<std::size_t>(capacity_, Ledger::most_states);
    room_ = end_ ? 0 : (std::min)(longest, most - (std::min)(most, ledger_->size()));
    if constexpr (is_state_goal<Goal>) {
      if (!ledger_->locate(goal_->state, goal_index_)) goal_index_ = nowhere;
    }
  }

  /// For a full batch, a limit, or a state that has no index at present.
  BFSPATH_DETAIL_NOINLINE bool add_slowly(State state, std::size_t from) {
    if (count_ > 0) list();
    if (end_) return false;
    ended_at_ = from;
    end_ = detail::admit(*ledger_, *goal_, state, from, capacity_);
    plan();
    return !end_;
  }

  Ledger* ledger_;
  Goal* goal_;
  std::size_t capacity_;
  std::size_t goal_index_ = nowhere;
  std::size_t count_ = 0;
  std::size_t room_ = 0;
  stop_reason end_;
  std::size_t ended_at_ = 0;
  std::array<edge, longest> batch_;
};

template <marking_ledger Ledger, class Neighbors, class Goal>
stop_reason expand_and_mark(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next,
                            turn allowed) {
  using State = state_in<Ledger>;
  marked_batch<Ledger, Goal> batch(ledger, goal, allowed.capacity);
  while (next.has_next() && next.position < allowed.stop) {
    // The next layer is not known until this one's last batch is listed.
    const std::size_t stop = std::min<std::size_t>(allowed.stop, next.layer_end);
    std::size_t from = next.position;
    bool all_kept = true;
    do {
      const State state = ledger.at(from);
      all_kept = detail::for_each_successor<after_stop::harmless>(
          neighbors, state, [&](const State& successor) BFSPATH_DETAIL_INLINE_LAMBDA {
            return batch.add(ledger, successor, from);
          });
    } while (++from < stop && all_kept && batch.wants_more(ledger));
    batch.list();
    if (batch.end()) {
      next.position = batch.ended_at();
      return batch.end();
    }
    if (!all_kept) return search_status::invalid_input;
    next.advance_to(from, ledger.size());
  }
  return {};
}

}  // namespace bfspath::detail
