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

/// The same for a ledger that has forgotten none of its states.
template <class Ledger>
std::vector<state_in<Ledger>> old_path_by_parents(const Ledger& ledger, std::size_t last) {
  std::size_t length = 0;
  for (std::size_t at = last; at != nowhere; at = ledger.parent_of(at)) ++length;
  std::vector<state_in<Ledger>> path;
  path.reserve(length);
  for (std::size_t at = last; at != nowhere; at = ledger.parent_of(at))
    path.push_back(ledger.at(at));
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace bfspath::detail
