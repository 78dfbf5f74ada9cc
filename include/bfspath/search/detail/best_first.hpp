#pragma once

// The one best-first loop. A store cannot change its mind about a predecessor, so a state waits in
// a queue, and is recorded only when it leaves as the cheapest there. An offer joins the queue only
// if it beats the best before it, and those that it beat are swept out when they outnumber the
// rest.
//
// With a bound, states are taken by cost plus bound. That is exact as long as the sum never falls
// along a move. Where it is seen to, the path found only caps the cost, and a second pass in the
// order of cost alone, over the states whose sum fits under that cap, settles it.

#include <algorithm>
#include <any>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/best_costs.hpp"
#include "bfspath/search/detail/move_batch.hpp"
#include "bfspath/search/detail/pricing.hpp"
#include "bfspath/search/detail/radix_queue.hpp"
#include "bfspath/search/detail/trail.hpp"
#include "bfspath/search/detail/turn.hpp"
#include "bfspath/store/detail/ledger_holder.hpp"

namespace bfspath::detail {

/// Whether the states that wait count in `discovered` and towards `max_states`.
enum class waiting_states { uncounted, counted };

template <class Start, class Store, pricing<state_of<Start>> Prices,
          waiting_states Waiting = waiting_states::uncounted>
class best_first {
  using State = state_of<Start>;
  using Ledger = ledger_for<State, Store>;
  static constexpr bool guided = guided_pricing<Prices, State>;
  static constexpr bool keeps_costs = indexing_ledger<Ledger> || hashing_ledger<Ledger>;
  static_assert(cost_table<best_costs<Ledger>, Ledger>);

 public:
  best_first(Start start, Prices prices, Store store)
      : starts_(detail::list_starts(std::move(start))),
        prices_(std::move(prices)),
        ledger_(std::forward<Store>(store)) {}

  /// Leaves out what costs more than `cap`. `settled(cost)` is told of each state recorded.
  template <class Goal, class Settled = discard>
  search_status run(Goal& goal, budget& allowed, std::uint64_t cap = no_cost,
                    Settled settled = {}) {
    work_ = &detail::scratch_as<workspace>(ledger_.scratch(spare_));
    cap_ = (std::min)(cap, no_cost - 1);
    search_status status = pass(goal, allowed, settled);
    if constexpr (guided) {
      if (needs_second_pass(status)) {
        if (status == search_status::found) cap_ = (std::max)(cost_, level_);
        by_cost_alone_ = true;
        status = pass(goal, allowed, settled);
      }
    }
    const bool in_doubt = status == search_status::unreachable && has_left_out_;
    return in_doubt ? look_for_left_out(allowed) : status;
  }

  /// After `found`: records the other states that cost up to `slack` more, and gives the positions
  /// of the goals.
  template <class Goal, class Settled>
  std::vector<std::size_t> find_equal_goals(Goal& goal, Settled settled, std::uint64_t slack) {
    std::vector<std::size_t> goals{ledger().size() - 1};
    no_goal none;
    while (work_->queue.size() > 0) {
      offer next = work_->queue.pop();
      if (next.key - level_ > slack) break;
      const std::size_t position = ledger().size();
      detail::admit(ledger(), none, std::move(next.state), next.origin(), SIZE_MAX);
      if (ledger().size() == position) continue;
      settled(next.key);
      // A user's store holds one state for a goal state, and that has been found.
      if constexpr (!is_state_goal<Goal> || linking_ledger<Ledger>) {
        if (detail::meets(goal, ledger(), ledger().at(position))) goals.push_back(position);
      }
    }
    return goals;
  }

  [[nodiscard]] Ledger& ledger() const { return *ledger_; }
  [[nodiscard]] const Prices& prices() const { return prices_; }
  /// Hands the store and the moves on to a result.
  [[nodiscard]] std::pair<ledger_holder<State, Store>, Prices> release() && {
    return {std::move(ledger_), std::move(prices_)};
  }
  [[nodiscard]] search_stats stats() const {
    return {counts_offers ? offered_ : ledger().size(), expanded_};
  }
  /// Of the last state recorded, which after `found` is the goal.
  [[nodiscard]] std::uint64_t cost() const { return cost_; }

