#pragma once

#include <concepts>
#include <utility>

#include "bfspath/search/detail/best_first/priority.hpp"

namespace bfspath {

/// A heuristic for weighted A*, which expands no state twice. If `lower_bound` is consistent, the
/// path costs at most `weight` times the least. A weight below 1, or NaN, is `invalid_input`.
template <std::move_constructible Bound>
[[nodiscard]] detail::weighted_heuristic<Bound> with_weight(Bound lower_bound, double weight) {
  return {detail::maybe_owned<Bound>(std::move(lower_bound)), weight};
}

}  // namespace bfspath
