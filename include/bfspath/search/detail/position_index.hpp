#pragma once

// Where each state lies in a finished search's ledger, so that a result can keep more about it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/store/detail/point_set.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

/// A user's store cannot be asked, so its states are listed again under the default hash.
template <class Ledger>
class position_index {
  using State = state_in<Ledger>;

 public:
  explicit position_index(Ledger& ledger) {
    for (std::size_t position = 0; position < ledger.size(); ++position) {
      if (states_.add(ledger.at(position), SIZE_MAX) == admission::fresh)
        positions_.push_back(position);
    }
    if constexpr (hashable<State>) states_.write_positions();
  }

  /// For a state that the ledger contains. `nowhere` for a twin that only its store knows as one.
  [[nodiscard]] std::size_t find(Ledger& ledger, const State& state) const {
    std::size_t place = nowhere;
    if constexpr (Ledger::knows_twins) {
      place = states_.find(ledger.recorded(state));
    } else {
      place = states_.find(state);
    }
    return place == nowhere ? nowhere : positions_[place];
  }

 private:
  state_set<State> states_;
  std::vector<std::size_t> positions_;
};

/// The states of an ordered map may have no hash, so they are sorted as the map has them.
template <class Ledger>
  requires(!linking_ledger<Ledger> && requires(Ledger& ledger) { ledger.key_order(); })
class position_index<Ledger> {
  using State = state_in<Ledger>;

 public:
  explicit position_index(Ledger& ledger) : sorted_(ledger.size()) {
    for (std::size_t i = 0; i < sorted_.size(); ++i) sorted_[i] = i;
    std::sort(sorted_.begin(), sorted_.end(),
              [&, less = ledger.key_order()](std::size_t a, std::size_t b) {
                return less(ledger.at(a), ledger.at(b));
              });
  }

  [[nodiscard]] std::size_t find(Ledger& ledger, const State& state) const {
    return *std::partition_point(sorted_.begin(), sorted_.end(),
                                 [&, less = ledger.key_order()](std::size_t position) {
                                   return less(ledger.at(position), state);
                                 });
  }

 private:
  std::vector<std::size_t> sorted_;
};

template <linking_ledger Ledger>
class position_index<Ledger> {
 public:
  explicit position_index(const Ledger& ledger) {
    const std::size_t bound = ledger.number_bound();
    bool in_order = true;
    for (std::size_t position = 0; in_order && position < ledger.size(); ++position) {
      in_order = ledger.number_at(position) == position;
    }
    if (in_order) return;
    positions_.reserve(bound);
    for (std::size_t position = 0; position < ledger.size(); ++position) {
      positions_[ledger.number_at(position)] = static_cast<std::uint32_t>(position);
    }
  }

  [[nodiscard]] std::size_t find(const Ledger& ledger, const state_in<Ledger>& state) const {
    const std::size_t number = ledger.number_of(state);
    return positions_.size() == 0 ? number : positions_[number];
  }

 private:
  raw_array<std::uint32_t> positions_;  // By number; empty where the two are the same.
};

}  // namespace bfspath::detail
