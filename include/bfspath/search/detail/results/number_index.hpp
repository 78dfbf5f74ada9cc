#pragma once

// Finds the number of a state in a finished search, whatever its store.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "bfspath/store/detail/hashed_set.hpp"

namespace bfspath::detail {

template <class Ledger>
concept over_ordered_map = requires(Ledger& ledger) { ledger.map().key_comp(); };

/// The twin that the store holds for a state that it contains, where it can say.
template <class Ledger>
const state_in<Ledger>& recorded_twin([[maybe_unused]] Ledger& ledger,
                                      const state_in<Ledger>& state) {
  if constexpr (requires { ledger.map(); }) {
    return ledger.map().find(state)->first;
  } else {
    return state;  // NOLINT(bugprone-return-const-ref-from-parameter)
  }
}

/// A user's store cannot be asked, so its states are listed again under the default hash.
template <class Ledger>
class number_index {
  using State = state_in<Ledger>;

 public:
  explicit number_index(Ledger& ledger) {
    for (std::size_t number = 0; number < ledger.size(); ++number) {
      if (states_.insert(ledger.at(number))) numbers_.push_back(number);
    }
  }

  /// `nowhere` also for a twin that only a user's store knows as one.
  [[nodiscard]] std::size_t find(Ledger& ledger, const State& state) const {
    if (!ledger.contains(state)) return nowhere;
    const std::size_t listed = states_.number_of(detail::recorded_twin(ledger, state));
    return listed == nowhere ? nowhere : numbers_[listed];
  }

 private:
  hashed_set<State> states_;
  std::vector<std::size_t> numbers_;
};

/// The states of an ordered map may have no hash, so they are sorted as the map has them.
template <over_ordered_map Ledger>
class number_index<Ledger> {
 public:
  explicit number_index(Ledger& ledger) : sorted_(ledger.size()) {
    for (std::size_t number = 0; number < sorted_.size(); ++number) sorted_[number] = number;
    std::sort(sorted_.begin(), sorted_.end(),
              [&, less = ledger.map().key_comp()](std::size_t a, std::size_t b) {
                return less(ledger.at(a), ledger.at(b));
              });
  }

  [[nodiscard]] std::size_t find(Ledger& ledger, const state_in<Ledger>& state) const {
    if (!ledger.contains(state)) return nowhere;
    return *std::partition_point(sorted_.begin(), sorted_.end(),
                                 [&, less = ledger.map().key_comp()](std::size_t number) {
                                   return less(ledger.at(number), state);
                                 });
  }

 private:
  std::vector<std::size_t> sorted_;
};

template <linking_ledger Ledger>
class number_index<Ledger> {
 public:
  explicit number_index(const Ledger& ledger) { ledger.index_all(); }

  BFSPATH_DETAIL_INLINE static std::size_t find(const Ledger& ledger,
                                                const state_in<Ledger>& state) {
    return ledger.number_of(state);
  }
};

}  // namespace bfspath::detail
