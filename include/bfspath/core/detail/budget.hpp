#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/core/limits.hpp"

namespace bfspath::detail {

/// Applies `limits` for every search. A search asks it how many states it may hold, and polls it
/// for the deadline and `should_stop`. It keeps a reference to the limits.
class budget {
 public:
  budget() = default;
  explicit budget(const limits& limit) : budget(limit.max_depth.value_or(SIZE_MAX), limit) {
    if (limit.on_layer) on_layer_ = &limit.on_layer;
  }
  /// The search applies `max_cost` itself, as a cap or as a depth.
  explicit budget(const cost_limits& limit, std::size_t max_depth = SIZE_MAX)
      : budget(max_depth, limit) {
    counts_cost_ = true;
  }

  /// Refuses every state. Used when `max_cost` is below the cost of the cheapest start.
  void refuse_all() {
    max_states_ = 0;
    refuses_all_ = true;
  }

  /// Counts the work of another search under the same limits, which has got as far as `depth`.
  void share_with(const search_stats& other, std::size_t depth = 0) {
    elsewhere_ = other;
    depth_elsewhere_ = depth;
  }

  [[nodiscard]] std::size_t deepest() const { return max_depth_ - depth_elsewhere_; }
  [[nodiscard]] bool counts_states() const { return max_states_ != SIZE_MAX; }
  [[nodiscard]] bool is_watched() const { return is_watched_; }

  [[nodiscard]] bool wants_layers() const { return on_layer_ != nullptr; }
  /// Disables `on_layer`, for an internal search whose layers are not those of the user's call.
  void mute_layers() { on_layer_ = nullptr; }
  void report_layer(std::size_t depth, std::size_t size) const {
    if (on_layer_ != nullptr) (*on_layer_)(depth, size);
  }

  /// A new state at `depth` is refused once the search holds this many.
  [[nodiscard]] std::size_t capacity(std::size_t depth) const {
    return depth <= deepest() ? max_states_ - elsewhere_.discovered : 0;
  }

  /// The reason to give for a path that is too long: `max_depth` or `max_cost`.
  [[nodiscard]] stop_reason too_far() const {
    return counts_cost_ ? past_max_cost : past_max_depth;
  }

  /// Why a state at `depth` was refused, in a search that holds `held` states.
  [[nodiscard]] stop_reason why_full(std::size_t depth, std::size_t held) const {
    if (refuses_all_ || depth > deepest()) return too_far();
    return held >= capacity(depth) ? past_max_states : store_full;
  }

  /// Checks the deadline and calls `should_stop`, if a poll is due.
  BFSPATH_DETAIL_INLINE stop_reason poll(const search_stats& own) {
    return !is_watched_ || expansions_until_poll(own) > 0 ? stop_reason() : poll_now(own);
  }

  BFSPATH_DETAIL_NOINLINE stop_reason poll_now(const search_stats& own) {
    const search_stats total = sum(own, elsewhere_);
    if (should_stop_ != nullptr && (*should_stop_)(total)) return asked_to_stop;
    if (deadline_ != nullptr && std::chrono::steady_clock::now() >= *deadline_)
      return past_deadline;
    const std::size_t gap = std::clamp<std::size_t>(granted_ / overrun_share, 1, longest_gap);
    granted_ += gap;
    next_poll_ = total.expanded + gap;
    return {};
  }

  [[nodiscard]] std::size_t expansions_until_poll(const search_stats& own) const {
    if (!is_watched()) return SIZE_MAX / 2;
    return next_poll_ - std::min<std::size_t>(next_poll_, own.expanded + elsewhere_.expanded);
  }

  /// The gap between polls is about 1/16 of the expansions so far. That bounds the overrun of a
  /// deadline, however slow `neighbors` is.
  static constexpr std::size_t overrun_share = 16;

 private:
  template <class Limits>
  budget(std::size_t max_depth, const Limits& limit)
      : max_depth_(max_depth),
        max_states_(limit.max_states.value_or(SIZE_MAX)),
        deadline_(limit.deadline ? &*limit.deadline : nullptr),
        should_stop_(limit.should_stop ? &limit.should_stop : nullptr),
        is_watched_(deadline_ != nullptr || should_stop_ != nullptr) {}

  /// Reading the clock costs about as much as a few of the cheapest expansions.
  static constexpr std::size_t longest_gap = 256;

  std::size_t max_depth_ = SIZE_MAX;
  std::size_t max_states_ = SIZE_MAX;
  const std::chrono::steady_clock::time_point* deadline_ = nullptr;
  const std::function<bool(const search_stats&)>* should_stop_ = nullptr;
  const std::function<void(std::size_t, std::size_t)>* on_layer_ = nullptr;
  bool is_watched_ = false;
  bool counts_cost_ = false;
  bool refuses_all_ = false;
  search_stats elsewhere_{};
  std::size_t depth_elsewhere_ = 0;
  std::size_t granted_ = 0;
  std::size_t next_poll_ = 0;
};

}  // namespace bfspath::detail
