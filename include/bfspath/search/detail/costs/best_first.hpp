#pragma once

// The one best-first search: Dijkstra's algorithm, and with a bound A* (Hart, Nilsson and Raphael,
// 1968). A state gets its number when it is first offered. Its cost is kept by that number, and the
// queue holds only `{key, number}`, where key = cost + bound. `step` settles one state and expands
// it, so the caller may stop anywhere and go on later.
//
// At first no state is expanded twice: a cheaper offer for one that has been is put aside. If there
// are any when the goal is reached, the path shows whether the bound overestimates, and if it does,
// that is the answer. Otherwise those offers are taken up, and from then on states are reopened.
//
// A user's store cannot reopen a state, so there the search starts again, in the order of cost.

#include <algorithm>
#include <any>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/costs/move_batch.hpp"
#include "bfspath/search/detail/costs/pricing.hpp"
#include "bfspath/search/detail/costs/waiting_list.hpp"
#include "bfspath/search/detail/trail.hpp"
#include "bfspath/store/detail/ledger_holder.hpp"

namespace bfspath::detail {

template <class Start, class Store, pricing<state_of<Start>> Prices>
class old_best_first {
  using State = state_of<Start>;
  using Ledger = ledger_for<State, Store>;
  using Waiting = waiting_list<Ledger>;
  static constexpr bool guided = guided_pricing<Prices, State>;

 public:
  old_best_first(Start start, Prices prices, Store store)
      : starts_(detail::list_starts(std::move(start))),
        prices_(std::move(prices)),
        ledger_(std::forward<Store>(store)) {
    find_waiting_list();
    restart();
  }

  /// Steps until there is a reason to stop. States whose keys are above `cap` are left waiting.
  /// `settled(number)` is told of each.
  template <class Goal, class Settled = discard>
  search_status run(Goal& goal, budget& allowed, std::uint64_t cap = no_cost,
                    Settled settled = {}) {
    stop_reason end = resume(goal, allowed, cap);
    while (!end) end = step(goal, allowed, settled);
    return *end;
  }

  /// Comes before the first step, and again after each stop.
  template <class Goal>
  stop_reason resume(const Goal& goal, const budget& allowed, std::uint64_t cap = no_cost) {
    find_waiting_list();
    capacity_ = allowed.capacity(0);
    // Rounding may put the key of a state above the cost of the path that it lies on.
    cap_ = guided && cap != no_cost ? cap + Prices::rounding : cap;
    const bool was_refused = static_cast<bool>(end_);
    end_ = detail::fits(goal, ledger()) ? stop_reason() : search_status::invalid_input;
    if (was_refused) weigh_batch();
    offer_starts();
    return end_;
  }

  /// Takes one entry from the queue. If its state is new, tests it and expands it.
  template <class Goal, class Settled>
  BFSPATH_DETAIL_INLINE stop_reason step(Goal& goal, budget& allowed, Settled& settled) {
    if (current_ == nowhere) {
      if (!may_put_off_batch()) weigh_batch();
      if (end_) return end_;
      if (waiting().queue.size() == 0) return ran_out();
      const taking taken = waiting().template take<guided>(ledger(), cap_, capacity_, current_);
      if (taken == taking::out_of_date) return {};
      if (taken == taking::no_room) return search_status::limit_reached;
      if (taken == taking::over_cap) return confirm(search_status::limit_reached);
      if constexpr (requires { Prices::depth_of(0); }) {
        if (Prices::depth_of(cost_of(current_)) > allowed.deepest())
          return search_status::limit_reached;
      }
      settled(current_);
      if (detail::meets(goal, ledger(), ledger().at(current_)))
        return confirm(search_status::found);
    }
    if (const stop_reason end = allowed.poll(stats())) return end;
    expand();
    return end_;
  }

  stop_reason weigh_put_off_moves() {
    weigh_batch();
    return end_;
  }

  /// After this has been moved or copied, comes before all else. `resume` does it.
  void find_waiting_list() { waiting_ = &detail::scratch_as<Waiting>(ledger_.scratch(spare_)); }

  [[nodiscard]] Ledger& ledger() const { return *ledger_; }
  [[nodiscard]] bool is_current() const { return ledger_.is_current(); }
  [[nodiscard]] search_stats stats() const { return {ledger().size(), expanded_}; }
  Prices& prices() { return prices_; }
  /// The state that has been settled and not yet expanded, which after `found` is the goal.
  [[nodiscard]] std::size_t current() const { return current_; }
  /// After `found`: lets the search go on, without expanding the goal.
  void pass_current() { current_ = nowhere; }
  [[nodiscard]] std::uint64_t cost_of(std::size_t number) const {
    return waiting().cost_of(number);
  }

