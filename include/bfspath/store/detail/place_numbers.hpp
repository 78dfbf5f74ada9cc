#pragma once

// The number of the state at each place. A breadth-first search seldom asks for any but the
// newest, so states are entered only on demand. They are kept in pages of 64 places, and a page is
// made when it is first written, so a small search in a large space takes little memory.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

class place_numbers {
 public:
  void clear() {
    for (std::size_t page = 1; page < pages_; ++page) page_at_[owners_[page]] = 0;
    pages_ = 1;
    entered_ = 0;
    has_scanned_ = false;
  }

  /// Makes room for so many places, if there is none yet.
  void reserve(std::size_t places) {
    if (places / page_size < page_at_.size()) return;
    clear();
    if (numbers_.size() == 0) numbers_ = raw_array<short_number>::zeros(page_size);
    page_at_ = raw_array<std::uint32_t>::zeros(places / page_size + 1);
  }

  /// `place_of(number)` gives the place of each of `count` states.
  template <class PlaceOf>
  BFSPATH_DETAIL_INLINE void enter(std::size_t places, std::size_t count, PlaceOf place_of) {
    if (entered_ != count || count == 0) enter_more(places, count, place_of);
  }

  /// For the place of a known state.
  template <class PlaceOf>
  BFSPATH_DETAIL_INLINE std::size_t find(std::size_t place, std::size_t places, std::size_t count,
                                         PlaceOf place_of) {
    if (entered_ + 1 < count && place_of(count - 1) == place) return count - 1;
    if (entered_ == 0 && !std::exchange(has_scanned_, true)) return scan(place, count, place_of);
    enter(places, count, place_of);
    return (*this)[place];
  }

  /// `nowhere` if no state has been entered there.
  BFSPATH_DETAIL_INLINE std::size_t operator[](std::size_t place) const {
    return std::size_t{numbers_[slot_of(place)]} - 1;
  }

  /// For when the newest states have been dropped.
  void keep_below(std::size_t count) {
    if (entered_ > count) clear();
  }

 private:
  static constexpr std::size_t page_size = 64;

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t slot_of(std::size_t place) const {
    return page_at_[place / page_size] * page_size + place % page_size;
  }

  /// The first question is often the only one.
  template <class PlaceOf>
  BFSPATH_DETAIL_NOINLINE std::size_t scan(std::size_t place, std::size_t count, PlaceOf place_of) {
    while (count > 0 && place_of(count - 1) != place) --count;
    return count - 1;
  }

  template <class PlaceOf>
  BFSPATH_DETAIL_NOINLINE void enter_more(std::size_t places, std::size_t count, PlaceOf place_of) {
    reserve(places);
    for (std::size_t number = entered_; number < count; ++number) {
      const std::size_t place = place_of(number);
      if (page_at_[place / page_size] == 0) add_page(place / page_size);
      numbers_[slot_of(place)] = static_cast<short_number>(number + 1);
    }
    if (count > 0) entered_ = count;
  }

  BFSPATH_DETAIL_NOINLINE void add_page(std::size_t owner) {
    if (pages_ >= owners_.size()) {
      const std::size_t room = (std::min)(4 * pages_, page_at_.size() + 1);
      numbers_.reserve(room * page_size, pages_ * page_size);
      owners_.reserve(room, owners_.size());
    }
    std::memcpy(&numbers_[pages_ * page_size], numbers_.data(), page_size * sizeof(short_number));
    owners_[pages_] = owner;
    page_at_[owner] = static_cast<std::uint32_t>(pages_++);
  }

  raw_array<std::uint32_t> page_at_;  // For each 64 places. Page 0 stands for all that are empty.
  raw_array<short_number> numbers_;   // Each plus one.
  raw_array<std::size_t> owners_;     // For each page, its index in `page_at_`.
  std::size_t pages_ = 1;
  std::size_t entered_ = 0;
  bool has_scanned_ = false;
};

}  // namespace bfspath::detail
