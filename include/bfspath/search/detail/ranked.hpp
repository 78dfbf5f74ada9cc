#pragma once

// Drives the engine in an order other than that of discovery. A store cannot change its mind about
// a predecessor, so successors wait on an agenda, by level, and are admitted only as they leave it.
//
// A `Rank` gives the order:
//   newest_first                              whether a level is a stack or a queue
//   level_of_start(s)
//   level_after(level, depth, from, to)       for `to`, at `depth`; `nowhere` is invalid input
//   least_moves(level, depth)                 what `max_depth` is compared with

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <utility>

#include "bfspath/search/detail/engine.hpp"

namespace bfspath::detail {

template <class State>
struct candidate {
  State state;
  std::size_t from;
  std::size_t depth;
};

template <class State>
class agenda {
 public:
  [[nodiscard]] bool empty() const { return levels_.empty(); }
  [[nodiscard]] std::size_t lowest_level() const { return levels_.begin()->first; }

  void push(std::size_t level, candidate<State> next) { levels_[level].push_back(std::move(next)); }

  candidate<State> pop(bool newest) {
    std::deque<candidate<State>>& waiting = levels_.begin()->second;
    candidate<State> next = std::move(newest ? waiting.back() : waiting.front());
    newest ? waiting.pop_back() : waiting.pop_front();
    if (waiting.empty()) levels_.erase(levels_.begin());
    return next;
  }

 private:
  std::map<std::size_t, std::deque<candidate<State>>> levels_;
};

template <class Engine, class Rank>
class ranked_search {
  using State = typename Engine::State;

 public:
  ranked_search(Engine& search, Rank& rank) : search_(&search), rank_(&rank) {}

  /// The level of the last state taken, which after `found` is the goal.
  [[nodiscard]] std::size_t level() const { return level_; }
  [[nodiscard]] bool met_max_depth() const { return refused_level_ != SIZE_MAX; }

  template <class Goal>
  result<State> run(Goal& goal, budget& allowed) {
    const search_status status = settle_until(goal, allowed);
    if (status != search_status::found) return search_->outcome(status);
    return detail::path_result<State>(search_->ledger(), search_->newest(), depth_,
                                      search_->stats());
  }

 private:
  template <class Goal>
  search_status settle_until(Goal& goal, budget& allowed) {
    auto& ledger = search_->ledger();
    if (!detail::fits(goal, ledger)) return search_status::invalid_input;
    for (const State& start : search_->starts()) {
      if (!ledger.accepts(start)) return search_status::invalid_input;
      waiting_.push(rank_->level_of_start(start), {start, nowhere, 0});
    }
    // What lies behind a refused state is no better than its level, so that level may be finished.
    while (!waiting_.empty() && waiting_.lowest_level() <= refused_level_) {
      level_ = waiting_.lowest_level();
      candidate<State> next = waiting_.pop(Rank::newest_first);
      depth_ = next.depth;
      if (Rank::least_moves(level_, depth_) > allowed.max_depth) {
        if (!ledger.contains(next.state)) refused_level_ = level_;
        continue;
      }
      stop_reason end = search_->admit(goal, std::move(next.state), next.from, allowed.max_states);
      if (!end && search_->next().position < ledger.size()) end = expand_newest(allowed);
      if (end) return *end;
    }
    return met_max_depth() ? search_status::limit_reached : search_status::unreachable;
  }

  stop_reason expand_newest(budget& allowed) {
    stop_reason end = allowed.poll(search_->stats());
    if (end) return end;
    const std::size_t from = search_->next().position;
    search_->expand_into([&]<class Next>(const State& state, Next&& next) {
      const std::size_t level = rank_->level_after(level_, depth_ + 1, state, next);
      if (level == nowhere) {
        end = search_status::invalid_input;
      } else if (!search_->ledger().contains(next)) {
        waiting_.push(level, {std::forward<Next>(next), from, depth_ + 1});
      }
      return !end;
    });
    return end;
  }

  Engine* search_;
  Rank* rank_;
  agenda<State> waiting_;
  std::size_t level_ = 0;
  std::size_t depth_ = 0;
  std::size_t refused_level_ = SIZE_MAX;
};

}  // namespace bfspath::detail
