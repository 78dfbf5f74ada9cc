#pragma once

// Gives a search one interface to both forms of neighbours function: a pull function, which returns
// a range, and a push function, which calls `add`.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/mistakes.hpp"
#include "bfspath/core/detail/states/conversion.hpp"

namespace bfspath::detail {

template <class State>
concept c_string = std::same_as<State, const char*> || std::same_as<State, char*>;

template <class State, class Next>
struct wider_successor {
  static_assert(!(std::integral<State> && std::is_arithmetic_v<Next> &&
                  (sizeof(Next) > sizeof(State) || std::floating_point<Next>)),
                "bfspath: the successors are of a wider type than the State, and would be cut "
                "short. Write the start in the wider type, such as std::int64_t{0}, or cast each "
                "successor");
};

/// Whether `add(first, second)` looks like one state whose braces were left out.
template <class State, class First, class Second = void, class... Rest>
inline constexpr bool in_pieces =
    !std::is_void_v<Second> &&
    (conversion_fault_of<State, First>() == conversion_fault::unrelated ||
     (any_number<First> && std::is_constructible_v<State, First, Second>));

/// The `add` that a push function is given. It forwards a State, with any cost or label. A
/// successor that does not fit in a State is skipped, and the failure is recorded.
template <class State, class Sink, std::size_t MostExtras = 1>
class adder {
 public:
  adder(Sink& sink, bool& all_fit) : sink_(&sink), all_fit_(&all_fit) {}

  // The default argument lets a user write `add({row, col})`.
  template <class Next = typename braces_for<State>::type, class... Move>
  BFSPATH_DETAIL_INLINE void operator()(Next&& next, Move&&... move) const {
    using Given = std::remove_cvref_t<Next>;
    if constexpr (sizeof...(Move) > MostExtras) {
      too_much_added<State>();
    } else if constexpr (std::same_as<Given, State>) {
      (*sink_)(static_cast<Next&&>(next), static_cast<Move&&>(move)...);
    } else if constexpr (std::same_as<Given, braced_numbers<State>>) {
      next.is_kept ? (*this)(next.state, static_cast<Move&&>(move)...) : note_loss();
    } else if constexpr (in_pieces<State, Given, Move...>) {
      too_much_added<State>();
    } else if constexpr (!c_string<State>) {
      wider_successor<State, Given>();
      if (!detail::keeps_value<State>(next)) return note_loss();
      (*sink_)(detail::as_state<State>(static_cast<Next&&>(next)), static_cast<Move&&>(move)...);
    }
  }

  void note_loss() const { *all_fit_ = false; }

 private:
  Sink* sink_;
  bool* all_fit_;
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

/// A push function cannot be stopped, so what it adds once `visit` has returned false is dropped.
/// This holds `visit` itself, so that an `add` that is not inlined has few pointers to follow.
template <class Visit>
struct label_dropper {
  Visit visit;
  bool wanted = true;

  template <class Next>
  BFSPATH_DETAIL_INLINE void operator()(Next&& next, const auto&... /*move*/) {
    if (wanted) wanted = visit(static_cast<Next&&>(next));
  }
};

/// Calls `visit(next)` for each successor, in order, until it returns false. Returns false if it
/// left out one that a State cannot hold, which makes the search `invalid_input`.
template <class State, class Neighbors, class Visit>
BFSPATH_DETAIL_INLINE bool for_each_successor(Neighbors& neighbors, const State& state,
                                              Visit visit) {
  bool all_fit = true;
  label_dropper<Visit> sink{visit};
  adder<State, decltype(sink)> add(sink, all_fit);
  if constexpr (pull_neighbors<Neighbors, State>) {
    for (auto&& next : neighbors(state)) {
      using Next = std::remove_cvref_t<decltype(next)>;
      if constexpr (explain_range<std::remove_cvref_t<decltype(neighbors(state))>, Next, State>())
        add(static_cast<decltype(next)&&>(next));
      if (!sink.wanted) break;
    }
  } else if constexpr (push_neighbors<Neighbors, State>) {
    neighbors(state, add);
  } else {
    explain_neighbors<Neighbors, State>();
  }
  return all_fit;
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
