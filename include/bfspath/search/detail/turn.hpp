#pragma once

// One turn of the engine: expanding some states in order, between two looks at the limits.

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/result.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// The next state to expand, and the layer that it lies in.
struct cursor {
  std::size_t position = 0;
  std::size_t layer_end = 0;
  std::size_t depth = 0;

  [[nodiscard]] bool has_next() const { return position < layer_end; }

  /// Moves on within the layer, or to its end, where the next one is all that was discovered.
  void advance_to(std::size_t next, std::size_t discovered) {
    position = next;
    const bool layer_done = position == layer_end;
    depth += static_cast<std::size_t>(layer_done);
    layer_end = layer_done ? discovered : layer_end;
  }
};

/// What the limits leave to a turn. It may end sooner, once it has expanded a state.
struct turn {
  std::size_t stop;      ///< No state at or past this position is expanded.
  std::size_t capacity;  ///< A new state is refused once the ledger holds this many.
};

/// Records a state and, if it is new, tests it.
template <ledger Ledger, class Goal, class Next>
BFSPATH_DETAIL_INLINE stop_reason admit(Ledger& ledger, Goal& goal, Next&& next, std::size_t from,
                                        std::size_t capacity) {
  const admission outcome = ledger.add(std::forward<Next>(next), from, capacity);
  if (outcome == admission::known) return {};
  if (outcome == admission::full) return search_status::limit_reached;
  if (outcome == admission::invalid) return search_status::invalid_input;
  using State = state_in<Ledger>;
  bool found = false;
  if constexpr (std::is_trivially_copyable_v<State> && std::convertible_to<Next, const State&>) {
    found = detail::meets(goal, ledger, std::as_const(next));  // NOLINT(bugprone-use-after-move)
  } else {
    found = detail::meets(goal, ledger, ledger.at(ledger.size() - 1));
  }
  return found ? search_status::found : stop_reason();
}

/// A turn as any ledger can take it. If it stops the search, the cursor is left at the state whose
/// successor did.
template <ledger Ledger, class Neighbors, class Goal>
stop_reason expand_in_order(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next,
                            turn allowed) {
  cursor at = next;
  stop_reason end;
  while (at.has_next() && at.position < allowed.stop) {
    const state_in<Ledger>& state = ledger.at(at.position);
    const bool all_kept =
        detail::for_each_successor(neighbors, state, [&]<class Next>(Next&& successor) {
          end = detail::admit(ledger, goal, std::forward<Next>(successor), at.position,
                              allowed.capacity);
          return !end;
        });
    if (!all_kept && end != search_status::found) end = search_status::invalid_input;
    if (end) break;
    at.advance_to(at.position + 1, ledger.size());
  }
  next = at;
  return end;
}

/// The engine's one hook: an overload of `fast_turn` does what `expand_in_order` does, with the
/// same order and counts, for the ledgers and moves that it knows a faster way for.
template <class Ledger, class Neighbors, class Goal>
concept has_fast_turn = requires(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next) {
  { fast_turn(ledger, neighbors, goal, next, turn()) } -> std::same_as<stop_reason>;
};

template <ledger Ledger, class Neighbors, class Goal>
stop_reason take_turn(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next,
                      turn allowed) {
  if constexpr (has_fast_turn<Ledger, Neighbors, Goal>) {
    return fast_turn(ledger, neighbors, goal, next, allowed);
  } else {
    return detail::expand_in_order(ledger, neighbors, goal, next, allowed);
  }
}

}  // namespace bfspath::detail
