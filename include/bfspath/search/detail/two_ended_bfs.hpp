#pragma once

// Breadth-first search from both ends. The sides alternate, a whole layer at a time, each with the
// other's states as its goal. Until they meet, every path is longer than the sum of their depths,
// so the first meeting lies on a shortest path.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/search/detail/two_ended.hpp"

namespace bfspath::detail {

/// A user's store cannot be asked whether it takes two states to be the same.
template <class Table>
concept compares_states =
    requires(const Table& table, const state_in<Table>& state) { table.is_same(state, state); };

/// Whether a table that holds `recorded`, at `depth`, takes `state` for it. Where it cannot say,
/// any state of that depth serves as well.
template <class Table, class State>
bool stands_for(Table& table, const State& state, const State& recorded, std::size_t depth) {
  if constexpr (compares_states<Table>) {
    return table.is_same(state, recorded);
  } else {
    return table.contains(state) && detail::trace_path(table, state, depth, {}).length() == depth;
  }
}

/// Whether two states are known to be the same without asking a store.
template <class State>
bool plainly_same(const State& a, const State& b) {
  if constexpr (!keyed<State> && !lacks_operator<State>()) {
    return a == b;
  } else if constexpr (std::is_trivially_copyable_v<State>) {
    return std::memcmp(std::addressof(a), std::addressof(b), sizeof a) == 0;  // NOLINT(bugprone-*)
  } else {
    return false;
  }
}

/// The successor of `from` that stands for `recorded`, if it has one.
template <class State, class Neighbors, class Table>
std::optional<State> real_successor(Neighbors& neighbors, const State& from, Table& table,
                                    const State& recorded, std::size_t depth) {
  if constexpr (!compares_states<Table>) {
    const auto is_it = [&](const State& next) { return detail::plainly_same(next, recorded); };
    if (auto same = detail::first_successor(neighbors, from, is_it)) return same;
  }
  return detail::first_successor(neighbors, from, [&](const State& next) {
    return detail::stands_for(table, next, recorded, depth);
  });
}

/// The states from `joint` on were found backwards, and where a store merges states they may be
/// only equivalent to those that the moves really lead to. So the moves are made again. The path is
/// empty if one of them does not exist.
template <class State, class Forward, class Table>
std::vector<State> replay_from(std::size_t joint, std::vector<State> path, Forward& forward,
                               Table& back) {
  std::vector<State> played;
  played.reserve(path.size());
  for (std::size_t step = 0; step < path.size(); ++step) {
    const State& recorded = path[step];
    const std::size_t depth = path.size() - 1 - step;
    if (step < joint) {
      played.push_back(std::move(path[step]));
    } else if (step > 0) {
      std::optional<State> next =
          detail::real_successor<State>(forward.neighbors(), played.back(), back, recorded, depth);
      if (!next) return {};
      played.push_back(std::move(*next));
    } else {
      const auto fits = [&](const State& start) {
        return detail::stands_for(back, start, recorded, depth);
      };
      const auto start = std::find_if(forward.starts().begin(), forward.starts().end(), fits);
      played.push_back(start == forward.starts().end() ? recorded : State(*start));
    }
  }
  return played;
}

/// An adapter's own moves. Their reverse needs no check, and they can tell what a layer will cost.
template <class Side>
concept knows_degrees = requires(Side& side) { side.neighbors().exact_degree(side.newest()); };

template <knows_degrees Side>
std::size_t moves_in_layer(Side& side) {
  std::size_t moves = 0;
  for (state_id id = side.next().id; id < side.next().layer_end; ++id)
    moves += side.neighbors().exact_degree(side.table().state(id));
  return moves;
}

template <class Forward, class Backward>
class two_ended_bfs {
  using State = typename Forward::State;
  static constexpr bool is_exact = knows_degrees<Forward>;

 public:
  two_ended_bfs(Forward& forward, Backward& backward, const limits& limit)
      : forward_(forward), backward_(backward), allowed_(limit), reported_(limit) {
    allowed_.mute_layers();
  }

  result<State> run() {
    stop_reason end = run_layer(forward_, backward_);
    bool forwards = true;
    while (!end) {
      forwards = backward_.stats().discovered > 0 && should_go_forwards(forwards);
      if (!is_exact) end = run_checks(forwards);
      if (!end) end = forwards ? run_layer(forward_, backward_) : run_layer(backward_, forward_);
      if (!end) report_layer(forwards);
    }
    const bool has_answer = end == search_status::found || end == search_status::unreachable;
    if (has_answer && has_equal_states()) end = equal_yet_different;
    if (!is_exact && !forwards && end == search_status::unreachable) end = confirm_cut_off();
    return end == search_status::found ? join(forwards) : ended<result<State>>(end, stats());
  }

