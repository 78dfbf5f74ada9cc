#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/equality.hpp"

namespace bfspath {
namespace detail {

/// Chooses among the moves out of one state the one that makes a step of a path.
template <class State, class Move>
struct step_finder {
  const State* wanted;
  std::optional<State> reached{};  ///< Under a key, it may be a twin of the state wanted.
  std::optional<Move> move{};
  bool is_exact = false;

  void operator()(const State& /*next*/) {}

  template <class Label>
  void operator()(const State& next, Label&& label) {
    if (is_exact || !default_equal<State>()(next, *wanted)) return;
    is_exact = true;
    if constexpr (has_key_within<sameness::given, State>()) {
      is_exact = detail::same_value<sameness::exact>(next, *wanted);
      if (move && !is_exact) return;
      reached.emplace(next);
    }
    move.emplace(std::forward<Label>(label));
  }
};

}  // namespace detail

/// The moves that lead along `path`, found by asking a push function again. Where two moves make
/// one step, it is the first. Empty if a step is no longer legal, or has no label.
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
  std::vector<Move> moves;
  if constexpr (detail::push_neighbors<Neighbors, State>) {
    std::optional<State> twin;  // Where the moves so far really lead.
    for (std::size_t step = 1; step < path.size(); ++step) {
      const State& wanted = path[step];
      detail::step_finder<State, Move> finder{std::addressof(wanted)};
      detail::adder<State, decltype(finder)> add(finder);
      const State& from = path[step - 1];
      neighbors(twin ? std::as_const(*twin) : from, add);
      if (!finder.move) return std::nullopt;
      moves.push_back(std::move(*finder.move));
      if (finder.reached) twin.emplace(std::move(*finder.reached));
    }
  }
  return moves;
}

}  // namespace bfspath
