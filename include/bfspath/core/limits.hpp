#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "bfspath/core/result.hpp"

namespace bfspath {

/// All off by default. The first two give `limit_reached` only when they refuse a new state.
struct limits {
  std::optional<std::size_t> max_depth{}, max_states{};
  std::optional<std::chrono::steady_clock::time_point> deadline{};  ///< Gives `limit_reached`.
  std::function<bool(const search_stats&)> should_stop{};           ///< Gives `cancelled`.
};

namespace detail {

/// The limits of one run, as a search applies them. A front that runs several searches under one
/// `limits` lowers the two caps, and reports the others' work, before each one's turn.
class budget {
 public:
  explicit budget(const limits& limit)
      : max_depth(limit.max_depth.value_or(SIZE_MAX)),
        max_states(limit.max_states.value_or(SIZE_MAX)),
        limit_(&limit) {}

  /// Looks at the clock and asks `should_stop`, if that is due.
  stop_reason poll(const search_stats& own) {
    if (expansions_until_poll(own) > 0) return {};
    const search_stats total = sum(own, spent_elsewhere);
    if (limit_->should_stop && limit_->should_stop(total)) return search_status::cancelled;
    if (limit_->deadline && std::chrono::steady_clock::now() >= *limit_->deadline) {
      return search_status::limit_reached;
    }
    // The gap grows with the work done, so a slow `neighbors` overruns by a sixteenth at most.
    const bool watched = limit_->should_stop || limit_->deadline;
    const std::size_t gap =
        watched ? std::clamp<std::size_t>(granted_ / 16, 1, longest_gap) : SIZE_MAX / 2;
    granted_ += gap;
    next_poll_ = total.expanded + gap;
    return {};
  }

  [[nodiscard]] std::size_t expansions_until_poll(const search_stats& own) const {
    return next_poll_ - std::min<std::size_t>(next_poll_, own.expanded + spent_elsewhere.expanded);
  }

  std::size_t max_depth;
  std::size_t max_states;
  search_stats spent_elsewhere{};

 private:
  static constexpr std::size_t longest_gap = 256;

  const limits* limit_;
  std::size_t granted_ = 0;
  std::size_t next_poll_ = 0;
};

}  // namespace detail
}  // namespace bfspath
