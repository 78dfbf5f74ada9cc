#pragma once

// The faster turns that serve any moves.

#include "bfspath/search/detail/batching.hpp"
#include "bfspath/search/detail/marking.hpp"

namespace bfspath::detail {

template <class Ledger, class Neighbors, class Goal>
  requires hashing_ledger<Ledger> || marking_ledger<Ledger>
stop_reason fast_turn(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next,
                      turn allowed) {
  if constexpr (hashing_ledger<Ledger>) {
    if (ledger.wants_batches())
      return detail::expand_in_batches(ledger, neighbors, goal, next, allowed);
  }
  if constexpr (marking_ledger<Ledger>) {
    return detail::expand_and_mark(ledger, neighbors, goal, next, allowed);
  } else {
    return detail::expand_in_order(ledger, neighbors, goal, next, allowed);
  }
}

}  // namespace bfspath::detail