 private:
  [[nodiscard]] search_stats stats() const { return sum(forward_.stats(), backward_.stats()); }

  bool should_go_forwards([[maybe_unused]] bool was_last) {
    if constexpr (is_exact) {
      if (was_last || moves_ahead_ == SIZE_MAX) moves_ahead_ = detail::moves_in_layer(forward_);
      if (!was_last) moves_behind_ = detail::moves_in_layer(backward_);
      return moves_ahead_ <= moves_behind_;
    } else {
      return goes_first(forward_.stats(), backward_.stats());
    }
  }

  /// Within what `other` has left of the limits.
  template <class Side, class Other>
  stop_reason run_layer(Side& side, const Other& other, std::size_t most = SIZE_MAX) {
    allowed_.share_with(other.stats(), other.next().depth);
    auto met = [&](const State& state) { return other.table().contains(state); };
    return side.run(met, allowed_, (std::min)(side.next().layer_end, most));
  }

  /// Depths count both sides, so the two sets of starts make one layer, with the forward one's
  /// size.
  void report_layer(bool forwards) const {
    const std::size_t depth = forward_.next().depth + backward_.next().depth;
    const cursor& layer = forwards || depth == 0 ? forward_.next() : backward_.next();
    reported_.report_layer(depth, layer.layer_end - layer.id);
  }

  stop_reason run_checks(bool forwards) {
    if (check_.is_comparison_due(stats().discovered) && has_equal_states())
      return equal_yet_different;
    const cursor& next = forward_.next();
    if (forwards && check_.is_sample_due(next.id) && next.has_next() && !can_undo_moves(next.id))
      return wrong_reverse;
    return {};
  }

  [[nodiscard]] bool has_equal_states() const {
    return detail::have_equal_states(forward_.table(), backward_.table());
  }

  /// No move need lead back to a start, which may be a wall, or a word that is in no list.
  bool can_undo_moves(state_id id) {
    if (forward_.next().depth == 0) return true;
    const auto& table = forward_.table();
    const State& from = table.state(id);
    const auto is_origin = [&](const State& before) {
      if constexpr (compares_states<std::remove_cvref_t<decltype(table)>>) {
        return table.is_same(before, from);
      } else {
        return table.contains(before);
      }
    };
    unit_moves<decltype(forward_.neighbors())> ahead{forward_.neighbors()};
    unit_moves<decltype(backward_.neighbors())> back{backward_.neighbors()};
    return check_.can_undo_moves<unsigned>(from, ahead, back, is_origin, stats().discovered);
  }

  /// An exhausted backward side proves that there is no path only if it knows every move.
  stop_reason confirm_cut_off() {
    const cursor& next = forward_.next();
    for (state_id id = next.id; id < next.layer_end && check_.can_afford(stats().discovered);
         ++id) {
      if (!can_undo_moves(id)) return wrong_reverse;
      if (const stop_reason end = reported_.poll_now(stats())) return end;
    }
    stop_reason end;
    if constexpr (std::same_as<decltype(forward_.neighbors()), decltype(backward_.neighbors())>) {
      const std::size_t most = reverse_check::further_look(next.id);
      while (!end && next.id < most) end = run_layer(forward_, backward_, most);
    }
    return end == search_status::found ? wrong_reverse : exhausted;
  }

  /// At the newest state of the side that moved last.
  result<State> join(bool forwards) {
    const State middle = forwards ? forward_.newest() : backward_.newest();
    std::vector<State> path;
    path.reserve(forward_.newest_depth() + backward_.newest_depth() + 1);
    bool is_whole = forward_.table().walk_back(middle, forward_.newest_depth(), path);
    std::reverse(path.begin(), path.end());
    path.pop_back();
    const std::size_t joint = path.size();
    is_whole = is_whole && backward_.table().walk_back(middle, backward_.newest_depth(), path);
    if (!is_whole) return ended<result<State>>(wrong_predecessors, stats());
    if (!is_exact) path = detail::replay_from(joint, std::move(path), forward_, backward_.table());
    if (path.empty()) return ended<result<State>>(wrong_reverse, stats());
    return {search_status::found, std::move(path), stats()};
  }

  Forward& forward_;
  Backward& backward_;
  budget allowed_;
  budget reported_;
  reverse_check check_;
  std::size_t moves_ahead_ = SIZE_MAX;  // In each side's next layer, once they have been counted.
  std::size_t moves_behind_ = 0;
};

}  // namespace bfspath::detail
