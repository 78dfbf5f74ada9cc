#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// Makes a ledger of a `Set` that lists its states and finds their positions, by keeping the
/// position of each one's predecessor. A set is full before its positions outgrow 32 bits.
template <class State, class Set>
class linked_ledger : public Set {
 public:
  explicit linked_ledger(Set set) : Set(std::move(set)) {}

  void clear() {
    Set::clear();
    parents_.clear();
  }
  void forget_before(std::size_t /*position*/) {}

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add(Next&& next, std::size_t from) {
    const admission outcome = Set::add(std::forward<Next>(next));
    if (outcome == admission::fresh) parents_.push_back(static_cast<std::uint32_t>(from));
    return outcome;
  }

  bool insert_start(const State& state) { return add(state, nowhere) == admission::fresh; }
  bool insert(const State& state, const State& from) {
    const std::size_t position = this->find(from);
    return position != nowhere && add(state, position) == admission::fresh;
  }

  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    const std::size_t position = this->find(state);
    if (position == nowhere || parents_[position] == no_parent) return std::nullopt;
    return this->at(parents_[position]);
  }

  /// Appends `state`, which must be known, and its ancestors.
  void append_trail(const State& state, std::vector<State>& trail) const {
    for (std::size_t at = this->find(state); at != no_parent; at = parents_[at]) {
      trail.push_back(this->at(at));
    }
  }

  /// Known states have distinct numbers below `number_bound()`.
  [[nodiscard]] std::size_t number_of(const State& state) const { return this->find(state); }
  static std::size_t number_at(std::size_t position) { return position; }
  [[nodiscard]] std::size_t number_bound() const { return this->size(); }

 private:
  static constexpr auto no_parent = static_cast<std::uint32_t>(nowhere);

  stable_list<std::uint32_t> parents_;
};

}  // namespace bfspath::detail