  [[nodiscard]] result<State> outcome(search_status status) const {
    if (status != search_status::found) return {status, {}, stats()};
    // The length is not known, so the path is gathered where there may be room from last time.
    std::vector<State>& trail = work_->trail;
    trail.clear();
    if (!detail::append_trail<State>(ledger(), ledger().at(ledger().size() - 1), trail)) {
      return {search_status::invalid_input, {}, stats()};
    }
    return {status,
            {std::make_move_iterator(trail.rbegin()), std::make_move_iterator(trail.rend())},
            stats()};
  }

 private:
  static constexpr bool counts_offers = keeps_costs && Waiting == waiting_states::counted;
  /// A sweep visits every bucket, which is not worth it for fewer.
  static constexpr std::size_t fewest_to_sweep = 1024;

  struct cost_in_key {
    explicit cost_in_key(std::uint64_t /*cost*/) {}
  };

  struct offer {
    std::uint64_t key;
    State state;
    std::conditional_t<keeps_costs, std::uint32_t, std::size_t> from;  ///< Position plus one.
    [[no_unique_address]] std::conditional_t<guided, std::uint64_t, cost_in_key> own_cost;

    [[nodiscard]] std::size_t origin() const { return std::size_t{from} - 1; }
    [[nodiscard]] std::uint64_t cost() const {
      if constexpr (guided) {
        return own_cost;
      } else {
        return key;
      }
    }
  };

  struct workspace {
    best_costs<Ledger> costs;
    typename Prices::template queue<offer> queue;
    std::vector<State> trail;
  };

  template <class Goal, class Settled>
  search_status pass(Goal& goal, budget& allowed, Settled& settled) {
    begin_pass(goal, allowed);
    Ledger& known = ledger();
    auto& queue = work_->queue;
    while (!end_ && queue.size() > 0) {
      offer next = queue.pop();
      const std::size_t position = known.size();
      stop_reason end = detail::admit(known, goal, std::move(next.state), next.origin(),
                                      allowed.capacity(Prices::depth_of(next.cost())));
      if (known.size() > position) {
        level_ = next.key;
        settled(cost_ = next.cost());
        if (!end) end = allowed.poll(stats());
        if (!end) expand(next, position);
      }
      // The order of equals is free, so their moves may wait for each other.
      if (end || guided || !queue.has_more_at(next.key)) offer_batch();
      if (end && end_ != search_status::invalid_input) end_ = end;
    }
    return end_ ? *end_ : search_status::unreachable;
  }

  template <class Goal>
  void begin_pass(const Goal& goal, const budget& allowed) {
    ledger_.clear();
    work_->costs.reset(ledger());
    work_->queue.clear();
    batch_.clear();
    level_ = offered_ = 0;
    capacity_ = allowed.capacity(0);
    end_ = detail::fits(goal, ledger()) ? stop_reason() : search_status::invalid_input;
    for (const State& start : starts_) {
      if (!ledger().accepts(start)) end_ = search_status::invalid_input;
      if (!end_) consider(ledger(), *work_, start, 0, nowhere);
    }
  }

  /// A light state's moves are only copied into a batch, which keeps the user's function small.
  BFSPATH_DETAIL_INLINE void expand(const offer& taken, std::size_t position) {
    ++expanded_;
    expanding_ = position;
    bool all_kept = true;
    if constexpr (light_state<State>) {
      all_kept = prices_.for_each_move(
          taken.state, [this](const State& next, std::uint64_t step) BFSPATH_DETAIL_INLINE_LAMBDA {
            return batch_.add(next, step, expanding_) || offer_batch();
          });
    } else {
      all_kept = prices_.for_each_move(ledger().at(position),
                                       [this]<class Next>(Next&& next, std::uint64_t step) {
                                         if (!end_)
                                           consider(ledger(), *work_, std::forward<Next>(next),
                                                    Prices::sum(cost_, step), expanding_);
                                         return !end_;
                                       });
    }
    if (!all_kept) end_ = search_status::invalid_input;
  }

  /// All moves of a batch are out of states of one cost. False once the search has ended.
  BFSPATH_DETAIL_NOINLINE bool offer_batch() {
    Ledger& known = ledger();
    workspace& work = *work_;
    if constexpr (light_state<State>) {
      for (std::uint64_t left = promising(known, work); left != 0 && !end_; left &= left - 1) {
        const auto& move = batch_[static_cast<std::size_t>(std::countr_zero(left))];
        consider(known, work, move.state, Prices::sum(cost_, move.step), move.from);
      }
    }
    if (keeps_costs && work.queue.size() + 2 * known.size() > 2 * offered_ + fewest_to_sweep)
      sweep();
    return !end_;
  }

