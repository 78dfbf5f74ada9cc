#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/search/detail/table_builder.hpp"

namespace bfspath {
namespace detail {

/// What `make_distance_table` returns. A question is answered by walking downhill to a goal.
template <class Space>
class distance_table : public layers_result {
  using State = typename Space::state;

 public:
  template <class Goals, class Pool>
  distance_table(const Goals& goals, Space space, Pool& pool, const limits& limit)
      : space_(std::move(space)), codes_(space_.number.count()) {
    for (const State& goal : goals) goals_.push_back(space_.number(goal));
    std::sort(goals_.begin(), goals_.end());
    static_cast<layers_result&>(*this) = table_builder(space_, codes_, limit).build(goals_, pool);
    deepest_ = sizes.size();
  }

  /// `no_path` for a state that was not reached.
  [[nodiscard]] std::size_t distance(const State& state) const {
    std::size_t moves = 0;
    return descend(state, [&](const State& /*next*/) { ++moves; }) == search_status::found
               ? moves
               : no_path;
  }

  /// A shortest path from `state` to a goal, or to a state with a goal's number. If there is none
  /// in a table that was cut short, the status is `limit_reached`.
  [[nodiscard]] result<State> path_from(const State& state) const {
    std::vector<State> path{state};
    const search_status end = descend(state, [&](const State& next) { path.push_back(next); });
    if (end != search_status::found) path.clear();
    return {end, std::move(path), stats};
  }

 private:
  template <class Visit>
  search_status descend(const State& state, Visit visit) const {
    std::size_t at = space_.number(state);
    if (at == nowhere || status == search_status::invalid_input) {
      return search_status::invalid_input;
    }
    if (codes_[at] == 0) return why_not_reached(at);
    std::optional<State> reached;
    for (std::size_t moves = 0; !std::binary_search(goals_.begin(), goals_.end(), at); ++moves) {
      const std::uint64_t nearer = depth_codes::code_before(codes_[at]);
      std::optional<State> next = space_.find_successor(
          reached ? *reached : state, [&](std::size_t to) { return codes_[to] == nearer; });
      if (!next || moves == deepest_) return search_status::invalid_input;
      const std::size_t from = std::exchange(at, space_.number(*next));
      // Only a complete table has had its moves checked.
      if (!complete() && !space_.has_move(at, from)) return search_status::invalid_input;
      visit(reached.emplace(std::move(*next)));  // A State need not be assignable.
    }
    return search_status::found;
  }

  [[nodiscard]] search_status why_not_reached(std::size_t index) const {
    if (!complete()) return search_status::limit_reached;
    const bool leads_in =
        space_.find_target(index, [&](std::size_t to) { return codes_[to] != 0; }) != nowhere;
    return leads_in ? search_status::invalid_input : search_status::unreachable;
  }

  Space space_;
  depth_codes codes_;
  std::vector<std::size_t> goals_;
  std::size_t deepest_ = 0;
};

template <class Pool, class Goal, class Neighbors, class IndexOf, class StateOf>
auto build_table(Pool&& pool, Goal goal, Neighbors neighbors, std::size_t count, IndexOf index_of,
                 StateOf state_at, const limits& limit) {
  using Space = numbered_space<state_of<Goal>, Neighbors, IndexOf, StateOf>;
  return distance_table<Space>(detail::list_starts(std::move(goal)),
                               Space{maybe_owned<Neighbors>(std::move(neighbors)),
                                     {count, std::move(index_of)},
                                     maybe_owned<StateOf>(std::move(state_at))},
                               pool, limit);
}

}  // namespace detail

/// The distance of every state from `goal`, in two bits each. `index_of` numbers the states below
/// `count`, and `state_of` is its inverse. Moves that are not reversible are `invalid_input`.
template <class Goal, detail::neighbors_of<detail::state_of<Goal>> Neighbors,
          detail::index_function<detail::state_of<Goal>> IndexOf,
          detail::state_function<detail::state_of<Goal>> StateOf>
[[nodiscard]] auto make_distance_table(Goal goal, Neighbors neighbors, std::size_t count,
                                       IndexOf index_of, StateOf state_of,
                                       const limits& limit = {}) {
  return detail::build_table(detail::lone_worker(), std::move(goal), std::move(neighbors), count,
                             std::move(index_of), std::move(state_of), limit);
}

}  // namespace bfspath
