#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/store/detail/marked_list.hpp"
#include "bfspath/store/detail/state_numbering.hpp"

namespace bfspath::detail {

/// Lists states in the order of discovery, and knows them by a bit for each of a user's numbers.
template <class State, class IndexOf, std::size_t MostStates>
class numbered_list : public marked_list<numbered_list<State, IndexOf, MostStates>, State> {
 public:
  static constexpr std::size_t most_states = MostStates;

  numbered_list(std::size_t count, IndexOf index_of) : number_(count, std::move(index_of)) {
    this->seen().reset(count);
  }

  void clear() {
    states_.clear();
    this->seen().wipe();
  }
  stable_list<State>& list() { return states_; }
  [[nodiscard]] std::size_t size() const { return states_.size(); }
  [[nodiscard]] const State& at(std::size_t position) const { return states_[position]; }

  [[nodiscard]] std::size_t index_bound() const { return number_.count(); }
  BFSPATH_DETAIL_INLINE bool locate(const State& state, std::size_t& index) const {
    return number_.locate(state, index);
  }
  [[nodiscard]] std::size_t number(const State& state) const { return number_(state); }
  [[nodiscard]] bool accepts(const State& state) const { return number_(state) != nowhere; }
  [[nodiscard]] bool contains(const State& state) const {
    std::size_t index = 0;
    return locate(state, index) && this->is_marked(index);
  }
  [[nodiscard]] bool is_same(const State& a, const State& b) const {
    return number_.unchecked(a) == number_.unchecked(b);
  }
  [[nodiscard]] bool is_goal(const State& fresh, const State& goal) const {
    return is_same(fresh, goal);
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add(Next&& next, std::size_t capacity) {
    std::size_t index = 0;
    if (!locate(next, index)) return admission::invalid;
    return this->add_at(index, std::forward<Next>(next), capacity);
  }

 private:
  state_numbering<State, IndexOf> number_;
  stable_list<State> states_;
};

}  // namespace bfspath::detail
