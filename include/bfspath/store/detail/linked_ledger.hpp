#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

/// Makes a ledger of a `Set` that lists its states and finds their positions, by keeping the
/// position of each one's predecessor. A set is full before its positions outgrow 32 bits.
template <class State, class Set>
class linked_ledger : public Set {
 public:
  using state_type = State;

  explicit linked_ledger(Set set) : Set(std::move(set)) {}

  void clear() {
    Set::clear();
    parents_.clear();
  }
  void forget_before(std::size_t /*position*/) {}

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add(Next&& next, std::size_t from, std::size_t capacity) {
    const admission outcome = Set::add(std::forward<Next>(next), capacity);
    if (outcome == admission::fresh) parents_.push_back(static_cast<std::uint32_t>(from));
    return outcome;
  }

  BFSPATH_DETAIL_INLINE void list_marked(const marked_state<State>* batch, std::size_t count) {
    parents_.append(count,
                    [batch](std::size_t at) { return static_cast<std::uint32_t>(batch[at].from); });
    Set::list_marked(batch, count);
  }
  void truncate(std::size_t size) {
    Set::truncate(size);
    parents_.truncate(size);
  }

  bool insert_start(const State& state) {
    return add(state, nowhere, SIZE_MAX) == admission::fresh;
  }
  bool insert(const State& state, const State& from) {
    const std::size_t position = this->find(from);
    return position != nowhere && add(state, position, SIZE_MAX) == admission::fresh;
  }

  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    const std::size_t position = this->find(state);
    if (position == nowhere || parents_[position] == no_parent) return std::nullopt;
    return this->at(parents_[position]);
  }

  void append_trail(const State& state, std::vector<State>& trail) const {
    for (std::size_t at = this->find(state); at != no_parent; at = parents_[at]) {
      trail.push_back(this->at(at));
    }
  }

  /// A state's number is its position.
  [[nodiscard]] std::size_t number_of(const State& state) const { return this->find(state); }
  static std::size_t number_at(std::size_t position) { return position; }
  [[nodiscard]] std::size_t parent_number_at(std::size_t position) const {
    return parents_[position] == no_parent ? nowhere : parents_[position];
  }
  [[nodiscard]] std::size_t number_bound() const {
    this->write_positions();
    return this->size();
  }

 private:
  static constexpr auto no_parent = static_cast<std::uint32_t>(nowhere);

  stable_list<std::uint32_t> parents_;
};

}  // namespace bfspath::detail
