#pragma once

// The default store tells structs apart by all of their fields, even where their own `==` ignores
// some. A search that looks a state up has to notice that. So one field at a time is copied from
// one recorded state into another, and `==` is asked. If it ignores any, the states are listed
// again, hashed by the remaining fields.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/store/detail/hash_index.hpp"

namespace bfspath::detail {

/// Calls `visit(field of a, the same of b)` for the innermost fields.
template <class T, class Visit>
void for_each_field(const T& a, const T& b, Visit& visit) {
  if constexpr (has_fields<T>) {
    detail::with_parts(a, [&](const auto&... x) {
      detail::with_parts(b, [&](const auto&... y) { (detail::for_each_field(x, y, visit), ...); });
    });
  } else {
    visit(a, b);
  }
}

/// A bit for each of the first 64 fields that `==` is seen to ignore.
template <class State>
std::uint64_t ignored_fields(const State& one, const State& other) {
  std::uint64_t ignored = 0;
  State probe = one;
  std::uint64_t bit = 1;
  auto try_field = [&]<class Field>(const Field& own, const Field& theirs) {
    if constexpr (std::swappable<Field> && std::copy_constructible<Field>) {
      Field held = theirs;
      std::ranges::swap(const_cast<Field&>(own), held);
      // Of a bit-field, only a copy was changed.
      if (same_value<sameness::given>(probe, one) && !same_value<sameness::hashed>(probe, one))
        ignored |= bit;
      std::ranges::swap(const_cast<Field&>(own), held);
    }
    bit <<= 1U;
  };
  detail::for_each_field(probe, other, try_field);
  return ignored;
}

/// Finds the states of a search by their own `==`. It is empty wherever the store does so itself.
template <class Table>
struct equal_states {
  equal_states(const auto&... /*tables*/) {}
  static bool has_merged() { return false; }
  static std::size_t least(const auto& /*state*/, const auto& /*measures*/) { return no_state; }
};

template <class Table>
  requires(Table::compares_fields && std::copyable<state_in<Table>> &&
           has_own_equality_within<state_in<Table>>())
class equal_states<Table> {
  using State = state_in<Table>;

 public:
  template <class... Tables>
  equal_states(const Tables&... tables) {
    const std::uint64_t ignored = (ignored_in(tables) | ...);
    if (ignored == 0) return;
    classes_ = set(hash_index<State, partial_hash>(partial_hash{ignored}));
    (list(tables), ...);
  }

  /// Whether two of the states are `==` and yet differ.
  [[nodiscard]] bool has_merged() const { return has_merged_; }

  /// The id of the state that has the least measure of those that are `==` to this one, and of
  /// those the first. `no_state` if there is none.
  [[nodiscard]] std::size_t least(const State& state, const auto& measures) const {
    const std::size_t equals = classes_.find(state);
    std::size_t best = equals == no_state ? no_state : newest_[equals];
    for (std::size_t id = best; id != no_state; id = earlier_[id]) {
      if (measures[id] <= measures[best]) best = id;
    }
    return best;
  }

 private:
  struct partial_hash {
    std::uint64_t ignored = 0;

    std::uint64_t operator()(const State& state) const {
      std::uint64_t hash = 0;
      auto take = [&, left = ignored](const auto& field, const auto& /*again*/) mutable {
        if ((left & 1U) == 0) hash = detail::absorb_value(hash, field);
        left >>= 1U;
      };
      detail::for_each_field(state, state, take);
      return hash;
    }
  };
  using set = state_set<State, partial_hash>;

  /// The first few states, and then ever wider apart, and the newest.
  static std::uint64_t ignored_in(const auto& table) {
    std::uint64_t ignored = 0;
    for (std::size_t at = 1; at < table.size(); at += at / 2 + 1) {
      ignored |= detail::ignored_fields<State>(table.state(at / 2), table.state(at));
    }
    if (table.size() == 0) return 0;
    return ignored | detail::ignored_fields<State>(table.state(0), table.state(table.size() - 1));
  }

  void list(const auto& table) {
    for (std::size_t id = 0; id < table.size(); ++id) {
      const State& state = table.state(id);
      if (classes_.add(state)) newest_.push_back(no_state);
      const std::size_t equals = classes_.find(state);
      has_merged_ = has_merged_ || !same_value<sameness::hashed>(classes_.state(equals), state);
      earlier_.push_back(std::exchange(newest_[equals], id));
    }
  }

  set classes_;
  std::vector<std::size_t> newest_;   // Of each class.
  std::vector<std::size_t> earlier_;  // For each state, the one before it in its class.
  bool has_merged_ = false;
};

}  // namespace bfspath::detail
