#pragma once

// Makes a path playable whose later part was found backwards.

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/states/equality.hpp"
#include "bfspath/core/detail/successors.hpp"
#include "bfspath/search/detail/trail.hpp"

namespace bfspath::detail {

/// Whether a ledger that holds `recorded`, at `depth`, takes `state` for it. A user's store cannot
/// be asked that, but any state of that depth serves as well.
template <class Ledger, class State>
bool stands_for(Ledger& ledger, const State& state, const State& recorded, std::size_t depth) {
  if constexpr (linking_ledger<Ledger>) {
    return ledger.is_same(state, recorded);
  } else {
    return ledger.contains(state) &&
           detail::path_result(ledger, state, depth, {}).length() == depth;
  }
}

/// Whether it is plain that two states are one, without asking a store.
template <class State>
bool plainly_same(const State& a, const State& b) {
  if constexpr (!keyed<State> && !lacks_operator<State>()) {
    return a == b;
  } else if constexpr (std::is_trivially_copyable_v<State>) {
    return std::memcmp(std::addressof(a), std::addressof(b), sizeof a) == 0;  // NOLINT(bugprone-*)
  } else {
    return false;
  }
}

/// The successor of `from` that stands for `recorded`, if it has one.
template <class State, class Neighbors, class Ledger>
std::optional<State> real_successor(Neighbors& neighbors, const State& from, Ledger& ledger,
                                    const State& recorded, std::size_t depth) {
  if constexpr (!linking_ledger<Ledger>) {
    const auto is_it = [&](const State& next) { return detail::plainly_same(next, recorded); };
    if (auto same = detail::first_successor(neighbors, from, is_it)) return same;
  }
  return detail::first_successor(neighbors, from, [&](const State& next) {
    return detail::stands_for(ledger, next, recorded, depth);
  });
}

/// The states from `joint` on were found backwards, and where a store merges states they may be
/// twins of those that the moves really lead to. So the moves are made again. The path is empty if
/// one of them does not exist.
template <class State, class Forward, class Ledger>
std::vector<State> replay_from(std::size_t joint, std::vector<State> path, Forward& forward,
                               Ledger& back) {
  std::vector<State> played;
  played.reserve(path.size());
  for (std::size_t step = 0; step < path.size(); ++step) {
    const State& recorded = path[step];
    const std::size_t depth = path.size() - 1 - step;
    if (step < joint) {
      played.push_back(std::move(path[step]));
    } else if (step > 0) {
      std::optional<State> next =
          detail::real_successor<State>(forward.neighbors(), played.back(), back, recorded, depth);
      if (!next) return {};
      played.push_back(std::move(*next));
    } else {
      const auto fits = [&](const State& start) {
        return detail::stands_for(back, start, recorded, depth);
      };
      const auto start = std::find_if(forward.starts().begin(), forward.starts().end(), fits);
      played.push_back(start == forward.starts().end() ? recorded : State(*start));
    }
  }
  return played;
}

}  // namespace bfspath::detail
