#pragma once

// On a large graph, a breadth-first search mostly waits for adjacency lists to load. The queue says
// which are needed next, so they can be prefetched.

#include <concepts>
#include <cstddef>
#include <iterator>
#include <type_traits>

#include "bfspath/store/detail/table.hpp"

namespace bfspath::detail {

/// It returns a reference to a list, as `[&](int node) -> auto& { return lists[node]; }` does.
template <class Neighbors, class State>
concept refers_to_lists = std::integral<State> && requires(Neighbors& neighbors, State state) {
  requires std::is_lvalue_reference_v<decltype(neighbors(state))>;
  std::data(neighbors(state));
};

/// Whether adjacency lists are worth prefetching. That asks for each list twice more, which is
/// cheap only if they lie in an array.
template <table Table, class Neighbors>
bool has_lists_in_array([[maybe_unused]] const Table& table, [[maybe_unused]] Neighbors& neighbors,
                        [[maybe_unused]] state_id first) {
  if constexpr (refers_to_lists<Neighbors, state_in<Table>>) {
    const auto array_start = [&](state_in<Table> node) {
      const auto& list = neighbors(node);
      return reinterpret_cast<std::size_t>(&list) - static_cast<std::size_t>(node) * sizeof list;
    };
    return array_start(table.state(first)) == array_start(table.state(first + 1));
  } else {
    return false;
  }
}

inline constexpr std::size_t lists_ahead = 16;

template <table Table, class Neighbors>
BFSPATH_DETAIL_INLINE void prefetch_lists([[maybe_unused]] const Table& table,
                                          [[maybe_unused]] Neighbors& neighbors,
                                          [[maybe_unused]] state_id id) {
  if constexpr (refers_to_lists<Neighbors, state_in<Table>>) {
    BFSPATH_DETAIL_PREFETCH(&neighbors(table.state(id + lists_ahead)));
    BFSPATH_DETAIL_PREFETCH(std::data(neighbors(table.state(id + lists_ahead / 2))));
  }
}

}  // namespace bfspath::detail