  /// Less than `cost_of` while a reopened ancestor has yet to pass its gain on.
  std::uint64_t cost_of_path(std::size_t last) {
    std::uint64_t rest = 0;
    if constexpr (guided && relinking_ledger<Ledger>) {
      for (const std::size_t top = earliest_waiting(last); top != nowhere && last != top;) {
        const std::size_t child = std::exchange(last, ledger().parent_of(last));
        std::uint64_t least = no_cost;
        prices_.for_each_move(State(ledger().at(last)), [&](const State& next, std::uint64_t step) {
          if (ledger().number_of(next) == child) least = (std::min)(least, step);
          return true;
        });
        rest = Prices::sum(rest, least);
      }
    }
    return Prices::sum(cost_of(last), rest);
  }

  [[nodiscard]] result<State> outcome(search_status status) const {
    if (status != search_status::found) return {status, {}, stats()};
    return {status, detail::old_path_by_parents(ledger(), current_), stats()};
  }

  /// Hands the store on to a result. One that is owned has no more use for the queue.
  [[nodiscard]] ledger_holder<State, Store> release_ledger() && {
    if constexpr (!std::is_reference_v<Store>) ledger_.scratch(spare_).reset();
    return std::move(ledger_);
  }

 private:
  static constexpr bool batches = light_state<State> && relinking_ledger<Ledger>;
  static constexpr std::size_t worth_weighing = 56;

  /// Gives the key of a state.
  struct ranking {
    static constexpr std::uint64_t rounding = Prices::rounding;
    old_best_first* search;

    BFSPATH_DETAIL_INLINE std::uint64_t operator()([[maybe_unused]] const State& state,
                                                   std::uint64_t cost) const {
      if constexpr (guided) {
        const std::uint64_t key = search->prices_.estimate(state, cost);
        if (!relinking_ledger<Ledger> && key <= search->ceiling_ && search->has_restarted_)
          return cost;
        const std::uint64_t level = search->waiting().queue.level();
        return level - key <= rounding ? level : key;
      } else {
        return cost;
      }
    }
  };

  [[nodiscard]] Waiting& waiting() const { return *waiting_; }

  void restart() {
    ledger_.clear();
    waiting().clear();
    batch_.clear();
    starts_offered_ = 0;
    current_ = nowhere;
  }

  void offer_starts() {
    while (!end_ && starts_offered_ < starts_.size()) {
      offer_slowly(starts_[starts_offered_], 0, nowhere);
      starts_offered_ += end_ ? 0U : 1U;
    }
  }

  /// If a move is refused, the state stays current, and is expanded again when there is room.
  BFSPATH_DETAIL_INLINE void expand() {
    const std::conditional_t<light_state<State>, State, const State&> state = ledger().at(current_);
    cost_ = cost_of(current_);
    const auto add = [this]<class Next>(Next&& next,
                                        std::uint64_t step) BFSPATH_DETAIL_INLINE_LAMBDA {
      if constexpr (batches) {
        return batch_.add(next, Prices::sum(cost_, step), current_) || this->make_room();
      } else {
        if (!end_) this->offer(std::forward<Next>(next), Prices::sum(cost_, step), current_);
        return !end_;
      }
    };
    if (!prices_.for_each_move(state, add)) end_ = search_status::invalid_input;
    if (end_) return;
    ++expanded_;
    current_ = nowhere;
  }

  /// Moves may wait while none of them could come before the next state. The reads for several
  /// states then overlap.
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool may_put_off_batch() const {
    return batches && !guided && batch_.size() < worth_weighing &&
           batch_.is_none_below(waiting().queue.next_key_at_most());
  }

  BFSPATH_DETAIL_NOINLINE bool make_room() {
    if (!end_) weigh_batch();
    if (end_) batch_.drop_newest();
    return !end_;
  }

