#pragma once

// Makes the two forms of a neighbours function look the same to a search.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/mistakes.hpp"

namespace bfspath::detail {

template <class State>
concept c_string = std::same_as<State, const char*> || std::same_as<State, char*>;

template <class Range>
concept iterable = requires(Range& range) { std::ranges::begin(range) != std::ranges::end(range); };

/// `next` as a State: the same object where it is one already.
template <class State, class Next>
BFSPATH_DETAIL_INLINE decltype(auto) as_state(Next&& next) {
  using Given = std::remove_cvref_t<Next>;
  static_assert(!(std::integral<State> && std::is_arithmetic_v<Given> &&
                  (sizeof(Given) > sizeof(State) || std::floating_point<Given>)),
                "bfspath: the successors are of a wider type than the State, and would be cut "
                "short. Write the start in the wider type, such as std::int64_t{0}, or cast each "
                "successor");
  if constexpr (std::same_as<Given, State>) {
    return std::forward<Next>(next);
  } else {
    static_assert(std::constructible_from<State, Next> || c_string<State>,
                  "bfspath: the successors are not States. Give the start the type that "
                  "`neighbors` gives");
    return static_cast<State>(std::forward<Next>(next));
  }
}

/// The `add` that a push function is given. It passes on a State, and whatever comes with it.
template <class State, class Sink, std::size_t MostExtras = 1>
class adder {
 public:
  explicit adder(Sink& sink) : sink_(&sink) {}

  // The default argument lets a user write `add({row, col})`.
  template <class Next = State, class... Move>
  BFSPATH_DETAIL_INLINE void operator()(Next&& next, Move&&... move) const {
    if constexpr (sizeof...(Move) > MostExtras ||
                  (sizeof...(Move) > 0 && !std::constructible_from<State, Next>)) {
      too_much_added<State>();
    } else {
      (*sink_)(detail::as_state<State>(std::forward<Next>(next)), std::forward<Move>(move)...);
    }
  }

 private:
  Sink* sink_;
};

struct discard {
  void operator()(const auto&... /*anything*/) const {}
};

template <class State>
using any_adder = adder<State, discard, SIZE_MAX>;

template <class Neighbors, class State>
concept pull_neighbors = requires(Neighbors& neighbors, const State& state) {
  { neighbors(state) } -> iterable;
};

template <class Neighbors, class State>
concept push_neighbors = std::invocable<Neighbors&, const State&, any_adder<State>&>;

/// A push function cannot be stopped. What it adds afterwards is dropped, unless it is harmless.
enum class after_stop { dropped, harmless };

/// Holds `visit` itself, so that an `add` that is not inlined has few pointers to follow.
template <class Visit, after_stop Rest>
struct label_dropper {
  Visit visit;
  bool wanted = true;

  template <class Next>
  BFSPATH_DETAIL_INLINE void operator()(Next&& next, const auto&... /*move*/) {
    if constexpr (Rest == after_stop::harmless) {
      visit(std::forward<Next>(next));
    } else if (wanted) {
      wanted = visit(std::forward<Next>(next));
    }
  }
};

/// Calls `visit(next)` for each successor, in order, until it returns false.
template <after_stop Rest = after_stop::dropped, class State, class Neighbors, class Visit>
BFSPATH_DETAIL_INLINE void for_each_successor(Neighbors& neighbors, const State& state,
                                              Visit visit) {
  if constexpr (pull_neighbors<Neighbors, State>) {
    for (auto&& next : neighbors(state)) {
      if (!visit(detail::as_state<State>(std::forward<decltype(next)>(next)))) return;
    }
  } else if constexpr (!push_neighbors<Neighbors, State>) {
    explain_neighbors<Neighbors, State>();
  } else {
    label_dropper<Visit, Rest> sink{visit};
    adder<State, decltype(sink)> add(sink);
    neighbors(state, add);
  }
}

/// The first successor that is `wanted`.
template <class State, class Neighbors, class Wanted>
std::optional<State> first_successor(Neighbors& neighbors, const State& state, Wanted wanted) {
  std::optional<State> match;
  detail::for_each_successor(neighbors, state, [&](const State& next) {
    if (wanted(next)) match.emplace(next);
    return !match;
  });
  return match;
}

}  // namespace bfspath::detail
