#pragma once

// A faster turn for a large hash table. Successors wait in a short batch while their slots load,
// and are then admitted in their order, so the search runs a batch behind `neighbors`.

#include <algorithm>
#include <cstddef>
#include <utility>

#include "bfspath/search/detail/turn.hpp"

namespace bfspath::detail {

/// Enough to hide the wait for memory, and few enough that the slots are still in the cache.
inline constexpr std::size_t batch_size = 64;

/// Out of line, so that it is compiled once, wherever a batch may end.
template <hashing_ledger Ledger, class Goal>
BFSPATH_DETAIL_NOINLINE stop_reason admit_batch(Ledger& ledger, Goal& goal, cursor& next,
                                                std::size_t capacity) {
  for (auto& waiting : ledger.batch()) {
    const std::size_t from = waiting.from;
    if (const stop_reason end = detail::admit(ledger, goal, std::move(waiting), from, capacity)) {
      next.position = from;
      return end;
    }
  }
  ledger.batch().clear();
  return {};
}

template <hashing_ledger Ledger, class Neighbors, class Goal>
stop_reason expand_in_batches(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next,
                              turn allowed) {
  // The next layer is not known until this one's last batch is in.
  const std::size_t stop = std::min<std::size_t>(allowed.stop, next.layer_end);
  stop_reason end;
  ledger.batch().clear();
  bool all_kept = true;
  for (std::size_t from = next.position; !end && all_kept && from < stop; ++from) {
    all_kept =
        detail::for_each_successor(neighbors, ledger.at(from), [&]<class Next>(Next&& successor) {
          ledger.stage(std::forward<Next>(successor), from);
          if (ledger.batch().size() < batch_size) return true;
          end = detail::admit_batch(ledger, goal, next, allowed.capacity);
          return !end;
        });
  }
  if (!end) end = detail::admit_batch(ledger, goal, next, allowed.capacity);
  if (!end && !all_kept) end = search_status::invalid_input;
  if (!end) next.advance_to(stop, ledger.size());
  return end;
}

}  // namespace bfspath::detail