  /// Empties the batch, and gives a bit for each move that is not plainly beaten. Most are, in no
  /// pattern that a branch could follow.
  BFSPATH_DETAIL_INLINE std::uint64_t promising(Ledger& known, workspace& work) {
    const std::uint64_t cost = cost_;
    return batch_.sift([&](const auto& move) BFSPATH_DETAIL_INLINE_LAMBDA {
      // Adding 1 takes `no_cost` round to 0, so that it is not lost.
      return Prices::sum(cost, move.step) + 1 <= work.costs.peek(known, move.state);
    });
  }

  /// Queues a state, unless it has been offered for as little.
  template <class Next>
  BFSPATH_DETAIL_INLINE void consider(Ledger& known, workspace& work, Next&& next,
                                      std::uint64_t cost, std::size_t from) {
    if (cost > cap_) [[unlikely]] {
      if (cost == no_cost) end_ = search_status::invalid_input;
      has_left_out_ = true;
      return;
    }
    std::uint64_t* const best = work.costs.slot(known, next);
    if (best != nullptr && *best <= cost) return;
    std::uint64_t key = cost;
    if constexpr (guided) {
      const std::uint64_t estimate = prices_.estimate(next, cost);
      if (estimate > cap_ && estimate - cap_ > Prices::rounding) {
        has_left_out_ = true;
        return;
      }
      if (!by_cost_alone_) key = key_for(estimate);
    }
    if (best == nullptr && known.contains(next)) return;
    offered_ += static_cast<std::size_t>(best == nullptr || std::exchange(*best, cost) == no_cost);
    if (counts_offers && offered_ > capacity_) [[unlikely]] {
      offered_ = capacity_;
      end_ = search_status::limit_reached;
      return;
    }
    work.queue.push({key, std::forward<Next>(next), static_cast<decltype(offer::from)>(from + 1),
                     decltype(offer::own_cost){cost}});
  }

  [[nodiscard]] bool needs_second_pass(search_status status) const {
    if (status == search_status::found) return cost_ > proven_;
    return status == search_status::unreachable && has_left_out_ && proven_ != no_cost;
  }

  std::uint64_t key_for(std::uint64_t estimate) {
    if (estimate >= level_) return estimate;
    if (level_ - estimate > Prices::rounding) proven_ = (std::min)(proven_, level_);
    return level_;
  }

  void sweep() {
    work_->queue.erase_if([&](const offer& waiting) {
      const std::uint64_t* const best = work_->costs.slot(ledger(), waiting.state);
      return best != nullptr && *best < waiting.cost();
    });
  }

  /// A state that was left out once may have been reached more cheaply since. Only if all were is
  /// running out a proof. The newest states are the likeliest to show one that was not.
  search_status look_for_left_out(budget& allowed) {
    const auto is_missing = [&](const State& state) { return !ledger().contains(state); };
    bool missing = std::any_of(starts_.begin(), starts_.end(), is_missing);
    for (std::size_t position = ledger().size(); !missing && position-- > 0; ++expanded_) {
      if (const stop_reason end = allowed.poll(stats())) return *end;
      prices_.for_each_move(ledger().at(position), [&](const State& next, std::uint64_t) {
        return !(missing = missing || is_missing(next));
      });
    }
    return missing ? search_status::limit_reached : search_status::unreachable;
  }

  start_list<Start> starts_;
  Prices prices_;
  ledger_holder<State, Store> ledger_;
  std::any spare_;
  workspace* work_ = nullptr;
  move_batch<State> batch_;
  std::size_t expanding_ = 0;
  stop_reason end_;
  std::size_t capacity_ = 0;
  std::uint64_t cap_ = no_cost;
  std::uint64_t cost_ = 0;
  std::uint64_t level_ = 0;         // The last key taken.
  std::uint64_t proven_ = no_cost;  // The level at which an estimate first fell.
  std::size_t offered_ = 0;         // Distinct states.
  std::size_t expanded_ = 0;
  bool has_left_out_ = false;
  bool by_cost_alone_ = false;
};

}  // namespace bfspath::detail
