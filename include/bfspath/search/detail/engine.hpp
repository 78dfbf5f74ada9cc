#pragma once

// The one breadth-first loop. The ledger lists states in the order of their discovery, so it is
// the queue, and a cursor into it is all that the engine has to remember. A state counts as
// expanded only when all of its successors are in. A search can therefore stop anywhere: on
// resuming it asks for that state's successors again, and the ledger ignores those it has.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/budget.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/search/detail/trail.hpp"
#include "bfspath/search/detail/turn.hpp"
#include "bfspath/store/detail/ledger_holder.hpp"

namespace bfspath::detail {

/// Whether `at` must go on answering for states that have been expanded.
enum class history { forget, keep };

template <class Start, class Neighbors, class Store>
class engine {
 public:
  using State = state_of<Start>;

  engine(Start start, Neighbors neighbors, Store store, history past = history::forget)
      : starts_(detail::list_starts(std::move(start))),
        neighbors_(std::forward<Neighbors>(neighbors)),
        ledger_(std::forward<Store>(store)),
        past_(past) {
    ledger_.clear();
  }

  /// Searches until it has a reason to stop, or until `pause_at` states have been expanded.
  template <class Goal>
  stop_reason run(Goal& goal, budget& allowed, std::size_t pause_at) {
    bool is_new_layer = starts_admitted_ < starts_.size();
    stop_reason end = admit_starts(goal, allowed);
    while (!end) {
      if (!next_.has_next()) return search_status::unreachable;
      if (is_new_layer) allowed.report_layer(next_.depth, next_.layer_end - next_.id);
      if (next_.id >= pause_at) break;
      if (const stop_reason limited = allowed.poll(stats())) return limited;
      const std::size_t depth = next_.depth;
      end = detail::take_turn(ledger(), neighbors_, goal, next_, next_turn(allowed, pause_at));
      is_new_layer = next_.depth != depth;
      found_midway_ = end == search_status::found;
      if (past_ == history::forget) ledger().forget_before(next_.id);
    }
    return end;
  }

  template <class Goal>
  search_status run(Goal& goal, budget& allowed) {
    return *run(goal, allowed, SIZE_MAX);
  }

  /// Expands the rest of the layer; on the first call, only admits the starts.
  template <class Goal>
  stop_reason run_layer(Goal& goal, budget& allowed) {
    return run(goal, allowed, next_.layer_end);
  }

  /// For a search that has run out of states: begins again at depth 0, and keeps what it knows.
  void go_on_from(const State& start) {
    starts_.clear();
    starts_.push_back(start);
    starts_admitted_ = next_.depth = 0;
  }

  [[nodiscard]] auto& ledger() const { return *ledger_; }
  [[nodiscard]] ledger_holder<State, Store> release_ledger() && { return std::move(ledger_); }
  [[nodiscard]] const start_list<Start>& starts() const { return starts_; }
  [[nodiscard]] bool is_current() const { return ledger_.is_current(); }
  Neighbors& neighbors() { return neighbors_; }
  [[nodiscard]] const cursor& next() const { return next_; }
  [[nodiscard]] search_stats stats() const {
    return {ledger().size(), next_.id + static_cast<std::size_t>(found_midway_)};
  }

  /// The last state discovered, which after `found` is the goal, and its depth.
  [[nodiscard]] decltype(auto) newest() const { return ledger().at(ledger().size() - 1); }
  [[nodiscard]] std::size_t newest_depth() const {
    return next_.depth + static_cast<std::size_t>(ledger().size() > next_.layer_end);
  }

  [[nodiscard]] result<State> outcome(search_status status) const {
    if (status != search_status::found) return {status, {}, stats()};
    return detail::path_result<State>(ledger(), newest(), newest_depth(), stats());
  }

 private:
  /// Between turns a ledger forgets what it can, and chooses anew how best to take the next.
  static constexpr std::size_t longest_turn = 1024;

  template <class Goal>
  stop_reason admit_starts(Goal& goal, const budget& allowed) {
    if (starts_admitted_ == 0 && !detail::fits(goal, ledger())) return search_status::invalid_input;
    for (; starts_admitted_ < starts_.size(); ++starts_admitted_) {
      const State& start = starts_[starts_admitted_];
      const stop_reason end =
          detail::judge(ledger().add(start, nowhere, allowed.capacity(0)), ledger(), goal);
      next_.layer_end = ledger().size();
      if (end) return end;
    }
    return {};
  }

  [[nodiscard]] turn next_turn(const budget& allowed, std::size_t pause_at) const {
    const std::size_t steps =
        std::min<std::size_t>(longest_turn, allowed.expansions_until_poll(stats()));
    std::size_t stop = std::min<std::size_t>(pause_at, next_.id + steps);
    if (allowed.wants_layers()) stop = (std::min)(stop, next_.layer_end);
    // Every layer has a state, so this stops short of the deepest one without watching the depth.
    if (next_.depth < allowed.deepest()) {
      const std::size_t layers_between = allowed.deepest() - next_.depth - 1;
      stop = (std::min)(stop, next_.layer_end + std::min<std::size_t>(layers_between, steps));
    }
    return {stop, allowed.capacity(next_.depth + 1)};
  }

  start_list<Start> starts_;
  Neighbors neighbors_;
  ledger_holder<State, Store> ledger_;
  history past_;
  std::size_t starts_admitted_ = 0;
  cursor next_;
  bool found_midway_ = false;
};

}  // namespace bfspath::detail
