#pragma once

// Yen's algorithm (1971), in the form that Lawler gave it (1972). The paths not yet given are
// divided into branches: those that share their first states, the root, with a path that has been
// given, and then go another way. The cheapest path of all the branches comes next, and what is
// left of its branch is divided again. No path is in two branches, so none is found twice.
//
// A branch is searched only when it is first in the queue, and only for so long. Then it is queued
// again at the cost that it has reached, so an endless branch with no goal does not hide the
// others. A queued branch holds no path, and is searched once more when it proves to be the
// cheapest.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/search/cheapest.hpp"

namespace bfspath {

template <class State, class Cost = std::int64_t>
struct k_cheapest_result {
  search_status status = search_status::unreachable;
  std::vector<cheapest_result<State, Cost>> paths{};  ///< The cheapest there are, in that order.
  search_stats stats{};
  std::string_view reason{};

  explicit operator bool() const { return status == search_status::found; }
};

namespace detail {

template <cost_type Cost, class State, class Neighbors, class Goal>
class yen_search {
 public:
  yen_search(std::vector<State> starts, Neighbors neighbors, Goal goal, const cost_limits& limit)
      : starts_(std::move(starts)),
        moves_{std::move(neighbors)},
        goal_(std::move(goal)),
        allowed_(limit),
        max_cost_(max_cost_key<Cost>(limit, allowed_)) {}

  k_cheapest_result<State, Cost> run(std::size_t count) && {
    detail::end_with(answer_, find(count));
    return std::move(answer_);
  }

 private:
  using Loop = best_first<hash_table<State>, Cost>;

  struct branch {
    Cost cost = 0;  ///< Of its cheapest path, or until that is known, no more than that.
    std::size_t root_size = 0;
    std::vector<std::size_t> taken{};  ///< The given paths with this root, whose next is barred.
    std::size_t patience = SIZE_MAX;   ///< How many states its next search may expand.
    bool is_exact = false;
  };

  /// What is kept of a path in the result, besides its states.
  struct path_facts {
    std::vector<Cost> costs;      ///< Of reaching each state.
    hash_index<State> positions;  ///< Finds a state in the path.
  };

  /// The moves that stay within a branch.
  struct branch_moves {
    yen_search& owner;
    const branch& part;
    bool leaves_root = false;

    static constexpr const char* bad_cost() { return costed_moves<Cost, Neighbors>::bad_cost(); }

    BFSPATH_DETAIL_INLINE bool for_each(const State& from, auto visit) {
      return owner.moves_.for_each(from, [&](const State& next, auto step) {
        return owner.is_in_root(part, next) || (leaves_root && owner.is_barred(part, next)) ||
               visit(next, step);
      });
    }
  };

  static bool comes_later(const branch& a, const branch& b) {
    return std::pair(a.cost, !a.is_exact) > std::pair(b.cost, !b.is_exact);
  }

  stop_reason find(std::size_t count) {
    if (const stop_reason fault = detail::check_goal(goal_, table_)) return fault;
    queue({});
    while (answer_.paths.size() < count && !branches_.empty()) {
      std::pop_heap(branches_.begin(), branches_.end(), comes_later);
      branch first = std::move(branches_.back());
      branches_.pop_back();
      if (key_of_cost(first.cost) > max_cost_) return past_max_cost;
      if (const stop_reason end = advance(std::move(first))) return end;
    }
    if (answer_.paths.size() >= count) return succeeded;
    if (left_out_) return left_out_;
    return answer_.paths.empty() ? exhausted : succeeded;
  }

  void queue(branch part) {
    branches_.push_back(std::move(part));
    std::push_heap(branches_.begin(), branches_.end(), comes_later);
  }

  /// Searches a branch, and then gives its path, queues it again or drops it.
  stop_reason advance(branch part) {
    table_.clear();
    memory_.clear();
    Loop loop(table_, memory_);
    allowed_.share_with(answer_.stats);
    loop.set_limits(allowed_, max_cost_);
    state_id last = no_state;
    stop_reason end = add_starts(part, loop);
    if (!end) end = search(part, loop, last);
    answer_.stats = sum(answer_.stats, loop.stats());
    if (end == search_status::unreachable) {
      if (loop.why_none_open() != search_status::unreachable) left_out_ = loop.why_none_open();
      return {};
    }
    if (end && end != search_status::found) return end;
    part.cost = (std::max)(part.cost, loop.cost(last));
    part.patience = 4 * loop.stats().expanded;
    part.is_exact = static_cast<bool>(end);
    const bool is_cheapest = branches_.empty() || part.cost <= branches_.front().cost;
    part.is_exact&& is_cheapest ? give(std::move(part), loop, last) : queue(std::move(part));
    return {};
  }

