#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/table/table_builder.hpp"
#include "bfspath/search/detail/table/table_check.hpp"
#include "bfspath/search/detail/table/table_file.hpp"

namespace bfspath {
namespace detail {

void sort_unique(auto& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// What `make_distance_table` and `load_distance_table` return. A query follows decreasing
/// distances to a goal. It takes no more moves than there are layers, even if the codes are wrong.
template <class Space>
class distance_table : public layers_result {
  using State = typename Space::state;

 public:
  template <class Goals, class Pool>
  distance_table(const Goals& goals, Space space, Pool& pool, const limits& limit)
      : space_(std::move(space)), table_{{}, depth_codes(space_.number.count())} {
    std::vector<std::size_t>& numbers = table_.goals;
    for (const State& goal : goals) numbers.push_back(space_.number(goal));
    detail::sort_unique(numbers);
    static_cast<layers_result&>(*this) =
        table_builder(space_, table_.codes, limit).build(numbers, pool);
    deepest_ = sizes.size();
  }

  template <class In>
  distance_table(In& in, Space space)
      : space_(std::move(space)),
        table_(table_reader(in, space_.number.count())
                   .read(*this,
                         [this](const table_contents& table) {
                           return table_check<Space>(space_, table).passes(sizes);
                         })),
        deepest_(sizes.size()) {}

  /// Writes to a binary stream, and flushes it. False if that fails, or the table is not complete.
  template <stream_of<std::ostream> Out>
  bool save(Out&& out) const {
    return detail::write_table(out, space_.number.count(), *this, table_);
  }

  /// `no_path` for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::size_t distance(const Given& state) const {
    if (!detail::keeps_value<State>(state)) return no_path;
    std::size_t moves = 0;
    return descend(detail::as_state<State>(state), [&](const State& /*next*/) { ++moves; }) ==
                   search_status::found
               ? moves
               : no_path;
  }

  /// A shortest path from `state` to a goal, or to a state with a goal's number. If there is none
  /// in a table that was cut short, the status is `limit_reached`.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] result<State> path_from(const Given& given) const {
    if (!detail::keeps_value<State>(given)) return ended<result<State>>(unfit_state, stats);
    const State& state = detail::as_state<State>(given);
    std::vector<State> path{state};
    const stop_reason end = descend(state, [&](const State& next) { path.push_back(next); });
    if (end != search_status::found) return ended<result<State>>(end, stats);
    return {search_status::found, std::move(path), stats};
  }

 private:
  static constexpr stop_reason one_way_move = invalid("a move cannot be reversed");

  template <class Visit>
  stop_reason descend(const State& state, Visit visit) const {
    std::size_t at = space_.number(state);
    if (status == search_status::invalid_input) return why_ended(*this);
    if (at == no_state) return invalid("index_of gave a number out of range");
    const depth_codes& codes = table_.codes;
    if (codes[at] == 0) return why_not_reached(at);
    std::optional<State> reached;
    for (std::size_t moves = 0; !is_goal(at); ++moves) {
      const std::uint64_t nearer = depth_codes::code_before(codes[at]);
      std::optional<State> next = space_.find_successor(
          reached ? *reached : state, [&](std::size_t to) { return codes[to] == nearer; });
      if (!next || moves == deepest_) return invalid("the moves do not fit the table");
      const std::size_t from = std::exchange(at, space_.number(*next));
      // Only a complete table has had its moves checked.
      if (!complete() && !space_.has_move(at, from)) return one_way_move;
      visit(reached.emplace(std::move(*next)));  // A State need not be assignable.
    }
    return succeeded;
  }

  [[nodiscard]] bool is_goal(std::size_t index) const {
    return std::binary_search(table_.goals.begin(), table_.goals.end(), index);
  }

  [[nodiscard]] stop_reason why_not_reached(std::size_t index) const {
    if (!complete()) return cut_short(why_ended(*this));
    const bool leads_in = space_.find_target(index, [&](std::size_t to) {
      return table_.codes[to] != 0;
    }) != no_state;
    return leads_in ? one_way_move : exhausted;
  }

  Space space_;
  table_contents table_;
  std::size_t deepest_ = 0;
};

template <class State, class Neighbors, class IndexOf, class StateOf>
numbered_space<State, Neighbors, IndexOf, StateOf> make_space(Neighbors neighbors,
                                                              std::size_t count, IndexOf index_of,
                                                              StateOf state_at) {
  return {maybe_owned<Neighbors>(std::move(neighbors)),
          {count, std::move(index_of)},
          maybe_owned<StateOf>(std::move(state_at))};
}

template <class Pool, class Goal, class Neighbors, class IndexOf, class StateOf>
auto build_table(Pool&& pool, Goal goal, Neighbors neighbors, std::size_t count, IndexOf index_of,
                 StateOf state_at, const limits& limit) {
  return distance_table(detail::list_starts(std::move(goal)),
                        detail::make_space<state_of<Goal>>(
                            std::move(neighbors), count, std::move(index_of), std::move(state_at)),
                        pool, limit);
}

/// With no goal to deduce it from, the state type is the one named, or else what `StateOf` returns.
template <class Named, class StateOf>
using loaded_state =
    std::conditional_t<std::is_void_v<Named>,
                       std::remove_cvref_t<std::invoke_result_t<StateOf&, std::size_t>>, Named>;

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

/// Reads what `save` wrote, and no further. The functions must be those that the table was made
/// with, and a sample of the table is checked against them. Name `State` if `state_of` returns
/// another type. Throws `std::runtime_error` with the cause; without exceptions, the table says
/// `invalid_input`.
template <class State = void, detail::stream_of<std::istream> In, class Neighbors, class IndexOf,
          class StateOf>
  requires detail::neighbors_of<Neighbors, detail::loaded_state<State, StateOf>> &&
           detail::index_function<IndexOf, detail::loaded_state<State, StateOf>> &&
           detail::state_function<StateOf, detail::loaded_state<State, StateOf>>
[[nodiscard]] auto load_distance_table(In&& in, Neighbors neighbors, std::size_t count,
                                       IndexOf index_of, StateOf state_of) {
  return detail::distance_table(
      in, detail::make_space<detail::loaded_state<State, StateOf>>(
              std::move(neighbors), count, std::move(index_of), std::move(state_of)));
}

}  // namespace bfspath
