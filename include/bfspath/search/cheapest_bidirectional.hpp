#pragma once

// Dijkstra's algorithm from both ends (Nicholson, 1966). A side's level is the cost of the last
// state that it settled. Each state that is settled is looked up on the other side, and the sides
// take turns until their levels add up to the cheapest such meeting. On any path that is cheaper
// still, the first state at the forward level or beyond has been offered to the forward side and
// settled by the backward one. So one look at the states that wait makes the answer exact.
//
// All that rests on the second function being the reverse of the first, so a sample of the moves
// is run backwards, and the path is replayed.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/bidirectional.hpp"
#include "bfspath/search/cheapest.hpp"
#include "bfspath/search/detail/costs/best_first.hpp"

namespace bfspath {
namespace detail {

/// An adapter's own reverse needs no check.
enum class reverse_moves { checked, exact };

template <cost_type Cost, reverse_moves Reverse, class Forward, class Backward>
class two_ended_best_first {
  using Ledger = std::remove_reference_t<decltype(std::declval<Forward>().ledger())>;
  using State = state_in<Ledger>;
  using keys = cost_keys<Cost>;
  static constexpr bool is_checked = Reverse == reverse_moves::checked;

 public:
  two_ended_best_first(Forward& forward, Backward& backward, const cost_limits& limit)
      : forward_(forward), backward_(backward), allowed_(limit) {
    cap_ = cap_of<Cost>(limit, allowed_);
    if (limit.max_cost) enough_ = keys::sum(cap_, keys::rounding + 1);
  }

  cheapest_result<State, Cost> run() {
    const search_status status = find_meeting();
    return status == search_status::found ? join() : failure(status);
  }

 private:
  /// A turn settles this share of what its side has expanded, up to `longest_turn`.
  static constexpr std::size_t turn_share = 8;
  static constexpr std::size_t longest_turn = 16;
  /// Of the states expanded, one in so many has its moves checked, and the first few.
  static constexpr std::size_t checked_share = 256;
  static constexpr std::size_t first_checked = 4;
  /// How many more states a function that serves both ways is given to show a one-way move.
  static constexpr std::size_t further_look = 1024;

  struct meeting {
    std::uint64_t cost = no_cost;
    std::size_t ahead = nowhere, behind = nowhere;  ///< The state's number on each side.
  };

  [[nodiscard]] search_stats stats() const { return sum(forward_.stats(), backward_.stats()); }
  [[nodiscard]] cheapest_result<State, Cost> failure(search_status status) const {
    return {{status, {}, stats()}};
  }

  search_status find_meeting() {
    if (const stop_reason end = resume(forward_, backward_)) return *end;
    if (const stop_reason end = resume(backward_, forward_)) return *end;
    search_status end = search_status::found;
    bool forwards = true;
    while (end == search_status::found && !is_far_enough()) {
      // The starts come first, since no move need lead back to one.
      forwards = level_ahead_ == 0 || goes_first(forward_.stats(), backward_.stats());
      if (is_checked && !checks_pass(forwards)) return search_status::invalid_input;
      end = forwards ? take_turn<true>(forward_, backward_) : take_turn<false>(backward_, forward_);
    }
    if (end != search_status::found && end != search_status::unreachable) return end;
    if (const stop_reason refused = meet_waiting_states()) return *refused;
    if (is_checked && has_equal_states()) return search_status::invalid_input;
    if (best_.cost != no_cost) return search_status::found;
    if (end == search_status::found) return search_status::limit_reached;
    if (has_met_) return search_status::invalid_input;  // The sum overflowed.
    return !is_checked || forwards || is_cut_off() ? end : search_status::invalid_input;
  }

  /// Within what `other` has left of the limits.
  stop_reason resume(auto& side, const auto& other) {
    allowed_.share_with(other.stats());
    return side.resume(no_goal(), allowed_);
  }

  [[nodiscard]] bool is_far_enough() const {
    return enough_ != no_cost && keys::sum(level_ahead_, level_behind_) >= enough_;
  }

