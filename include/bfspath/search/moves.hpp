#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/states/equality.hpp"

namespace bfspath {
namespace detail {

/// Chooses which move out of a state makes a step of a path. It prefers a move to the exact state
/// over one to an equivalent state, then the cheapest, then the first.
template <class State, class Move>
struct step_finder {
  const State* wanted;
  std::vector<Move>* moves;  ///< The best so far is its last, once there is one.
  bool has_move = false;
  std::optional<State> reached{};  ///< Under a key, it may be only equivalent to the state wanted.
  std::pair<bool, long double> rank{};

  void operator()(const State& /*next*/) {}

  template <class Label>
  void operator()(const State& next, Label&& label) {
    (*this)(next, 0, std::forward<Label>(label));
  }

  template <class Step, class Label>
  void operator()(const State& next, Step step, Label&& label) {
    constexpr bool may_merge = has_key_within<sameness::given, State>();
    if constexpr (std::floating_point<Step>) {
      if (!is_finite(step)) return;
    }
    std::pair offered(false, static_cast<long double>(step));
    if ((has_move && !(offered < rank)) || !default_equal<State>()(next, *wanted)) return;
    if constexpr (may_merge) {
      offered.first = !detail::same_value<sameness::exact>(next, *wanted);
      if (has_move && !(offered < rank)) return;
      reached.emplace(next);
    }
    rank = offered;
    if (std::exchange(has_move, true)) moves->pop_back();
    moves->emplace_back(std::forward<Label>(label));
  }
};

}  // namespace detail

/// The moves that lead along `path`, found by asking a push function again. Where two moves make
/// one step, it is the cheapest, and then the first. Empty if a step is no longer legal, or has no
/// label.
template <std::move_constructible Move, class State, detail::neighbors_of<State> Neighbors>
[[nodiscard]] std::optional<std::vector<Move>> moves_along(const std::vector<State>& path,
                                                           Neighbors neighbors) {
  if constexpr (!detail::pull_neighbors<Neighbors, State> &&
                !detail::push_neighbors<Neighbors, State>) {
    detail::explain_neighbors<Neighbors, State>();
  }
  static_assert(
      detail::push_neighbors<Neighbors, State> || !detail::pull_neighbors<Neighbors, State>,
      "bfspath: moves_along needs labelled moves. Write `neighbors` as "
      "(const State& s, auto&& add), calling add(next, move)");
  static_assert(
      !requires { requires Neighbors::lacks_labels; },
      "bfspath: this graph's edges have no labels. Name a Label, as in csr_graph<Node, Cost, "
      "Label>, and give edges of {from, to, cost, label}");
  std::vector<Move> moves;
  if constexpr (detail::push_neighbors<Neighbors, State>) {
    std::optional<State> real;  // Where the moves so far really lead.
    for (std::size_t step = 1; step < path.size(); ++step) {
      const State& wanted = path[step];
      detail::step_finder<State, Move> finder{std::addressof(wanted), &moves};
      bool all_fit = true;  // What a State cannot hold is no step of a path.
      detail::adder<State, decltype(finder), 2> add(finder, all_fit);
      const State& from = path[step - 1];
      neighbors(real ? std::as_const(*real) : from, add);
      if (!finder.has_move) return std::nullopt;
      if (finder.reached) real.emplace(std::move(*finder.reached));
    }
  }
  return moves;
}

}  // namespace bfspath
