#pragma once

// Makes the two forms of a neighbours function that gives costs look the same to a search.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/fields.hpp"
#include "bfspath/search/detail/best_first.hpp"
#include "bfspath/search/detail/cost_keys.hpp"

namespace bfspath::detail {

template <class State>
struct cost_missing {
  static_assert(
      never<State>,
      "bfspath: each move needs a cost. Write add(next, cost) or add(next, cost, move), "
      "or return pairs of a state and a cost; with_cost(neighbors, cost) gives costs to a "
      "function that has none");
};

/// False, with advice, for a type that cannot be the cost of a move.
template <class Cost, class Step>
consteval bool check_step() {
  constexpr bool is_label = std::same_as<Step, char> || !std::is_arithmetic_v<Step>;
  constexpr bool is_cut_short = std::floating_point<Step> && std::integral<Cost>;
  static_assert(
      !is_label,
      "bfspath: this is a label and no cost. Write add(next, cost, move), or give costs to "
      "labelled moves with with_cost(grid.neighbors(), [](cell from, cell to) { return 1; })");
  static_assert(!is_cut_short,
                "bfspath: these costs would be cut down to integers. Name the cost type, as in "
                "cheapest_path<double>(...)");
  return !is_label && !is_cut_short;
}

/// A pair, or a struct of two fields.
template <class Edge, class State>
concept costed_edge = !std::same_as<Edge, State> && (requires {
  requires std::tuple_size<Edge>::value == 2;
} || (record<Edge> && count_fields<Edge>() == 2));

/// Calls `visit(next, step)` for each successor, in order. A false ends only a pulled range.
/// Returns as `for_each_successor` does.
template <class State, class Neighbors, class Visit>
BFSPATH_DETAIL_INLINE bool for_each_costed_successor(Neighbors& neighbors, const State& state,
                                                     Visit visit) {
  bool wanted = true;
  auto sink = [visit, &wanted]<class Next>([[maybe_unused]] Next&& next, const auto&... rest)
                  BFSPATH_DETAIL_INLINE_LAMBDA {
                    if constexpr (sizeof...(rest) == 0) {
                      cost_missing<std::remove_cvref_t<Next>>();
                    } else {
                      wanted = visit(std::forward<Next>(next), std::get<0>(std::tie(rest...)));
                    }
                  };
  bool all_kept = true;
  adder<State, decltype(sink), 2> add(sink, all_kept);
  if constexpr (pull_neighbors<Neighbors, State>) {
    for (auto&& edge : neighbors(state)) {
      if constexpr (costed_edge<std::remove_cvref_t<decltype(edge)>, State>) {
        const auto& [next, step] = edge;
        add(next, step);
        if (!wanted) break;
      } else {
        cost_missing<State>();
      }
    }
  } else if constexpr (push_neighbors<Neighbors, State>) {
    neighbors(state, add);
  } else {
    explain_neighbors<Neighbors, State>();
  }
  return all_kept;
}

enum class free_moves { allowed, invalid };

template <cost_type Cost, class Neighbors, free_moves Free = free_moves::allowed>
struct costed_moves {
  template <class Entry>
  using queue = radix_queue<Entry>;

  Neighbors neighbors;
  bool has_rounded_costs = false;  ///< Noted only where ties matter.

  static std::uint64_t sum(std::uint64_t cost, std::uint64_t step) {
    const std::uint64_t total = cost_keys<Cost>::sum(cost, step);
    // A move is free too if rounding leaves nothing of it.
    return Free == free_moves::invalid && total == cost ? no_cost : total;
  }
  static std::size_t depth_of(std::uint64_t /*cost*/) { return 0; }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each_move(const State& from, Visit visit) {
    return detail::for_each_costed_successor(
        neighbors, from,
        [this, visit]<class Next, class Step>(Next&& next, const Step& step)
            BFSPATH_DETAIL_INLINE_LAMBDA {
              if constexpr (check_step<Cost, Step>()) {
                if constexpr (std::floating_point<Step>) {
                  if (is_infinite(step)) return true;
                }
                const std::uint64_t key = cost_keys<Cost>::key_of(step);
                if (Free == free_moves::invalid && key != no_cost)
                  this->has_rounded_costs |= cost_keys<Cost>::looks_rounded(key);
                return visit(std::forward<Next>(next), key);
              } else {
                return false;
              }
            });
  }
};

template <class Start, class Store, class Prices>
using cost_search = best_first<Start, Store, Prices, waiting_states::counted>;

/// `max_cost` as a key. No key is below 0, so there the budget is told to refuse the starts.
template <cost_type Cost>
std::uint64_t cap_of(const cost_limits& limit, budget& allowed) {
  const double most = limit.max_cost.value_or(0);
  if (is_nan(most) || is_negative(most)) allowed.refuse_all();
  return limit.max_cost ? cost_keys<Cost>::at_most(*limit.max_cost) : no_cost;
}

template <cost_type Cost, class Start, class Prices, class Goal, class Store>
cheapest_result<state_of<Start>, Cost> find_cheapest(Start start, Prices prices, Goal goal,
                                                     Store& store, const cost_limits& limit) {
  cost_search<Start, Store&, Prices> search(std::move(start), std::move(prices), store);
  auto target = detail::make_goal<state_of<Start>>(std::move(goal));
  budget allowed(limit);
  cheapest_result<state_of<Start>, Cost> answer{
      search.outcome(search.run(target, allowed, cap_of<Cost>(limit, allowed)))};
  if (answer) answer.cost = cost_keys<Cost>::cost_of(search.cost());
  return answer;
}

}  // namespace bfspath::detail
