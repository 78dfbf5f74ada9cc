#pragma once

// Dijkstra's algorithm from both ends (Nicholson, 1966). Whenever a side lowers a state's cost, it
// looks that state up on the other side, and the cheapest such meeting is kept. The search ends
// when the two lowest keys add up to that meeting's cost.

#include <concepts>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/search/detail/best_first/cost_search.hpp"
#include "bfspath/search/detail/two_ended.hpp"

namespace bfspath::detail {

/// One end of the search. It clears the store, and borrows it.
template <cost_type Cost, class Start, class Neighbors, class Store>
struct dijkstra_side {
  using State = state_of<Start>;

  dijkstra_side(Start start, Neighbors neighbors, Store& store)
      : starts(detail::list_starts(std::move(start))),
        moves{std::move(neighbors)},
        handle(store),
        loop(detail::new_loop_on<Cost>(handle)) {}

  start_list<Start> starts;
  costed_moves<Cost, Neighbors> moves;
  store_handle<State, Store&, store_use::ids> handle;
  best_first<table_for<State, Store&, store_use::ids>, Cost> loop;
};

template <cost_type Cost, reverse_moves Reverse, class Forward, class Backward>
class two_ended_dijkstra {
  using State = typename Forward::State;
  using Result = cheapest_result<State, Cost>;
  static constexpr bool is_checked = Reverse == reverse_moves::checked;

 public:
  two_ended_dijkstra(Forward& forward, Backward& backward, const cost_limits& limit)
      : forward_(forward),
        backward_(backward),
        allowed_(limit),
        max_cost_(max_cost_key<Cost>(limit, allowed_)) {}

  Result run() {
    stop_reason end = add_starts<true>(forward_, backward_);
    if (!end) end = add_starts<false>(backward_, forward_);
    if (!end) end = meet_in_middle();
    const bool has_answer = end == search_status::found || end == search_status::unreachable;
    if (is_checked && has_answer && has_equal_states()) end = equal_yet_different;
    return end == search_status::found ? join() : ended<Result>(end, stats());
  }

 private:
  struct meeting {
    cost_key cost = no_key;
    state_id ahead = no_state, behind = no_state;  ///< The state's id on each side.
  };

  [[nodiscard]] search_stats stats() const {
    return sum(forward_.loop.stats(), backward_.loop.stats());
  }

  stop_reason meet_in_middle() {
    auto& ahead = forward_.loop;
    auto& behind = backward_.loop;
    while (ahead.has_open() && behind.has_open()) {
      const cost_key least =
          key_of_sum(cost_of_key<Cost>(ahead.next_key()), cost_of_key<Cost>(behind.next_key()));
      if (least >= best_.cost) return succeeded;
      if (least > max_cost_ && least - max_cost_ > rounding<Cost>) return past_max_cost;
      // The starts come first, since no move need lead back to one.
      const bool forwards = ahead.next_key() == 0 || goes_first(ahead.stats(), behind.stats());
      const stop_reason end =
          forwards ? step<true>(forward_, backward_) : step<false>(backward_, forward_);
      if (end) return end;
    }
    if (best_.cost != no_key) return succeeded;
    if (has_overflowed_) return max_cost_ == no_key ? cost_overflow : past_max_cost;
    if (!ahead.has_open()) return ahead.why_none_open();
    const stop_reason end = behind.why_none_open();
    return is_checked && end == search_status::unreachable ? confirm_cut_off() : end;
  }

  template <bool Forwards>
  stop_reason add_starts(auto& side, const auto& other) {
    share_limits(side, other);
    for (const State& start : side.starts) {
      if (const stop_reason end = side.loop.add_start(start, 0, order_)) return end;
      meet<Forwards>(side, other, side.loop.table().find(start));
    }
    return {};
  }

  /// Settles one state, and expands it.
  template <bool Forwards>
  stop_reason step(auto& side, const auto& other) {
    share_limits(side, other);
    if (const stop_reason end = allowed_.poll(side.loop.stats())) return end;
    const state_id id = side.loop.settle();
    if constexpr (is_checked) {
      if (check_.is_comparison_due(stats().discovered) && has_equal_states())
        return equal_yet_different;
      if (Forwards && check_.is_sample_due(side.loop.stats().expanded) && !can_undo_moves(id))
        return wrong_reverse;
    }
    return side.loop.expand(id, side.moves, order_,
                            [&](state_id improved) { meet<Forwards>(side, other, improved); });
  }

