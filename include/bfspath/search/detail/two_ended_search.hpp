#pragma once

// Two engines take turns, a whole layer at a time, each with the other's states as its goal. While
// they have not met, no path is as short as their two depths together, so the first meeting is on
// a shortest one.
//
// All that rests on the second function being the reverse of the first, so a sample of the moves
// is run backwards, and the path is replayed.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/engine.hpp"
#include "bfspath/search/detail/two_ended.hpp"

namespace bfspath::detail {

/// Whether a ledger that holds `recorded`, at `depth`, takes `state` for it. A user's store cannot
/// be asked that, but any state of that depth serves as well.
template <class Ledger, class State>
bool stands_for(Ledger& ledger, const State& state, const State& recorded, std::size_t depth) {
  if constexpr (linking_ledger<Ledger>) {
    return ledger.is_same(state, recorded);
  } else {
    return ledger.contains(state) &&
           detail::path_result(ledger, state, depth, {}).length() == depth;
  }
}

/// Whether it is plain that two states are one, without asking a store.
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
template <class State, class Neighbors, class Ledger>
std::optional<State> real_successor(Neighbors& neighbors, const State& from, Ledger& ledger,
                                    const State& recorded, std::size_t depth) {
  if constexpr (!linking_ledger<Ledger>) {
    const auto is_it = [&](const State& next) { return detail::plainly_same(next, recorded); };
    if (auto same = detail::first_successor(neighbors, from, is_it)) return same;
  }
  return detail::first_successor(neighbors, from, [&](const State& next) {
    return detail::stands_for(ledger, next, recorded, depth);
  });
}

/// The states from `joint` on were found backwards, and where a store merges states they may be
/// twins of those that the moves really lead to. So the moves are made again. The path is empty if
/// one of them does not exist.
template <class State, class Forward, class Ledger>
std::vector<State> replay_from(std::size_t joint, std::vector<State> path, Forward& forward,
                               Ledger& back) {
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
  for (std::size_t number = side.next().id; number < side.next().layer_end; ++number)
    moves += side.neighbors().exact_degree(side.ledger().at(number));
  return moves;
}

template <class Forward, class Backward>
class two_ended_search {
  using State = typename Forward::State;
  static constexpr bool is_exact = knows_degrees<Forward>;

 public:
  two_ended_search(Forward& forward, Backward& backward, const limits& limit)
      : forward_(forward), backward_(backward), allowed_(limit), told_(limit) {
    allowed_.mute_layers();
  }

  result<State> run() {
    stop_reason end = run_layer(forward_, backward_);
    bool forwards = true;
    while (!end) {
      forwards = backward_.stats().discovered > 0 && is_turn_of_forward(forwards);
      if (!is_exact && !checks_pass(forwards)) return {search_status::invalid_input, {}, stats()};
      end = forwards ? run_layer(forward_, backward_) : run_layer(backward_, forward_);
      if (!end) report_layer(forwards);
    }
    const bool ran_out = end == search_status::unreachable;
    if ((ran_out || end == search_status::found) && has_equal_states())
      end = search_status::invalid_input;
    if (!is_exact && ran_out && !forwards && !is_cut_off()) end = search_status::invalid_input;
    if (*end != search_status::found) return {*end, {}, stats()};
    return join_at(forwards ? forward_.newest() : backward_.newest());
  }

 private:
  /// Of the states expanded, one in so many has its moves checked, and the first few.
  static constexpr std::size_t checked_share = 256;
  static constexpr std::size_t first_checked = 4;
  /// How many more states a function that serves both ways is given to show a one-way move.
  static constexpr std::size_t further_look = 1024;

  [[nodiscard]] search_stats stats() const { return sum(forward_.stats(), backward_.stats()); }

  bool is_turn_of_forward([[maybe_unused]] bool was_last) {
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
    auto met = [&](const State& state) { return other.ledger().contains(state); };
    return side.run(met, allowed_, (std::min)(side.next().layer_end, most));
  }

  /// Depths count both sides, so the two sets of starts make one layer, with the forward one's
  /// size.
  void report_layer(bool forwards) const {
    const std::size_t depth = forward_.next().depth + backward_.next().depth;
    const cursor& layer = forwards || depth == 0 ? forward_.next() : backward_.next();
    told_.report_layer(depth, layer.layer_end - layer.id);
  }

  bool checks_pass(bool forwards) {
    if (stats().discovered > 2 * compared_) {
      compared_ = stats().discovered;
      if (has_equal_states()) return false;
    }
    const cursor& next = forward_.next();
    if (!forwards || checked_ >= first_checked + next.id / checked_share) return true;
    ++checked_;
    return can_undo_moves(next.id, (std::min)(next.id + 1, next.layer_end));
  }

  /// The two sides would pass each other by.
  [[nodiscard]] bool has_equal_states() const {
    using Ledger = std::remove_reference_t<decltype(forward_.ledger())>;
    if constexpr (std::same_as<Ledger&, decltype(backward_.ledger())>) {
      return equal_states<Ledger>(forward_.ledger(), backward_.ledger()).has_merged();
    } else {
      return false;
    }
  }

  /// No move need lead back to a start, which may be a wall, or a word that is in no list.
  bool can_undo_moves(std::size_t first, std::size_t end) {
    auto& known = forward_.ledger();
    bool undone = true;
    for (; undone && forward_.next().depth > 0 && first < end; ++first) {
      const State& from = known.at(first);
      const auto is_origin = [&](const State& before) {
        if constexpr (linking_ledger<std::remove_reference_t<decltype(known)>>) {
          return known.is_same(before, from);
        } else {
          return known.contains(before);
        }
      };
      detail::for_each_successor(forward_.neighbors(), from, [&](const State& next) {
        return undone = detail::first_successor(backward_.neighbors(), next, is_origin).has_value();
      });
    }
    return undone;
  }

  /// That the backward side has run out is a proof only if it knows every move.
  bool is_cut_off() {
    if (!can_undo_moves(forward_.next().id, forward_.next().layer_end)) return false;
    stop_reason end;
    if constexpr (std::same_as<decltype(forward_.neighbors()), decltype(backward_.neighbors())>) {
      const std::size_t most = 2 * forward_.next().id + further_look;
      while (!end && forward_.next().id < most) end = run_layer(forward_, backward_, most);
    }
    return end != search_status::found;
  }

  result<State> join_at(const State middle) {
    const std::size_t length = forward_.newest_depth() + backward_.newest_depth();
    result<State> answer = detail::path_result<State>(forward_.ledger(), middle, length, stats());
    if (!answer) return answer;
    answer.path.pop_back();
    const std::size_t joint = answer.path.size();
    if (detail::append_trail(backward_.ledger(), middle, answer.path)) {
      if (is_exact) return answer;
      answer.path =
          detail::replay_from(joint, std::move(answer.path), forward_, backward_.ledger());
      if (!answer.path.empty()) return answer;
    }
    return {search_status::invalid_input, {}, stats()};
  }

  Forward& forward_;
  Backward& backward_;
  budget allowed_;
  budget told_;
  std::size_t checked_ = 0;
  std::size_t compared_ = 64;
  std::size_t moves_ahead_ = SIZE_MAX;  // In each side's next layer, once they have been counted.
  std::size_t moves_behind_ = 0;
};

}  // namespace bfspath::detail
