#pragma once

// The lowest cost at which each state has been offered to a best-first search, found by the store's
// own idea of which states are the same.

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "bfspath/store/detail/lazy_array.hpp"
#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

inline constexpr std::uint64_t no_cost = UINT64_MAX;

/// `slot` is where a state's cost is kept: `no_cost` at first, and null if there is no such place.
template <class Costs, class Ledger>
concept cost_table = requires(Costs& costs, Ledger& ledger, const state_in<Ledger>& state) {
  costs.reset(ledger);
  { costs.slot(ledger, state) } -> std::same_as<std::uint64_t*>;
  // That cost if it is quick to read, and else `no_cost`.
  { costs.peek(ledger, state) } -> std::same_as<std::uint64_t>;
};

/// A user's store has no room for costs, so every offer has to wait its turn.
template <class Ledger>
struct best_costs {
  static void reset(Ledger& /*ledger*/) {}
  static std::uint64_t peek(Ledger& /*ledger*/, const state_in<Ledger>& /*state*/) {
    return no_cost;
  }
  static std::uint64_t* slot(Ledger& /*ledger*/, const state_in<Ledger>& /*state*/) {
    return nullptr;
  }
};

template <indexing_ledger Ledger>
class best_costs<Ledger> {
 public:
  void reset(const Ledger& ledger) {
    if (costs_.size() < ledger.index_bound()) costs_ = table(ledger.index_bound());
    costs_.wipe();
  }

  BFSPATH_DETAIL_INLINE std::uint64_t* slot(const Ledger& ledger, const state_in<Ledger>& state) {
    std::size_t index = 0;
    return ledger.locate(state, index) ? &costs_.touch(index) : nullptr;
  }

  BFSPATH_DETAIL_INLINE std::uint64_t peek(const Ledger& ledger, const state_in<Ledger>& state) {
    const std::uint64_t* const cost = slot(ledger, state);
    return cost == nullptr ? no_cost : *cost;
  }

 private:
  using table = lazy_array<std::uint64_t, no_cost>;

  table costs_;
};

template <hashing_ledger Ledger>
class best_costs<Ledger> {
 public:
  void reset(const Ledger& ledger) {
    ledger.lend_identity(states_);
    states_.clear();
    costs_.clear();
  }

  BFSPATH_DETAIL_INLINE std::uint64_t* slot(const Ledger& /*ledger*/,
                                            const state_in<Ledger>& state) {
    if (const std::size_t position = states_.find(state); position != nowhere) {
      return &costs_[position];
    }
    if (states_.add(state, SIZE_MAX) != admission::fresh) return nullptr;
    costs_.push_back(no_cost);
    return &costs_[costs_.size() - 1];
  }

  static std::uint64_t peek(const Ledger& /*ledger*/, const state_in<Ledger>& /*state*/) {
    return no_cost;
  }

 private:
  typename Ledger::twin_set states_;
  stable_list<std::uint64_t> costs_;
};

}  // namespace bfspath::detail
