#pragma once

// Where states are points that lie close together, a set needs no hashing: a box round them gives
// each an index. The box is made anew when a state falls outside it, with a margin on the sides
// towards which the search has spread, so that this is seldom. Arithmetic is modulo 2^64, which
// lets a box lie anywhere.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

#include "bfspath/core/detail/coordinates.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

template <point_like State>
class state_box {
  using point = decltype(detail::coordinates_of(std::declval<const State&>()));
  static constexpr std::size_t axes = std::tuple_size_v<point>;

 public:
  [[nodiscard]] bool is_empty() const { return extent_[0] == 0; }
  [[nodiscard]] std::size_t volume() const { return static_cast<std::size_t>(volume_of(extent_)); }

  /// False if `state` lies outside.
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool locate(const State& state, std::size_t& index) const {
    const point at = detail::coordinates_of(state);
    index = 0;
    return [&]<std::size_t... Axis>(std::index_sequence<Axis...>) BFSPATH_DETAIL_INLINE_LAMBDA {
      return (locate_on(Axis, at[Axis], index) && ...);
    }(std::make_index_sequence<axes>());
  }

  /// A box round a list of states and one more. It is empty if they lie too far apart.
  template <class List>
  static state_box around(const List& states, const State& more) {
    if (states.size() == 0) return first_box(detail::coordinates_of(more));
    const auto roomiest = static_cast<double>(places_a_state * states.size() + free_places);
    spread span{detail::coordinates_of(states[0])};
    span.take_in(more);
    for (std::size_t at = 1; at < states.size(); ++at) {
      span.take_in(states[at]);
      if (at % 64 == 0 && volume_of(span.extent()) > roomiest) return {};
    }
    if (volume_of(span.extent()) > roomiest) return {};
    for (const std::uint64_t share : {1U, 2U, 4U, 8U}) {
      const state_box box = with_margins(span, share);
      if (volume_of(box.extent_) <= roomiest) return box;
    }
    return {};
  }

 private:
  /// A place takes four bytes if it is used, so this bounds the memory at about a hash table's.
  static constexpr std::size_t places_a_state = 12;
  /// So small a box costs less than the smallest hash table would.
  static constexpr std::size_t free_places = 4096;

  /// How far states lie below and above the first.
  struct spread {
    point first;
    point below{};
    point above{};

    void take_in(const State& state) {
      constexpr std::uint64_t too_far = std::uint64_t{1} << 40U;
      const point at = detail::coordinates_of(state);
      for (std::size_t axis = 0; axis < axes; ++axis) {
        const std::uint64_t up = at[axis] - first[axis];
        const std::uint64_t down = first[axis] - at[axis];
        std::uint64_t& reach = up <= down ? above[axis] : below[axis];
        reach = (std::max)(reach, (std::min)({up, down, too_far}));
      }
    }

    [[nodiscard]] point extent() const {
      point sides{};
      for (std::size_t axis = 0; axis < axes; ++axis) sides[axis] = below[axis] + 1 + above[axis];
      return sides;
    }
  };

  BFSPATH_DETAIL_INLINE bool locate_on(std::size_t axis, std::uint64_t at,
                                       std::size_t& index) const {
    const std::uint64_t offset = at - corner_[axis];
    index = static_cast<std::size_t>(index * extent_[axis] + offset);
    return offset < extent_[axis];
  }

  static double volume_of(const point& extent) {
    double volume = 1;
    for (const std::uint64_t side : extent) volume *= static_cast<double>(side);
    return volume;
  }

  /// Aligned, since small problems count from 0.
  static state_box first_box(const point& at) {
    constexpr std::uint64_t side = std::uint64_t{1} << ((7 + axes) / axes);
    state_box box;
    for (std::size_t axis = 0; axis < axes; ++axis) {
      box.corner_[axis] = at[axis] / side * side;
      box.extent_[axis] = side;
    }
    return box;
  }

  static state_box with_margins(const spread& span, std::uint64_t share) {
    state_box box;
    box.extent_ = span.extent();
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const std::uint64_t margin = box.extent_[axis] / share;
      const std::uint64_t lower = span.below[axis] > 0 ? margin : 0;
      box.corner_[axis] = span.first[axis] - span.below[axis] - lower;
      box.extent_[axis] += lower + (span.above[axis] > 0 ? margin : 0);
    }
    return box;
  }

  point corner_{};
  point extent_{};
};

}  // namespace bfspath::detail