  /// If a move is refused, the batch stays.
  BFSPATH_DETAIL_NOINLINE void weigh_batch() {
    Ledger& known = ledger();
    Waiting& list = waiting();
    if constexpr (batches) {
      known.index_all();
      // Adding 1 takes `no_cost` round to 0, so that it is not lost.
      const auto may_gain = [&](const State& next, std::uint64_t cost)
                                BFSPATH_DETAIL_INLINE_LAMBDA {
                                  return cost + 1 <= list.cost_of(known.quick_number_of(next));
                                };
      for (std::size_t first = 0; first < batch_.size() && !end_; first += 64) {
        for (std::uint64_t left = batch_.sift(first, may_gain); left != 0 && !end_;
             left &= left - 1) {
          const auto& move = batch_[first + static_cast<std::size_t>(std::countr_zero(left))];
          offer(move.state, move.cost, move.from);
        }
        if (first + 64 < batch_.size()) known.index_all();
      }
      if (!end_) batch_.clear();
    }
    list.sweep(known.size() - (std::min)(expanded_, known.size()) + expanded_ / 16);
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE void offer(Next&& next, std::uint64_t cost, std::size_t from) {
    const admission outcome =
        cost == no_cost ? admission::invalid
                        : waiting().template offer<guided>(ledger(), std::forward<Next>(next), cost,
                                                           from, capacity_, ranking{this});
    if (outcome == admission::full) end_ = search_status::limit_reached;
    if (outcome == admission::invalid) [[unlikely]] {
      // A state that the store has no place for does no harm beyond the cap.
      if (cost <= cap_ || cost == no_cost) end_ = search_status::invalid_input;
      has_left_out_ = true;
    }
  }

  BFSPATH_DETAIL_NOINLINE void offer_slowly(const State& next, std::uint64_t cost,
                                            std::size_t from) {
    offer(next, cost, from);
  }

  [[nodiscard]] search_status ran_out() const {
    return has_left_out_ ? search_status::limit_reached : search_status::unreachable;
  }

  /// The search has come to the goal, or to the cap. Empty if it cannot be sure of that yet.
  BFSPATH_DETAIL_NOINLINE stop_reason confirm(search_status status) {
    if constexpr (guided) {
      const bool is_found = status == search_status::found;
      if (waiting().is_in_doubt() && !has_restarted_ && !(is_found && path_shows_overestimate())) {
        begin_reopening();
        return end_;
      }
      if (is_found && take_waiting_ancestor()) return {};
    }
    return status;
  }

  bool path_shows_overestimate() {
    const std::uint64_t most = cost_of(current_) + Prices::rounding;
    for (std::size_t at = current_; at != nowhere; at = ledger().parent_of(at)) {
      if (prices_.estimate(ledger().at(at), cost_of(at)) > most) return true;
    }
    return false;
  }

  void begin_reopening() {
    if constexpr (relinking_ledger<Ledger>) {
      if (current_ != nowhere) queue_current_again();
      for (const costed_move<State>& move : waiting().begin_reopening())
        offer_slowly(move.state, move.cost, widen(move.from));
    } else {
      ceiling_ = current_ == nowhere ? no_cost : cost_of(current_) + Prices::rounding;
      has_restarted_ = true;
      restart();
      offer_starts();
    }
  }

  /// Among a state and its ancestors.
  [[nodiscard]] std::size_t earliest_waiting(std::size_t last) const {
    std::size_t earliest = nowhere;
    for (; last != nowhere; last = ledger().parent_of(last)) {
      if (!waiting().is_closed(last)) earliest = last;
    }
    return earliest;
  }

  /// An ancestor that was reopened must pass its gain on, or the goal's cost is not its path's.
  bool take_waiting_ancestor() {
    if constexpr (relinking_ledger<Ledger>) {
      const std::size_t earliest = earliest_waiting(current_);
      if (earliest == nowhere) return false;
      queue_current_again();
      waiting().close(current_ = earliest);
    }
    return relinking_ledger<Ledger>;
  }

  void queue_current_again() {
    const std::size_t goal = std::exchange(current_, nowhere);
    waiting().template enqueue<guided>(goal, ranking{this}(ledger().at(goal), cost_of(goal)));
  }

  start_list<Start> starts_;
  Prices prices_;
  ledger_holder<State, Store> ledger_;
  std::any spare_;  // Holds the waiting list where the store cannot.
  Waiting* waiting_ = nullptr;
  move_batch<State> batch_;
  std::uint64_t cost_ = 0;  // Of the state that is being expanded.
  std::size_t starts_offered_ = 0;
  std::size_t current_ = nowhere;
  std::size_t expanded_ = 0;
  std::size_t capacity_ = 0;
  std::uint64_t cap_ = no_cost;
  stop_reason end_;  // Why a move was refused.
  bool has_left_out_ = false;
  bool has_restarted_ = false;
  std::uint64_t ceiling_ = 0;  // After a restart, a state whose key is higher cannot be of use.
};

}  // namespace bfspath::detail
