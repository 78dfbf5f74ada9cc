#pragma once

// The breadth-first loop. The table lists states in the order of their discovery, so it is the
// queue, and a cursor into it is all that the loop remembers. The goal is tested on insertion.
//
// A state counts as expanded only once all of its successors are in the table. So the loop can stop
// anywhere: on resuming it expands that state again, and the table ignores the successors it has.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/search/detail/list_prefetch.hpp"
#include "bfspath/store/detail/table.hpp"

namespace bfspath::detail {

/// The next state to expand, and the layer that it lies in.
struct cursor {
  state_id id = 0;
  state_id layer_end = 0;
  std::size_t depth = 0;

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool has_next() const { return id < layer_end; }

  /// Moves on within the layer, or to its end, where the next layer is all that was discovered.
  BFSPATH_DETAIL_INLINE void advance_to(state_id next, std::size_t discovered) {
    id = next;
    const bool layer_done = id == layer_end;
    depth += static_cast<std::size_t>(layer_done);
    layer_end = layer_done ? discovered : layer_end;
  }
};

/// How far the loop may go before the limits are checked again.
struct allowance {
  state_id stop;         ///< No state with this id or a higher one is expanded.
  std::size_t capacity;  ///< A new state is refused once the table holds this many.
};

/// A state that was added stops the search only by being the goal.
BFSPATH_DETAIL_NOINLINE inline void stop_at(insert_outcome outcome, stop_reason& end) {
  end = outcome == insert_outcome::added  ? succeeded
        : outcome == insert_outcome::full ? store_full
                                          : outside_store;
}

/// The visited test and then the goal test, for one state. Returns whether the search goes on, and
/// sets `end` if not.
template <table Table, class Goal, class Next>
BFSPATH_DETAIL_INLINE bool discover(Table& table, Goal& goal, stop_reason& end, Next&& next,
                                    state_id parent, std::size_t capacity, auto... hash) {
  const auto [outcome, id] = table.insert(static_cast<Next&&>(next), parent, capacity, hash...);
  if (outcome == insert_outcome::known) return true;
  if (outcome == insert_outcome::added &&
      !detail::meets(goal, table, detail::just_inserted(table, id, next))) [[likely]] {
    return true;
  }
  stop_at(outcome, end);
  return false;
}

/// The direct form. If it stops the search, `next` is left at the state whose successor did.
template <table Table, class Neighbors, class Goal>
stop_reason expand_directly(Table& table, Neighbors& neighbors, Goal& goal, cursor& next,
                            const allowance allowed) {
  const state_id queued_end = (std::min)(allowed.stop, next.layer_end);
  const bool prefetches = next.id + 8 * lists_ahead <= queued_end &&
                          detail::has_lists_in_array(table, neighbors, next.id);
  stop_reason end;
  cursor at = next;
  for (; at.has_next() && at.id < allowed.stop; at.advance_to(at.id + 1, table.size())) {
    if (prefetches && at.id + lists_ahead < queued_end)
      detail::prefetch_lists(table, neighbors, at.id);
    copy_or_ref<state_in<Table>> state = table.state(at.id);
    const bool all_fit = detail::for_each_successor(
        neighbors, state,
        [&table, &goal, &end, from = at.id,
         capacity = allowed.capacity]<class Next>(Next&& successor) BFSPATH_DETAIL_INLINE_LAMBDA {
          return detail::discover(table, goal, end, static_cast<Next&&>(successor), from, capacity);
        });
    if (!end && !all_fit) end = unfit_successor;
    if (end) break;
  }
  next = at;
  return end;
}

/// Enough to hide the wait for memory, and few enough that the slots are still in the cache.
inline constexpr std::size_t batch_size = 64;

/// The batched form, for a large hash table. Successors wait in a batch while their slots load, and
/// are then visited in the same order. It goes no further than the end of the layer.
template <table Table, class Neighbors, class Goal>
stop_reason expand_in_batches(Table& table, Neighbors& neighbors, Goal& goal, cursor& next,
                              const allowance allowed) {
  stop_reason end;
  auto& batch = table.batch();
  batch.clear();
  const auto visit_batch = [&] {
    for (auto& [state, hash, from] : batch) {
      if (detail::discover(table, goal, end, std::move(state), from, allowed.capacity, hash))
        continue;
      next.id = from;
      break;
    }
    batch.clear();
    return !end;
  };
  const state_id stop = (std::min)(allowed.stop, next.layer_end);
  for (state_id from = next.id; from < stop && !end; ++from) {
    const bool all_fit =
        detail::for_each_successor(neighbors, table.state(from),
                                   [&]<class Next>(Next&& successor) BFSPATH_DETAIL_INLINE_LAMBDA {
                                     const std::uint64_t hash = table.index().hash_of(successor);
                                     table.index().prefetch(hash);
                                     batch.emplace_back(static_cast<Next&&>(successor), hash, from);
                                     return batch.size() < batch_size || visit_batch();
                                   });
    if (all_fit || !visit_batch()) continue;
    end = unfit_successor;
    next.id = from;
  }
  if (visit_batch()) next.advance_to(stop, table.size());
  return end;
}

template <table Table, class Neighbors, class Goal>
stop_reason expand_states(Table& table, Neighbors& neighbors, Goal& goal, cursor& next,
                          allowance allowed) {
  // The one hook: a grid supplies `expand_by_kernel` for its own moves in its own table.
  if constexpr (requires { expand_by_kernel(table, neighbors, goal, next, allowed); }) {
    return expand_by_kernel(table, neighbors, goal, next, allowed);
  } else {
    if constexpr (requires { table.index().wants_batches(0); }) {
      if (table.index().wants_batches(table.size()))
        return detail::expand_in_batches(table, neighbors, goal, next, allowed);
    }
    return detail::expand_directly(table, neighbors, goal, next, allowed);
  }
}

}  // namespace bfspath::detail