  /// A side may use what the other has left.
  void share_limits(auto& side, const auto& other) {
    allowed_.share_with(other.loop.stats());
    side.loop.set_limits(allowed_, max_cost_);
  }

  template <bool Forwards>
  BFSPATH_DETAIL_INLINE void meet(const auto& side, const auto& other, state_id here) {
    const state_id there = other.loop.table().find(side.loop.table().state(here));
    if (there == no_state) return;
    Cost total{};
    if (!detail::add_step(side.loop.cost(here), other.loop.cost(there), total)) {
      has_overflowed_ = true;
    } else if (key_of_cost(total) < best_.cost) {
      best_ = {key_of_cost(total), Forwards ? here : there, Forwards ? there : here};
    }
  }

  [[nodiscard]] bool has_equal_states() const {
    return detail::have_equal_states(forward_.loop.table(), backward_.loop.table());
  }

  bool can_undo_moves(state_id id) {
    const auto& table = forward_.loop.table();
    if (table.parent(id) == no_state) return true;
    const State& from = table.state(id);
    const auto is_origin = [&](const State& before) { return table.is_same(before, from); };
    return check_.can_undo_moves<Cost>(from, forward_.moves, backward_.moves, is_origin,
                                       stats().discovered);
  }

  /// An exhausted backward side proves that there is no path only if it knows every move.
  stop_reason confirm_cut_off() {
    auto& ahead = forward_.loop;
    for (state_id id = 0; id < ahead.table().size() && check_.can_afford(stats().discovered);
         ++id) {
      if (ahead.is_closed(id)) continue;
      if (!can_undo_moves(id)) return wrong_reverse;
      if (const stop_reason end = allowed_.poll_now(ahead.stats())) return end;
    }
    if constexpr (std::same_as<decltype(forward_.moves), decltype(backward_.moves)>) {
      const std::size_t most = reverse_check::further_look(ahead.stats().expanded);
      stop_reason end;
      while (!end && best_.cost == no_key && ahead.stats().expanded < most && ahead.has_open())
        end = step<true>(forward_, backward_);
      if (end == wrong_reverse) return end;
    }
    return best_.cost == no_key ? exhausted : wrong_reverse;
  }

  /// The backward half is played forwards. That also adds up floating costs in the path's order,
  /// and where a store merges states, gives those that the moves really lead to.
  Result join() {
    const auto& back = backward_.loop.table();
    std::vector<State> path = detail::path_by_parents(forward_.loop.table(), best_.ahead);
    Cost cost = forward_.loop.cost(best_.ahead);
    for (state_id at = best_.behind; back.parent(at) != no_state; at = back.parent(at)) {
      const state_id onward = back.parent(at);
      std::optional<State> next;
      const Cost step = cost_of_key<Cost>(detail::cheapest_move<Cost>(
          forward_.moves, static_cast<const State&>(path.back()),
          [&](const State& state) { return back.is_same(state, back.state(onward)); },
          [&](const State& state) { next.emplace(state); }));
      if (!next || gap(key_of_sum(backward_.loop.cost(onward), step),
                       key_of_cost(backward_.loop.cost(at))) > rounding<Cost>)
        return ended<Result>(wrong_reverse, stats());
      if (!detail::add_step(cost, step, cost)) return ended<Result>(cost_overflow, stats());
      path.push_back(std::move(*next));
    }
    if (key_of_cost(cost) > max_cost_) return ended<Result>(past_max_cost, stats());
    return {{search_status::found, std::move(path), stats()}, cost};
  }

  Forward& forward_;
  Backward& backward_;
  budget allowed_;
  cost_key max_cost_;
  by_cost order_;
  meeting best_;
  bool has_overflowed_ = false;
  reverse_check check_;
};

template <cost_type Cost, reverse_moves Reverse, class Forward, class Backward>
auto cheapest_between(Forward& forward, Backward& backward, const cost_limits& limit) {
  return two_ended_dijkstra<Cost, Reverse, Forward, Backward>(forward, backward, limit).run();
}

}  // namespace bfspath::detail
