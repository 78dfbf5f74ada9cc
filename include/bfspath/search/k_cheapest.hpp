#pragma once

// Yen's algorithm (1971), in the form that Lawler gave it (1972). The paths not yet given are
// divided into branches: those that share their first states, the root, with a path that has been
// given, and then go another way. The cheapest path of all the branches comes next, and what is
// left of its branch is divided again. No path is in two branches, so none is found twice.
//
// A branch is searched only when its turn comes, and only for so long. Then it waits again, at the
// cost that it has reached, so that an endless branch with no goal does not hide the others.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/search/cheapest.hpp"
#include "bfspath/search/detail/costs/best_first.hpp"

namespace bfspath {

template <class State, class Cost = std::int64_t>
struct k_cheapest_result {
  search_status status = search_status::unreachable;
  std::vector<cheapest_result<State, Cost>> paths{};  ///< The cheapest there are, in that order.
  search_stats stats{};

  explicit operator bool() const { return status == search_status::found; }
};

namespace detail {

template <cost_type Cost, class State, class Neighbors, class Goal>
class yen_search {
  using keys = cost_keys<Cost>;

 public:
  yen_search(std::vector<State> starts, Neighbors neighbors, Goal goal, const cost_limits& limit)
      : starts_(std::move(starts)),
        moves_{std::move(neighbors)},
        goal_(std::move(goal)),
        allowed_(limit),
        cap_(cap_of<Cost>(limit, allowed_)) {}

  k_cheapest_result<State, Cost> run(std::size_t count) && {
    answer_.status = find(count);
    return std::move(answer_);
  }

 private:
  /// A branch may at first expand twice as many states as the first search did, and these.
  static constexpr std::size_t least_patience = 16;
  static constexpr std::size_t patience_growth = 4;

  struct branch {
    std::uint64_t cost = 0;  ///< Of its cheapest path, or until that is known, no more than that.
    std::size_t root_size = 0;
    std::vector<std::size_t> taken{};    ///< The given paths with this root, whose next is barred.
    std::size_t patience = SIZE_MAX;     ///< How many states its next search may expand.
    std::vector<State> path{};           ///< Empty until it is known.
    std::vector<std::uint64_t> costs{};  ///< Of reaching each state of the path.
  };

  /// Every state of the root is a start, so no move can lead back into it, but only the last has
  /// moves. Those bear the cost of the root.
  struct branch_moves {
    static constexpr std::uint64_t rounding = keys::rounding;
    yen_search* owner;
    const branch* part;
    std::size_t number = nowhere;  ///< Of the state that is being expanded.

    static std::uint64_t sum(std::uint64_t cost, std::uint64_t step) {
      return keys::sum(cost, step);
    }

    template <class Visit>
    BFSPATH_DETAIL_INLINE bool for_each_move(const State& from, Visit visit) {
      if (number >= part->root_size) return owner->moves_.for_each_move(from, visit);
      if (number + 1 < part->root_size) return true;
      const std::uint64_t root_cost = owner->costs_[part->taken.back()][number];
      return owner->moves_.for_each_move(from, [&](const State& next, std::uint64_t step) {
        return owner->is_barred(*part, next) || visit(next, sum(root_cost, step));
      });
    }
  };

  static bool comes_later(const branch& a, const branch& b) {
    return std::pair(a.cost, a.path.empty()) > std::pair(b.cost, b.path.empty());
  }

  search_status find(std::size_t count) {
    if (!detail::fits(goal_, store_access::ledger_of(store_))) return search_status::invalid_input;
    queue({});
    while (answer_.paths.size() < count) {
      if (branches_.empty())
        return answer_.paths.empty() ? search_status::unreachable : search_status::found;
      std::pop_heap(branches_.begin(), branches_.end(), comes_later);
      branch first = std::move(branches_.back());
      branches_.pop_back();
      if (first.cost > cap_) return search_status::limit_reached;
      if (!first.path.empty()) {
        give(std::move(first));
      } else if (const search_status end = search(first); end == search_status::found) {
        queue(std::move(first));
      } else if (end != search_status::unreachable) {
        return end;
      }
    }
    return search_status::found;
  }

  void queue(branch part) {
    branches_.push_back(std::move(part));
    std::push_heap(branches_.begin(), branches_.end(), comes_later);
  }

  void give(branch part) {
    const std::size_t index = answer_.paths.size();
    const std::size_t size = part.path.size();
    answer_.paths.push_back(
        {{search_status::found, std::move(part.path), answer_.stats}, keys::cost_of(part.cost)});
    costs_.push_back(std::move(part.costs));
    const std::size_t patience = 2 * answer_.paths.front().stats.expanded + least_patience;
    part.taken.push_back(index);
    queue({part.cost, part.root_size, std::move(part.taken), patience});
    for (std::size_t root_size = part.root_size + 1; root_size < size; ++root_size)
      queue({part.cost, root_size, {index}, patience});
  }

  bool is_barred(const branch& part, const State& next) {
    return std::any_of(part.taken.begin(), part.taken.end(), [&](std::size_t index) {
      return store_access::ledger_of(store_).is_same(next,
                                                     answer_.paths[index].path[part.root_size]);
    });
  }

  /// The root, or if that is empty, the starts that are not barred.
  std::vector<State> starts_of(const branch& part) {
    std::vector<State> states;
    states.reserve(part.root_size);
    for (std::size_t at = 0; at < part.root_size; ++at)
      states.push_back(answer_.paths[part.taken.back()].path[at]);
    if (!states.empty()) return states;
    for (const State& start : starts_) {
      if (!is_barred(part, start)) states.push_back(start);
    }
    return states;
  }

  /// Says `found` if it has found the path of the branch, or has broken off at a cost.
  search_status search(branch& part) {
    old_best_first<start_set<State>, hash_store<State>&, branch_moves> spur({starts_of(part)},
                                                                            {this, &part}, store_);
    bool is_at_goal = false;
    auto is_over = [&](const State& state) {
      spur.prices().number = spur.current();
      is_at_goal = detail::meets(goal_, spur.ledger(), state);
      return is_at_goal || spur.cost_of(spur.current()) > cap_ ||
             spur.stats().expanded > part.patience;
    };
    allowed_.share_with(answer_.stats);
    const search_status end = spur.run(is_over, allowed_);
    answer_.stats = sum(answer_.stats, spur.stats());
    if (end != search_status::found) return end;
    part.cost = (std::max)(part.cost, spur.cost_of(spur.current()));
    part.patience = patience_growth * spur.stats().expanded;
    if (is_at_goal) trace_path(part, spur);
    return end;
  }

  void trace_path(branch& part, const auto& spur) const {
    std::vector<std::size_t> tail;
    for (std::size_t at = spur.current(); at != nowhere && at >= part.root_size;
         at = spur.ledger().parent_of(at))
      tail.push_back(at);
    for (std::size_t at = 0; at < part.root_size; ++at) {
      part.path.push_back(spur.ledger().at(at));
      part.costs.push_back(costs_[part.taken.back()][at]);
    }
    for (; !tail.empty(); tail.pop_back()) {
      part.path.push_back(spur.ledger().at(tail.back()));
      part.costs.push_back(spur.cost_of(tail.back()));
    }
  }

  std::vector<State> starts_;
  old_costed_moves<Cost, Neighbors> moves_;
  Goal goal_;
  budget allowed_;
  std::uint64_t cap_;
  hash_store<State> store_;
  std::vector<branch> branches_;  // A heap.
  k_cheapest_result<State, Cost> answer_;
  std::vector<std::vector<std::uint64_t>> costs_;  // Along each path that has been given.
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
