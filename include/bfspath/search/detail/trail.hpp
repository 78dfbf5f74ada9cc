#pragma once

// Follows predecessors back from a state.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/result.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// Appends `last` and its ancestors. False if a user's store leads round in a circle.
template <class State, class Ledger>
bool append_trail(Ledger& ledger, const State& last, std::vector<State>& trail) {
  if constexpr (linking_ledger<Ledger>) {
    ledger.append_trail(last, trail);
    return true;
  } else {
    trail.push_back(last);
    for (std::size_t steps = 0; steps < ledger.size(); ++steps) {
      std::optional<State> before = ledger.predecessor(trail.back());
      if (!before) return true;
      trail.push_back(std::move(*before));
    }
    return false;
  }
}

/// The path from a start to `last`. Knowing its `length` saves growing it.
template <class State, class Ledger>
result<State> path_result(Ledger& ledger, const State& last, std::size_t length,
                          const search_stats& stats) {
  std::vector<State> path;
  path.reserve(length + 1);
  if (!detail::append_trail(ledger, last, path)) return {search_status::invalid_input, {}, stats};
  std::reverse(path.begin(), path.end());
  return {search_status::found, std::move(path), stats};
}

}  // namespace bfspath::detail
