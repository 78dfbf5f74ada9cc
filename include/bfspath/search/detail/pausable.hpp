#pragma once

// What the searches that can pause share.

#include <type_traits>
#include <utility>

#include "bfspath/core/detail/stop_reason.hpp"

namespace bfspath::detail {

/// How the last run of a search ended. `Store` is a reference if the search borrows its store.
template <class Store>
class run_state {
  static constexpr bool borrows = std::is_reference_v<Store>;

 public:
  run_state() = default;
  // Two searches cannot share a store. Move the search, or give it a temporary store to own.
  run_state(const run_state&)
    requires(!borrows)
  = default;
  run_state& operator=(const run_state&)
    requires(!borrows)
  = default;
  run_state(run_state&& other) noexcept : end_(std::exchange(other.end_, moved_from)) {}
  run_state& operator=(run_state&& other) noexcept {
    end_ = std::exchange(other.end_, moved_from);
    return *this;
  }
  ~run_state() = default;

  [[nodiscard]] stop_reason end() const { return end_; }

  /// Calls `run`, unless the search has ended for good.
  stop_reason resume(auto run) {
    if (end_ == search_status::limit_reached || end_ == search_status::cancelled) {
      end_ = threw;  // Stays so unless `run` returns.
      end_ = run();
    }
    return end_;
  }

 private:
  static constexpr stop_reason moved_from = invalid("the search has been moved from");

  stop_reason end_ = limited("the search has not been run");
};

}  // namespace bfspath::detail
