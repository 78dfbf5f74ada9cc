#pragma once

// A set of states that are points. While they lie close together it keeps a byte for each place of
// a box round them, and while they do not, it hashes them. The box doubles when a state falls
// outside it, and the choice is made anew whenever a box or a table has grown too small.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "bfspath/store/detail/hashed_set.hpp"
#include "bfspath/store/detail/place_numbers.hpp"
#include "bfspath/store/detail/state_box.hpp"

namespace bfspath::detail {

template <point_like State>
class point_set : public hashed_set<State, default_hash<State>, equality_for<State>, short_number> {
  using hashing = hashed_set<State, default_hash<State>, equality_for<State>, short_number>;
  using box = state_box<count_coordinates<State>()>;

 public:
  using hashing::at;
  using hashing::hashing;
  using hashing::size;

  void clear() {
    if (size() < places_ / places_a_wipe) {
      for (std::size_t number = 0; number < size(); ++number) marks_[place_at(number)] = mark::no;
    } else if (is_boxed()) {
      std::memset(marks_.data(), 0, places_);
    }
    hashing::clear();
    numbers_.clear();
  }

  [[nodiscard]] bool is_boxed() const { return places_ > 0; }
  [[nodiscard]] bool wants_batches() const { return !is_boxed() && hashing::wants_batches(); }

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool contains(const State& state) const {
    std::size_t place = 0;
    if (locate(state, place)) return marks_[place] == mark::yes;
    return !is_boxed() && hashing::contains(state);
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t number_of(const State& state) const {
    std::size_t place = 0;
    if (!locate(state, place)) return hashing::number_of(state);
    if (marks_[place] == mark::no) return nowhere;
    return numbers_.find(place, places_, size(), place_by_number());
  }
  void index_all() const {
    if (is_boxed()) numbers_.enter(places_, size(), place_by_number());
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t quick_number_of(const State& state) const {
    std::size_t place = 0;
    return locate(state, place) ? numbers_[place] : hashing::quick_number_of(state);
  }

  BFSPATH_DETAIL_INLINE admitted add(const State& next, std::size_t from, std::size_t capacity) {
    std::size_t place = 0;
    return locate(next, place) ? add_at(place, next, from, capacity)
                               : add_outside_box(State(next), from, capacity);
  }

  BFSPATH_DETAIL_INLINE admitted add(hashed<State>&& next, std::size_t capacity) {
    // Without a table the set counts as crowded.
    if (this->is_crowded()) [[unlikely]] {
      return add_outside_box(next.state, next.from, capacity);
    }
    return hashing::add(std::move(next), capacity);
  }

  void set_room(std::size_t capacity) {
    room_ = (std::min)((std::min)(capacity, most_states), this->states_.block_end());
  }

  BFSPATH_DETAIL_INLINE bool try_add(const State& next, const State& /*parent*/, std::size_t from) {
    std::size_t place = 0;
    if (!locate(next, place)) [[unlikely]] {
      return false;
    }
    mark& seen = marks_[place];
    if (seen == mark::yes) return true;
    if (size() >= room_) [[unlikely]] {
      return false;
    }
    this->states_.push_within_block(next, from);
    seen = mark::yes;
    return true;
  }

  void drop_newest() {
    marks_[place_at(size() - 1)] = mark::no;
    this->states_.pop_back();
    numbers_.keep_below(size());
  }

 private:
  // Not a char, whose every store would make the compiler reload all else.
  enum class mark : std::uint8_t { no, yes };

  static constexpr std::size_t most_states = std::size_t{1} << 31U;
  /// A box may have so many places for each state, and so many more. It then takes about the memory
  /// of a hash table.
  static constexpr std::size_t places_a_state = 32;
  static constexpr std::size_t free_places = 16384;
  /// Wiping this many places in a row takes about as long as wiping that of one state.
  static constexpr std::size_t places_a_wipe = 64;

  BFSPATH_DETAIL_INLINE static typename box::point point_of(const State& state) {
    typename box::point point;
    detail::write_coordinates(state, point.on);
    return point;
  }
  BFSPATH_DETAIL_INLINE bool locate(const State& state, std::size_t& place) const {
    return box_.locate(point_of(state), place);
  }
  [[nodiscard]] std::size_t place_at(std::size_t number) const {
    std::size_t place = 0;
    locate(at(number), place);
    return place;
  }
  [[nodiscard]] auto place_by_number() const {
    return [this](std::size_t number) { return place_at(number); };
  }

  BFSPATH_DETAIL_INLINE admitted add_at(std::size_t place, const State& next, std::size_t from,
                                        std::size_t capacity) {
    if (marks_[place] == mark::yes) return {admission::known};
    if (size() >= (std::min)(capacity, most_states)) return {admission::full};
    this->states_.push_back(next, from);
    marks_[place] = mark::yes;
    return {admission::fresh};
  }

  /// It may also lie in a box that was made while it waited in a batch.
  BFSPATH_DETAIL_NOINLINE admitted add_outside_box(const State& next, std::size_t from,
                                                   std::size_t capacity) {
    std::size_t place = 0;
    if (this->is_crowded() && !locate(next, place)) {
      if (!is_boxed() && hashing::contains(next)) return {admission::known};
      if (size() >= (std::min)(capacity, most_states)) return {admission::full};
      if (!widen_box(point_of(next))) rebuild_box(point_of(next));
    }
    if (locate(next, place)) return add_at(place, next, from, capacity);
    return hashing::add(next, from, capacity);
  }

  [[nodiscard]] bool is_affordable(const box& wanted, double times = 1) const {
    return times * wanted.volume() <= static_cast<double>(size()) * places_a_state + free_places;
  }

  /// Returns the old marks.
  raw_array<mark> adopt(const box& wanted) {
    raw_array<mark> marks = raw_array<mark>::zeros(static_cast<std::size_t>(wanted.volume()));
    this->drop_table();
    numbers_.clear();
    box_ = wanted;
    places_ = marks.size();
    return std::exchange(marks_, std::move(marks));
  }

  bool widen_box(const typename box::point& more) {
    const box before = box_;
    box wider = before;
    wider.take_in(more, 1);
    if (!is_boxed() || !is_affordable(wider)) return false;
    const raw_array<mark> old = adopt(wider);
    before.for_each_row_in(wider, [&](std::size_t from, std::size_t to, std::size_t length) {
      std::memcpy(&marks_[to], &old[from], length);
    });
    return true;
  }

  /// Makes the box that fits the states, with a margin towards `more`, or else leaves none.
  void rebuild_box(const typename box::point& more) {
    box tight = size() == 0 ? box::near_to(more) : box();
    for (std::size_t number = 0; number < size(); ++number) {
      tight.take_in(point_of(at(number)));
      if (number % 64 == 0 && !is_affordable(tight)) break;
    }
    box roomy = tight;
    roomy.take_in(more, 1);
    // It must be able to double, or each state outside it would bring all this about again.
    if (is_affordable(roomy, 2)) {
      adopt(roomy);
      for (std::size_t number = 0; number < size(); ++number) marks_[place_at(number)] = mark::yes;
    } else {
      box_ = {};
      places_ = 0;
      marks_ = {};
    }
  }

  box box_;
  std::size_t places_ = 0;
  raw_array<mark> marks_;
  std::size_t room_ = 0;
  mutable place_numbers numbers_;
};

}  // namespace bfspath::detail
