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
#include "bfspath/search/detail/radix_queue.hpp"
#include "bfspath/search/detail/trail.hpp"
#include "bfspath/search/detail/turn.hpp"
#include "bfspath/store/detail/ledger_holder.hpp"

namespace bfspath::detail {

/// What moves cost. Costs of any type come as 64-bit keys that have the same order.
template <class Prices, class State>
concept pricing = requires(Prices& prices, const State& state, std::uint64_t cost,
                           bool (*visit)(const State&, std::uint64_t)) {
  // Gives each successor with its total cost, or `no_cost` if that is invalid input.
  prices.for_each_move(state, cost, visit);
  // What `max_depth` is compared with.
  { prices.depth_of(cost) } -> std::same_as<std::size_t>;
};

template <class Prices, class State>
concept guided_pricing =
    pricing<Prices, State> && requires(Prices& prices, const State& state, std::uint64_t cost) {
      // No path through `state`, reached at `cost`, is cheaper.
      { prices.estimate(state, cost) } -> std::same_as<std::uint64_t>;
      // By how much rounding alone can make two estimates differ.
      { Prices::rounding } -> std::convertible_to<std::uint64_t>;
    };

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
    std::any& scratch = ledger_.scratch(spare_);
    work_ = std::any_cast<workspace>(&scratch);
    if (work_ == nullptr) work_ = &scratch.emplace<workspace>();
    cap_ = (std::min)(cap, no_cost - 1);
    search_status status = pass(goal, allowed, settled);
    if constexpr (guided) {
      if (needs_second_pass(status)) {
        if (status == search_status::found) cap_ = cost_;
        by_cost_alone_ = true;
        status = pass(goal, allowed, settled);
      }
    }
    const bool in_doubt = status == search_status::unreachable && has_left_out_;
    return in_doubt ? look_for_left_out(allowed) : status;
  }

  /// After `found`: records the other states that cost as much, and gives the positions of the
  /// goals.
  template <class Goal, class Settled>
  std::vector<std::size_t> find_equal_goals(Goal& goal, Settled settled) {
    std::vector<std::size_t> goals{ledger().size() - 1};
    no_goal none;
    while (work_->queue.size() > 0) {
      offer next = work_->queue.pop();
      if (next.key != level_) break;
      const std::size_t position = ledger().size();
      detail::admit(ledger(), none, std::move(next.state), next.origin(), SIZE_MAX);
      if (ledger().size() == position) continue;
      settled(cost_);
      // A user's store holds one state for a goal state, and that has been found.
      if constexpr (!is_state_goal<Goal> || linking_ledger<Ledger>) {
        if (detail::meets(goal, ledger(), ledger().at(position))) goals.push_back(position);
      }
    }
    return goals;
  }

  [[nodiscard]] Ledger& ledger() const { return *ledger_; }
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
    stop_reason end = begin_pass(goal, allowed);
    const std::size_t capacity = allowed.capacity(0);
    while (!end && work_->queue.size() > 0) {
      offer next = work_->queue.pop();
      const std::size_t position = ledger().size();
      end = detail::admit(ledger(), goal, std::move(next.state), next.origin(),
                          allowed.capacity(prices_.depth_of(next.cost())));
      if (ledger().size() == position) continue;
      level_ = next.key;
      settled(cost_ = next.cost());
      if (!end) end = allowed.poll(stats());
      if (end) break;
      if constexpr (light_state<State>) {
        end = expand(next.state, position, capacity);  // NOLINT(bugprone-use-after-move)
      } else {
        end = expand(ledger().at(position), position, capacity);
      }
    }
    return end ? *end : search_status::unreachable;
  }

  template <class Goal>
  stop_reason begin_pass(const Goal& goal, const budget& allowed) {
    ledger_.clear();
    work_->costs.reset(ledger());
    work_->queue.clear();
    level_ = offered_ = 0;
    if (!detail::fits(goal, ledger())) return search_status::invalid_input;
    for (const State& start : starts_) {
      if (!ledger().accepts(start)) return search_status::invalid_input;
      if (const stop_reason end =
              make_offer(ledger(), *work_, start, 0, nowhere, allowed.capacity(0)))
        return end;
    }
    return {};
  }

  BFSPATH_DETAIL_INLINE stop_reason expand(const State& state, std::size_t position,
                                           std::size_t capacity) {
    stop_reason end;
    ++expanded_;
    Ledger& known = ledger();
    workspace& work = *work_;
    prices_.for_each_move(
        state, cost_,
        [&]<class Next>(Next&& next, std::uint64_t cost) BFSPATH_DETAIL_INLINE_LAMBDA {
          end = make_offer(known, work, std::forward<Next>(next), cost, position, capacity);
          return !end;
        });
    if constexpr (keeps_costs) {
      if (work_->queue.size() > 2 * (offered_ - position) + fewest_to_sweep) sweep();
    }
    return end;
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE stop_reason make_offer(Ledger& known, workspace& work, Next&& next,
                                               std::uint64_t cost, std::size_t from,
                                               std::size_t capacity) {
    if (cost > cap_) [[unlikely]] {
      return cost == no_cost ? search_status::invalid_input : leave_out();
    }
    std::uint64_t* const best = work.costs.slot(known, next);
    if (best != nullptr && *best <= cost) return {};
    std::uint64_t key = cost;
    if constexpr (guided) {
      const std::uint64_t estimate = prices_.estimate(next, cost);
      if (estimate > cap_ && estimate - cap_ > Prices::rounding) return leave_out();
      if (!by_cost_alone_) key = key_for(estimate);
    }
    if (best == nullptr ? !known.contains(next) : *best == no_cost) {
      if (counts_offers && offered_ >= capacity) return search_status::limit_reached;
      ++offered_;
    } else if (best == nullptr) {
      return {};
    }
    if (best != nullptr) *best = cost;
    work.queue.push({key, std::forward<Next>(next), static_cast<decltype(offer::from)>(from + 1),
                     decltype(offer::own_cost){cost}});
    return {};
  }

  stop_reason leave_out() {
    has_left_out_ = true;
    return {};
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
      prices_.for_each_move(ledger().at(position), 0, [&](const State& next, std::uint64_t) {
        return !(missing = is_missing(next));
      });
    }
    return missing ? search_status::limit_reached : search_status::unreachable;
  }

  start_list<Start> starts_;
  Prices prices_;
  ledger_holder<State, Store> ledger_;
  std::any spare_;
  workspace* work_ = nullptr;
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
