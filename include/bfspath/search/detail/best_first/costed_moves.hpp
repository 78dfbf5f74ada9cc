#pragma once

// Moves with costs, as the best-first loop takes them: `for_each(from, visit)` calls
// `visit(next, step)` for each until that returns false, and returns as `for_each_successor` does.

#include <concepts>
#include <tuple>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/successors.hpp"
#include "bfspath/search/detail/best_first/cost.hpp"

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

/// Passes on a successor and its cost, and drops its label.
template <class Cost, class Visit>
struct cost_sink {
  Visit visit;
  bool wanted = true;

  template <class Next, class Step>
  BFSPATH_DETAIL_INLINE void operator()([[maybe_unused]] Next&& next,
                                        [[maybe_unused]] const Step& step,
                                        const auto&... /*move*/) {
    if constexpr (check_step<Cost, Step>()) {
      if (wanted) wanted = visit(static_cast<Next&&>(next), step);
    }
  }
  template <class Next>
  void operator()(const Next& /*next*/) {
    cost_missing<Next>();
  }
};

/// A user's `neighbors`, which gives the costs.
template <cost_type Cost, class Neighbors>
struct costed_moves {
  Neighbors neighbors;

  /// An adapter's moves give a negative cost for any that is bad, and can say what that means.
  static constexpr const char* bad_cost() {
    if constexpr (requires { Neighbors::bad_cost_reason; }) return Neighbors::bad_cost_reason;
    return "a move's cost is negative or NaN";
  }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each(const State& from, Visit visit) {
    bool all_fit = true;
    cost_sink<Cost, Visit> sink{visit};
    adder<State, decltype(sink), 2> add(sink, all_fit);
    if constexpr (pull_neighbors<Neighbors, State>) {
      for (auto&& edge : neighbors(from)) {
        if constexpr (costed_edge<std::remove_cvref_t<decltype(edge)>, State>) {
          const auto& [next, step] = edge;
          add(next, step);
          if (!sink.wanted) break;
        } else {
          cost_missing<State>();
        }
      }
    } else if constexpr (push_neighbors<Neighbors, State>) {
      neighbors(from, add);
    } else {
      explain_neighbors<Neighbors, State>();
    }
    return all_fit;
  }
};

/// A `neighbors` with no costs, each of whose moves costs 1.
template <class Neighbors>
struct unit_moves {
  Neighbors neighbors;

  static constexpr const char* bad_cost() { return ""; }

  template <class State, class Visit>
  BFSPATH_DETAIL_INLINE bool for_each(const State& from, Visit visit) {
    return detail::for_each_successor(
        neighbors, from, [visit]<class Next>(Next&& next) BFSPATH_DETAIL_INLINE_LAMBDA {
          return visit(static_cast<Next&&>(next), 1U);
        });
  }
};

}  // namespace bfspath::detail