  /// The end of the root, or if that is empty, the starts that are not barred.
  stop_reason add_starts(const branch& part, Loop& loop) {
    if (part.root_size > 0) {
      const std::size_t given = part.taken.back();
      return loop.add_start(answer_.paths[given].path[part.root_size - 1],
                            facts_[given].costs[part.root_size - 1], order_);
    }
    for (const State& start : starts_) {
      if (is_barred(part, start)) continue;
      if (const stop_reason end = loop.add_start(start, 0, order_)) return end;
    }
    return {};
  }

  /// Returns no reason if the search was suspended. `last` is the node that was settled last.
  stop_reason search(const branch& part, Loop& loop, state_id& last) {
    branch_moves moves{*this, part, part.root_size > 0};
    for (; loop.has_open(); moves.leaves_root = false) {
      last = loop.settle();
      if (key_of_cost(loop.cost(last)) > max_cost_) return {};
      if (detail::meets(goal_, table_, table_.state(last))) return succeeded;
      if (loop.stats().expanded > part.patience) return {};
      if (const stop_reason end = allowed_.poll(loop.stats())) return end;
      if (const stop_reason end = loop.expand(last, moves, order_)) return end;
    }
    return exhausted;
  }

  void give(branch part, const Loop& loop, state_id goal) {
    std::vector<State> path;
    path_facts facts;
    for (state_id id = goal; id != no_state; id = table_.parent(id)) {
      path.push_back(table_.state(id));
      facts.costs.push_back(loop.cost(id));
    }
    for (std::size_t at = part.root_size; at-- > 1;) {
      path.push_back(answer_.paths[part.taken.back()].path[at - 1]);
      facts.costs.push_back(facts_[part.taken.back()].costs[at - 1]);
    }
    std::reverse(path.begin(), path.end());
    std::reverse(facts.costs.begin(), facts.costs.end());
    facts.positions.rebuild(path);
    facts_.push_back(std::move(facts));
    answer_.paths.push_back({{search_status::found, std::move(path), answer_.stats}, part.cost});
    divide(std::move(part));
  }

  /// Splits the rest of the latest path's branch. Each part may at first expand about twice as many
  /// states as the first search did.
  void divide(branch part) {
    const std::size_t given = answer_.paths.size() - 1;
    const std::size_t patience = 2 * answer_.paths.front().stats.expanded + 16;
    part.taken.push_back(given);
    queue({part.cost, part.root_size, std::move(part.taken), patience});
    for (std::size_t size = part.root_size + 1; size < answer_.paths[given].path.size(); ++size)
      queue({part.cost, size, {given}, patience});
  }

  [[nodiscard]] bool is_in_root(const branch& part, const State& state) const {
    if (part.root_size == 0) return false;
    const std::size_t given = part.taken.back();
    return facts_[given].positions.find(state, answer_.paths[given].path) < part.root_size;
  }

  [[nodiscard]] bool is_barred(const branch& part, const State& next) const {
    return std::any_of(part.taken.begin(), part.taken.end(), [&](std::size_t given) {
      return table_.is_same(next, answer_.paths[given].path[part.root_size]);
    });
  }

  std::vector<State> starts_;
  costed_moves<Cost, Neighbors> moves_;
  Goal goal_;
  budget allowed_;
  cost_key max_cost_;
  by_cost order_;
  hash_table<State> table_;
  cost_memory<Cost> memory_;
  std::vector<branch> branches_;  // A heap.
  k_cheapest_result<State, Cost> answer_;
  std::vector<path_facts> facts_;  // For each path of the answer.
  stop_reason left_out_;           // Set once a branch has run out with a sum that overflowed.
};

}  // namespace detail

/// Up to `k` paths that repeat no state, cheapest first. Each ends at the first goal that it meets.
/// The limits count all of its searches together.
template <detail::cost_type Cost = std::int64_t, class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
k_cheapest_result<detail::state_of<Start>, Cost> k_cheapest_paths(Start start, Neighbors neighbors,
                                                                  Goal goal, std::size_t k,
                                                                  const cost_limits& limit = {}) {
  using State = detail::state_of<Start>;
  const auto starts = detail::list_starts(std::move(start));
  return detail::yen_search<Cost, State, Neighbors, detail::goal_for<State, Goal>>(
             std::vector<State>(starts.begin(), starts.end()), std::move(neighbors),
             detail::make_goal<State>(std::move(goal)), limit)
      .run(k);
}

}  // namespace bfspath
