#pragma once

// The default store tells structs apart by all of their fields, even where their own `==` ignores
// some. A search that looks a state up has to notice that. So one field at a time is copied from
// one recorded state into another, and `==` is asked. If it ignores any, the states are listed
// again, hashed by the remaining fields.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/store/detail/hashed_set.hpp"

namespace bfspath::detail {

template <class T>
concept has_fields = !keyed<T> && !self_hashed<T> &&
                     (tuple_like<T> || (record<T> && !container<T>) ||
                      (is_std_array<T> && requires { requires std::tuple_size<T>::value <= 8; }));

template <class T>
consteval bool has_own_equality_within() {
  if constexpr (has_fields<T>) {
    return by_operator<T, sameness::given> || first_answer<bool>(parts_of<T>(), []<class Part>() {
             return has_own_equality_within<Part>();
           });
  } else {
    return false;
  }
}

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
template <class Ledger>
struct equal_states {
  equal_states(const auto&... /*ledgers*/) {}
  static bool has_merged() { return false; }
  static std::size_t first_equal(const state_in<Ledger>& /*state*/) { return nowhere; }
};

template <class Ledger>
  requires(Ledger::compares_fields && std::copyable<state_in<Ledger>> &&
           has_own_equality_within<state_in<Ledger>>())
class equal_states<Ledger> {
  using State = state_in<Ledger>;

 public:
  template <class... Ledgers>
  equal_states(const Ledgers&... ledgers) {
    const std::uint64_t ignored = (ignored_in(ledgers) | ...);
    if (ignored == 0) return;
    classes_ = set(partial_hash{ignored});
    (list(ledgers), ...);
  }

  /// Whether two of the states are `==` and yet differ.
  [[nodiscard]] bool has_merged() const { return has_merged_; }

  /// The position of the first state that is `==` to this one, or `nowhere`.
  [[nodiscard]] std::size_t first_equal(const State& state) const {
    const std::size_t at = classes_.find(state);
    return at == nowhere ? nowhere : firsts_[at];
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
  using set = hashed_set<State, partial_hash>;

  /// The first few states, and then ever wider apart, and the newest.
  static std::uint64_t ignored_in(const auto& ledger) {
    std::uint64_t ignored = 0;
    for (std::size_t at = 1; at < ledger.size(); at += at / 2 + 1) {
      ignored |= detail::ignored_fields<State>(ledger.at(at / 2), ledger.at(at));
    }
    if (ledger.size() == 0) return 0;
    return ignored | detail::ignored_fields<State>(ledger.at(0), ledger.at(ledger.size() - 1));
  }

  void list(const auto& ledger) {
    for (std::size_t position = 0; position < ledger.size(); ++position) {
      const State& state = ledger.at(position);
      if (const std::size_t at = classes_.find(state); at != nowhere) {
        has_merged_ = has_merged_ || !same_value<sameness::hashed>(classes_.at(at), state);
      } else {
        classes_.add(state, SIZE_MAX);
        firsts_.push_back(position);
      }
    }
  }

  set classes_;
  std::vector<std::size_t> firsts_;
  bool has_merged_ = false;
};

}  // namespace bfspath::detail