  /// Says `found` if the side can go on.
  template <bool Forwards>
  search_status take_turn(auto& side, const auto& other) {
    std::size_t left = (std::min)(1 + side.stats().expanded / turn_share, longest_turn);
    auto is_over = [&](const State& state) {
      const std::size_t here = side.current();
      (Forwards ? level_ahead_ : level_behind_) = side.cost_of(here);
      const std::size_t there = other.ledger().number_of(state);
      if (there != nowhere) meet(Forwards ? here : there, Forwards ? there : here);
      return --left == 0 || is_far_enough();
    };
    allowed_.share_with(other.stats());
    return side.run(is_over, allowed_);
  }

  void meet(std::size_t ahead, std::size_t behind) {
    const std::uint64_t cost = keys::sum(forward_.cost_of(ahead), backward_.cost_of(behind));
    has_met_ = true;
    if (cost < best_.cost) best_ = {cost, ahead, behind};
    enough_ = (std::min)(enough_, cost);
  }

  stop_reason meet_waiting_states() {
    if (const stop_reason end = resume(forward_, backward_)) return end;
    if (const stop_reason end = forward_.weigh_put_off_moves()) return end;
    for (std::size_t ahead = 0; ahead < forward_.ledger().size(); ++ahead) {
      if (forward_.cost_of(ahead) < level_ahead_) continue;
      const std::size_t behind = backward_.ledger().number_of(forward_.ledger().at(ahead));
      if (behind != nowhere) meet(ahead, behind);
    }
    return {};
  }

  bool checks_pass(bool forwards) {
    if (stats().discovered > 2 * compared_) {
      compared_ = stats().discovered;
      if (has_equal_states()) return false;
    }
    if (!forwards || forward_.current() == nowhere ||
        checked_ >= first_checked + forward_.stats().expanded / checked_share)
      return true;
    ++checked_;
    return can_undo_moves(forward_.current());
  }

  /// The two sides would pass each other by.
  [[nodiscard]] bool has_equal_states() const {
    if constexpr (std::same_as<Ledger&, decltype(backward_.ledger())>) {
      return equal_states<Ledger>(forward_.ledger(), backward_.ledger()).has_merged();
    } else {
      return false;
    }
  }

  /// Whether each move from a state has a reverse that is no dearer.
  bool can_undo_moves(std::size_t number) {
    if (forward_.ledger().parent_of(number) == nowhere) return true;
    const State from = forward_.ledger().at(number);
    bool undone = true;
    forward_.prices().for_each_move(from, [&](const State& next, std::uint64_t step) {
      const std::uint64_t back = cheapest_move(backward_, next, from, forward_.ledger()).second;
      return undone = undone && (back <= step || is_near(back, step));
    });
    return undone;
  }

  /// That the backward side has run out is a proof only if it knows every move.
  bool is_cut_off() {
    for (std::size_t number = 0; number < forward_.ledger().size(); ++number) {
      if (forward_.cost_of(number) >= level_ahead_ && !can_undo_moves(number)) return false;
    }
    if constexpr (std::same_as<decltype(forward_.prices()), decltype(backward_.prices())>) {
      const std::size_t most = 2 * forward_.stats().expanded + further_look;
      search_status end = search_status::found;
      while (end == search_status::found && !is_far_enough() && forward_.stats().expanded < most)
        end = take_turn<true>(forward_, backward_);
    }
    return !has_met_;
  }

  static bool is_near(std::uint64_t a, std::uint64_t b) {
    return (std::max)(a, b) - (std::min)(a, b) <= keys::rounding;
  }

  /// The successor of `from` that `judge` takes for `to`, and the least cost of such a move.
  static auto cheapest_move(auto& side, const State& from, const State& to, const auto& judge) {
    std::pair<std::optional<State>, std::uint64_t> least{std::nullopt, no_cost};
    side.prices().for_each_move(from, [&](const State& next, std::uint64_t step) {
      if (step < least.second && judge.is_same(next, to)) {
        least.first.emplace(next);
        least.second = step;
      }
      return true;
    });
    return least;
  }

