#pragma once

// A box round states that are points, which gives each a place. Arithmetic is modulo 2^64, which
// lets a box lie anywhere.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/core/detail/states/coordinates.hpp"

namespace bfspath::detail {

template <std::size_t Axes>
class state_box {
 public:
  struct point {
    std::uint64_t on[Axes];
  };

  /// The first box of a search. It is aligned, since small problems count from 0.
  static state_box near_to(const point& at) {
    constexpr std::uint64_t side = std::uint64_t{1} << ((7 + Axes) / Axes);
    state_box box;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
      box.corner_.on[axis] = at.on[axis] / side * side;
      box.extent_.on[axis] = side;
    }
    return box;
  }

  [[nodiscard]] bool is_empty() const { return extent_.on[0] == 0; }
  [[nodiscard]] double volume() const {
    double places = 1;
    for (const std::uint64_t side : extent_.on) places *= static_cast<double>(side);
    return places;
  }

  /// False if the point lies outside.
  BFSPATH_DETAIL_INLINE bool locate(const point& at, std::size_t& place) const {
    place = 0;
    return locate_on(at, place, std::make_index_sequence<Axes>());
  }

  /// Stretches each side that the point lies beyond, by at least a `share` of its length. With no
  /// share, it stretches no further than it must.
  void take_in(const point& at, std::uint64_t share = 0) {
    constexpr std::uint64_t too_far = std::uint64_t{1} << 40U;
    if (is_empty()) corner_ = at;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
      std::uint64_t& corner = corner_.on[axis];
      std::uint64_t& extent = extent_.on[axis];
      if (at.on[axis] - corner < extent) continue;
      const std::uint64_t above = at.on[axis] - corner - extent + 1;
      const std::uint64_t below = corner - at.on[axis];
      const bool downwards = extent > 0 && below < above;
      const std::uint64_t need = (std::min)(downwards ? below : above, too_far);
      const std::uint64_t more = (std::max)(need, share == 0 ? 0 : extent / share);
      corner -= downwards ? more : 0;
      extent += more;
    }
  }

  /// Calls `copy(place here, place in outer, length)` for each row along the last axis.
  template <class Copy>
  void for_each_row_in(const state_box& outer, Copy copy) const {
    const auto length = static_cast<std::size_t>(extent_.on[Axes - 1]);
    const auto end = static_cast<std::size_t>(volume());
    point at = corner_;
    for (std::size_t place = 0, there = 0; place < end; place += length) {
      outer.locate(at, there);
      copy(place, there, length);
      for (std::size_t axis = Axes - 1; axis-- > 0; at.on[axis] = corner_.on[axis]) {
        if (++at.on[axis] - corner_.on[axis] < extent_.on[axis]) break;
      }
    }
  }

 private:
  template <std::size_t... Axis>
  BFSPATH_DETAIL_INLINE bool locate_on(const point& at, std::size_t& place,
                                       std::index_sequence<Axis...> /*axes*/) const {
    std::uint64_t offset = 0;
    return ((offset = at.on[Axis] - corner_.on[Axis],
             place = static_cast<std::size_t>(place * extent_.on[Axis] + offset),
             offset < extent_.on[Axis]) &&
            ...);
  }

  point corner_{};
  point extent_{};
};

}  // namespace bfspath::detail
