#pragma once

// A set of states whose places a user's function gives. It keeps a bit for each place.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "bfspath/store/detail/dense_index.hpp"
#include "bfspath/store/detail/place_marks.hpp"
#include "bfspath/store/detail/place_numbers.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

template <class State, class IndexOf, class Parent = short_number,
          std::size_t MostStates = UINT32_MAX>
class dense_set {
 public:
  using state_type = State;
  static constexpr bool compares_fields = false;

  dense_set(std::size_t count, IndexOf index_of)
      : place_of_(count, std::move(index_of)), marks_(count) {}

  void clear() {
    marks_.wipe();
    states_.clear();
    numbers_.clear();
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t size() const { return states_.size(); }
  [[nodiscard]] BFSPATH_DETAIL_INLINE const State& at(std::size_t number) const {
    return states_[number];
  }
  [[nodiscard]] bool is_in_range(const State& state) const { return place_of_(state) != nowhere; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool contains(const State& state) const {
    const std::size_t place = place_of_(state);
    return place != nowhere && marks_.has(place);
  }
  [[nodiscard]] bool is_same(const State& a, const State& b) const {
    return place_of_.unchecked(a) == place_of_.unchecked(b);
  }
  [[nodiscard]] bool is_goal(const State& fresh, const State& goal) const {
    return is_same(fresh, goal);
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t number_of(const State& state) const {
    if (!contains(state)) return nowhere;
    return numbers_.find(place_of_(state), place_of_.count(), size(), place_by_number());
  }
  void index_all() const { numbers_.enter(place_of_.count(), size(), place_by_number()); }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t quick_number_of(const State& state) const {
    const std::size_t place = place_of_(state);
    return place == nowhere ? nowhere : numbers_[place];
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE admitted add(Next&& next, std::size_t from, std::size_t capacity) {
    const std::size_t place = place_of_(next);
    if (place == nowhere) return {admission::invalid};
    if (marks_.has(place)) return {admission::known};
    if (size() >= (std::min)(capacity, MostStates)) return {admission::full};
    marks_.note(place);
    states_.push_back(std::forward<Next>(next), from);
    marks_.flip(place);
    return {admission::fresh};
  }

  void set_room(std::size_t capacity) {
    room_ = marks_.is_noting() ? 0 : (std::min)({capacity, MostStates, states_.block_end()});
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE bool try_add(Next&& next, const State& /*parent*/, std::size_t from) {
    const std::uint64_t index = place_of_.unchecked(next);
    if (index >= place_of_.count()) [[unlikely]] {
      return false;
    }
    const auto place = static_cast<std::size_t>(index);
    if (marks_.has(place)) return true;
    if (size() >= room_) [[unlikely]] {
      return false;
    }
    states_.push_within_block(static_cast<Next&&>(next), from);
    marks_.flip(place);
    return true;
  }

  void drop_newest() {
    marks_.flip(place_of_(at(size() - 1)));
    states_.pop_back();
    numbers_.keep_below(size());
  }

  /// Marks a state without listing it. False if it has no place, or was marked.
  bool mark(const State& state) {
    if (!is_in_range(state) || contains(state)) return false;
    marks_.set(place_of_(state));
    return true;
  }

 protected:
  stable_list<State, Parent> states_;

 private:
  [[nodiscard]] auto place_by_number() const {
    return [this](std::size_t number) { return place_of_(at(number)); };
  }

  state_numbering<State, IndexOf> place_of_;
  place_marks marks_;
  mutable place_numbers numbers_;
  std::size_t room_ = 0;
};

}  // namespace bfspath::detail
