#pragma once

// What the two bidirectional searches share: the choice of the side to expand, and the check of the
// reverse moves. Both searches rely on the second function being the reverse of the first, so a
// sample of the moves is run backwards, and each search replays its path.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <utility>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/best_first/costed_moves.hpp"
#include "bfspath/search/detail/results/equal_states.hpp"

namespace bfspath::detail {

/// A state, or a `from_any`.
template <class Target, class State>
concept target_of = c_string<State> || std::convertible_to<Target, State> ||
                    std::same_as<Target, start_set<State>> || mistaken_goal<Target, State>;

/// An adapter's own reverse needs no check.
enum class reverse_moves { checked, exact };

inline constexpr stop_reason one_store_for_both = invalid("the two ends were given the same store");
inline constexpr stop_reason wrong_reverse =
    invalid("reverse_neighbors is not the reverse of neighbors");
inline constexpr stop_reason equal_yet_different =
    invalid("two states differ though they are ==, and need a bfs_key");

/// The side with the smaller frontier is expanded first, but neither side is starved: an endless
/// corridor must not hide that the other side is about to run out of states.
inline bool goes_first(const search_stats& side, const search_stats& other) {
  constexpr std::size_t longest_lead = 16;
  if (side.discovered / longest_lead > other.discovered) return false;
  if (other.discovered / longest_lead > side.discovered) return true;
  return std::pair(side.discovered - side.expanded, side.discovered) <=
         std::pair(other.discovered - other.expanded, other.discovered);
}

/// Whether the two sides could fail to meet, because some states are `==` and yet differ.
template <class Forward, class Backward>
bool have_equal_states([[maybe_unused]] const Forward& forward,
                       [[maybe_unused]] const Backward& backward) {
  if constexpr (std::same_as<Forward, Backward>) {
    return equal_states<Forward>(forward, backward).has_merged();
  } else {
    return false;
  }
}

/// The least cost of a move from `from` to a state that `is_wanted`, or `no_key`. It calls
/// `on_best(state)` for the best so far.
template <cost_type Cost, class State, class OnBest = discard>
cost_key cheapest_move(auto& moves, const State& from, auto is_wanted, OnBest on_best = {}) {
  cost_key least = no_key;
  moves.for_each(from, [&](const State& next, auto step) {
    Cost cost{};
    if (is_wanted(next) && detail::add_step(Cost{0}, step, cost) && key_of_cost(cost) < least) {
      least = key_of_cost(cost);
      on_best(next);
    }
    return true;
  });
  return least;
}

class reverse_check {
 public:
  /// A function used in both directions may have a one-way move. When the backward side runs out of
  /// states, the forward side continues up to this many expansions, in case it finds such a move.
  static std::size_t further_look(std::size_t expanded) { return 2 * expanded + 1024; }

  /// True for the first few states, and then for one in 256.
  bool is_sample_due(std::size_t expanded) {
    if (samples_ >= 4 + expanded / 256) return false;
    ++samples_;
    return true;
  }

  /// True each time that the search has doubled.
  bool is_comparison_due(std::size_t discovered) {
    if (discovered <= 2 * compared_) return false;
    compared_ = discovered;
    return true;
  }

  /// A check lists the moves of each successor, which round a hub would take quadratic time.
  [[nodiscard]] bool can_afford(std::size_t discovered) const {
    return moves_listed_ <= 65536 + 32 * discovered;
  }

  /// False if a move out of `from` is seen to have no reverse that costs as little.
  template <cost_type Cost, class State>
  bool can_undo_moves(const State& from, auto& forward, auto& backward, auto is_origin,
                      std::size_t discovered) {
    const auto counted = [&](const State& before) { return ++moves_listed_, is_origin(before); };
    bool undone = true;
    forward.for_each(from, [&](const State& next, auto step) {
      Cost cost{};
      if (!can_afford(discovered)) return false;
      if (!detail::add_step(Cost{0}, step, cost)) return true;
      const cost_key back = detail::cheapest_move<Cost>(backward, next, counted);
      return undone = back <= key_of_cost(cost) + rounding<Cost>;
    });
    return undone;
  }

 private:
  std::size_t samples_ = 0;
  std::size_t compared_ = 64;
  std::size_t moves_listed_ = 0;
};

}  // namespace bfspath::detail
