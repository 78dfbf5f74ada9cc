#pragma once

// How a search ends: a status, and for a failure the text that explains it.

#include <string_view>

#include "bfspath/core/result.hpp"

namespace bfspath::detail {

/// Why a search stopped. It is false while the search may go on.
class stop_reason {
 public:
  constexpr stop_reason() = default;
  /// `text` must be a string literal.
  constexpr stop_reason(search_status status, const char* text) : status_(status), text_(text) {}

  constexpr explicit operator bool() const { return text_ != nullptr; }
  [[nodiscard]] constexpr search_status status() const { return status_; }
  [[nodiscard]] constexpr std::string_view text() const { return text_ == nullptr ? "" : text_; }

  friend constexpr bool operator==(stop_reason end, search_status status) {
    return end && end.status_ == status;
  }
  /// By their texts, since equal literals need not share an address.
  friend constexpr bool operator==(stop_reason a, stop_reason b) {
    return a.status_ == b.status_ && a.text() == b.text();
  }

 private:
  search_status status_ = search_status::found;
  const char* text_ = nullptr;
};

inline constexpr stop_reason succeeded{search_status::found, ""};
inline constexpr stop_reason exhausted{search_status::unreachable, ""};
inline constexpr stop_reason asked_to_stop{search_status::cancelled, ""};

constexpr stop_reason invalid(const char* rule) { return {search_status::invalid_input, rule}; }
constexpr stop_reason limited(const char* limit) { return {search_status::limit_reached, limit}; }

// The causes that several searches share.
inline constexpr stop_reason past_max_depth = limited("max_depth was reached");
inline constexpr stop_reason past_max_states = limited("max_states was reached");
inline constexpr stop_reason past_max_cost = limited("max_cost was reached");
inline constexpr stop_reason past_deadline = limited("the deadline has passed");
inline constexpr stop_reason store_full = limited("the store is full");
inline constexpr stop_reason outside_store = invalid("a state is outside the store's range");
inline constexpr stop_reason store_reused = invalid("the store has been used by another search");
inline constexpr stop_reason unfit_goal = invalid("the goal does not fit in the State type");
inline constexpr stop_reason unfit_successor =
    invalid("a successor does not fit in the State type");
inline constexpr stop_reason unfit_state = invalid("the value does not fit in the State type");
inline constexpr stop_reason threw = invalid("the search was ended by an exception");

/// For a search with no goal, which is complete when it runs out of states.
constexpr stop_reason without_goal(stop_reason end) {
  return end == search_status::unreachable ? succeeded : end;
}
constexpr search_status without_goal(search_status end) {
  return end == search_status::unreachable ? search_status::found : end;
}

/// The reason to report for a state that a search did not reach because it stopped early.
constexpr stop_reason cut_short(stop_reason end) {
  return end == search_status::cancelled ? limited("should_stop ended the search") : end;
}

void end_with(auto& answer, stop_reason end) {
  answer.status = end.status();
  answer.reason = end.text();
}

/// A result that says only how its search ended.
template <class Result>
Result ended(stop_reason end, const search_stats& stats = {}) {
  Result answer;
  answer.stats = stats;
  detail::end_with(answer, end);
  return answer;
}

/// The inverse of `ended`.
stop_reason why_ended(const auto& answer) {
  return {answer.status, answer.reason.empty() ? "" : answer.reason.data()};
}

}  // namespace bfspath::detail
