#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// Makes a `linking_ledger` of a set that lists its states with their parents.
template <class Set>
class linked_ledger : public Set {
  using State = typename Set::state_type;

 public:
  using Set::Set;

  static void forget_before(std::size_t /*number*/) {}

  [[nodiscard]] std::size_t parent_of(std::size_t number) const {
    return widen(this->states_.parent(number));
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE void relink(std::size_t number, Next&& state, std::size_t from) {
    this->states_[number] = std::forward<Next>(state);
    this->states_.parent(number) = static_cast<short_number>(from);
  }

  void append_trail(const State& state, std::vector<State>& trail) const {
    for (std::size_t number = this->number_of(state); number != nowhere; number = parent_of(number))
      trail.push_back(this->at(number));
  }

  bool insert_start(const State& state) {
    return this->add(state, nowhere, SIZE_MAX).outcome == admission::fresh;
  }
  bool insert(const State& state, const State& from) {
    const std::size_t parent = this->number_of(from);
    return parent != nowhere && this->add(state, parent, SIZE_MAX).outcome == admission::fresh;
  }
  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    const std::size_t number = this->number_of(state);
    if (number == nowhere || parent_of(number) == nowhere) return std::nullopt;
    return this->at(parent_of(number));
  }
};

}  // namespace bfspath::detail