  /// The backward half is played forwards. That also adds up floating costs in the path's order,
  /// and where a store merges states, gives those that the moves really lead to.
  cheapest_result<State, Cost> join() {
    const auto& back = backward_.ledger();
    std::vector<State> path = detail::old_path_by_parents(forward_.ledger(), best_.ahead);
    std::uint64_t cost = forward_.cost_of(best_.ahead);
    for (std::size_t at = best_.behind; back.parent_of(at) != nowhere; at = back.parent_of(at)) {
      const std::size_t onward = back.parent_of(at);
      auto [next, step] = cheapest_move(forward_, path.back(), back.at(onward), back);
      cost = keys::sum(cost, step);
      if (!next || cost == no_cost ||
          !is_near(keys::sum(backward_.cost_of(onward), step), backward_.cost_of(at)))
        return failure(search_status::invalid_input);
      path.push_back(std::move(*next));
    }
    if (cost > cap_) return failure(search_status::limit_reached);
    return {{search_status::found, std::move(path), stats()}, keys::cost_of(cost)};
  }

  Forward& forward_;
  Backward& backward_;
  budget allowed_;
  meeting best_;
  bool has_met_ = false;
  std::uint64_t cap_ = no_cost;
  std::uint64_t enough_ = no_cost;  // No path of this cost or more is of use.
  std::uint64_t level_ahead_ = 0;
  std::uint64_t level_behind_ = 0;
  std::size_t checked_ = 0;
  std::size_t compared_ = 64;
};

template <cost_type Cost, reverse_moves Reverse, class Forward, class Backward>
auto cheapest_between(Forward& forward, Backward& backward, const cost_limits& limit) {
  return two_ended_best_first<Cost, Reverse, Forward, Backward>(forward, backward, limit).run();
}

}  // namespace detail

/// A cheapest path, searched from both ends. `reverse_neighbors` gives the states that lead to a
/// state, with the costs of those moves. The stores must be two objects, and the limits count both
/// sides together.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse,
          predecessor_store<detail::state_of<Start>> Store,
          predecessor_store<detail::state_of<Start>> ReverseStore>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path_bidirectional(
    Start start, Neighbors neighbors, Target target, Reverse reverse_neighbors, Store&& store,
    ReverseStore&& reverse_store, const cost_limits& limit = {}) {
  using State = detail::state_of<Start>;
  static_assert(detail::relinking_ledger<detail::ledger_for<State, Store&>> &&
                    detail::relinking_ledger<detail::ledger_for<State, ReverseStore&>>,
                "bfspath: each side must look up the costs of the other, which a map_store or a "
                "store of your own cannot do. Use a hash_store or a dense_store, or cheapest_path");
  if constexpr (std::same_as<Store&, ReverseStore&>) {
    if (std::addressof(store) == std::addressof(reverse_store))
      return {{search_status::invalid_input}};
  }
  detail::old_best_first<Start, Store&, detail::old_costed_moves<Cost, Neighbors>> forward(
      std::move(start), {std::move(neighbors)}, store);
  const auto search_back_from = [&]<class End>(End end) {
    detail::old_best_first<End, ReverseStore&, detail::old_costed_moves<Cost, Reverse>> backward(
        std::move(end), {std::move(reverse_neighbors)}, reverse_store);
    return detail::cheapest_between<Cost, detail::reverse_moves::checked>(forward, backward, limit);
  };
  if constexpr (std::same_as<Target, detail::start_set<State>>) {
    return search_back_from(std::move(target));
  } else {
    auto goal = detail::make_goal<State>(std::move(target));
    if (!goal.representable) return {{search_status::invalid_input}};
    return search_back_from(std::move(goal.state));
  }
}

template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::target_of<detail::state_of<Start>> Target = detail::state_of<Start>,
          detail::neighbors_of<detail::state_of<Start>> Reverse>
cheapest_result<detail::state_of<Start>, Cost> cheapest_path_bidirectional(
    Start start, Neighbors neighbors, Target target, Reverse reverse_neighbors,
    const cost_limits& limit = {}) {
  using Store = hash_store<detail::state_of<Start>>;
  return bfspath::cheapest_path_bidirectional<Cost>(std::move(start), std::move(neighbors),
                                                    std::move(target), std::move(reverse_neighbors),
                                                    Store(), Store(), limit);
}

}  // namespace bfspath
