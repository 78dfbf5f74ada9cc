#pragma once

// An index for states that are integer points. While they lie close together it has a slot for
// each point of a box round them, which is several times faster than hashing. The box doubles when
// a state falls outside it. If it would be too empty, the states are hashed instead, and the choice
// is made again each time that the hash index fills up.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/core/detail/states/coordinates.hpp"
#include "bfspath/store/detail/hash_index.hpp"
#include "bfspath/store/detail/slot_array.hpp"

namespace bfspath::detail {

/// Its arithmetic is modulo 2^64, which lets a box lie anywhere.
template <point_like State>
class bounding_box {
  static constexpr std::size_t axes = count_coordinates<State>();

 public:
  /// The first box of a search. It is aligned, since small problems count from 0.
  static bounding_box near_to(const State& state) {
    constexpr std::uint64_t side = std::uint64_t{1} << ((7 + axes) / axes);
    bounding_box box;
    detail::write_coordinates(state, box.corner_);
    for (std::size_t axis = 0; axis < axes; ++axis) {
      box.corner_[axis] -= box.corner_[axis] % side;
      box.extent_[axis] = side;
    }
    return box;
  }

  [[nodiscard]] double volume() const {
    double points = 1;
    for (const std::uint64_t side : extent_) points *= static_cast<double>(side);
    return points;
  }

  /// Sets the state's position in row-major order. False if it lies outside.
  BFSPATH_DETAIL_INLINE bool locate(const State& state, std::size_t& position) const {
    std::uint64_t at[axes];
    detail::write_coordinates(state, at);
    position = 0;
    return locate(at, position, std::make_index_sequence<axes>());
  }

  /// Moves out each side that the state lies beyond: far enough, and if asked, by its whole length.
  void take_in(const State& state, bool doubles) {
    constexpr std::uint64_t too_far = std::uint64_t{1} << 40U;
    std::uint64_t at[axes];
    detail::write_coordinates(state, at);
    for (std::size_t axis = 0; axis < axes; ++axis) {
      std::uint64_t& corner = corner_[axis];
      std::uint64_t& extent = extent_[axis];
      if (extent == 0) corner = at[axis];
      if (at[axis] - corner < extent) continue;
      const std::uint64_t above = at[axis] - corner - extent + 1;
      const std::uint64_t below = corner - at[axis];
      const bool downwards = extent > 0 && below < above;
      const std::uint64_t need = (std::min)(downwards ? below : above, too_far);
      const std::uint64_t more = (std::max)(need, doubles ? extent : 0);
      corner -= downwards ? more : 0;
      extent += more;
    }
  }

  /// Moves every side out by a quarter of the box's length.
  void add_margin() {
    for (std::size_t axis = 0; axis < axes; ++axis) {
      corner_[axis] -= extent_[axis] / 4;
      extent_[axis] += extent_[axis] / 4 * 2;
    }
  }

 private:
  template <std::size_t... Axis>
  BFSPATH_DETAIL_INLINE bool locate(const std::uint64_t* at, std::size_t& position,
                                    std::index_sequence<Axis...> /*axes*/) const {
    std::uint64_t offset = 0;
    return ((offset = at[Axis] - corner_[Axis],
             position = static_cast<std::size_t>(position * extent_[Axis] + offset),
             offset < extent_[Axis]) &&
            ...);
  }

  std::uint64_t corner_[axes]{};
  std::uint64_t extent_[axes]{};
};

template <point_like State>
class box_index : private hash_index<State> {
  using hashing = hash_index<State>;
  using box = bounding_box<State>;

 public:
  using hashing::compares_fields;
  using hashing::hash_of;
  using hashing::hashing;
  using hashing::is_goal;
  using hashing::is_in_range;
  using hashing::is_same;
  using hashing::prefetch;

  /// For a search that is expected to reach most points between two corners.
  static box_index spanning(const State& low, const State& high) {
    box_index index;
    index.box_.take_in(low, false);
    index.box_.take_in(high, false);
    index.slots_ = slot_array(static_cast<std::size_t>(index.box_.volume()));
    return index;
  }

  void clear(std::size_t used) { is_boxed() ? slots_.clear(used) : hashing::clear(used); }

  [[nodiscard]] bool is_boxed() const { return slots_.size() > 0; }
  [[nodiscard]] bool wants_batches(std::size_t states) const {
    return !is_boxed() && hashing::wants_batches(states);
  }

  BFSPATH_DETAIL_INLINE index_slot slot_for(const State& state, const auto& states) {
    std::size_t position = 0;
    if (box_.locate(state, position)) [[likely]] {
      return slots_[position];
    }
    return slot_outside_box(state, states);
  }

  BFSPATH_DETAIL_INLINE index_slot slot_for(const State& state, const auto& states,
                                            std::uint64_t hash) {
    if (is_boxed() || this->is_crowded(states.size())) [[unlikely]] {
      return slot_for(state, states);
    }
    return hashing::slot_for(state, states, hash);
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE state_id find(const State& state, const auto& states) const {
    std::size_t position = 0;
    return box_.locate(state, position) ? slots_.id_at(position) : hashing::find(state, states);
  }

 private:
  /// A box may have so many slots for each state, and so many more.
  static constexpr double slots_per_state = 32;
  static constexpr double free_slots = 16384;

  static bool is_affordable(double volume, std::size_t states) {
    return volume <= static_cast<double>(states) * slots_per_state + free_slots;
  }

  BFSPATH_DETAIL_NOINLINE index_slot slot_outside_box(copy_or_ref<State> state,
                                                      const auto& states) {
    if (is_boxed() || this->is_crowded(states.size())) adopt(next_box(state, states), states);
    std::size_t position = 0;
    return box_.locate(state, position) ? slots_[position] : hashing::slot_for(state, states);
  }

  /// A box that also holds `outsider`, or an empty one if none is affordable.
  [[nodiscard]] box next_box(const State& outsider, const auto& states) const {
    box wider = box_;
    wider.take_in(outsider, true);
    if (is_boxed() && is_affordable(wider.volume(), states.size())) return wider;

    box tight = states.size() == 0 ? box::near_to(outsider) : box();
    for (state_id id = 0; id < states.size(); ++id) {
      tight.take_in(states[id], false);
      if (id % 64 == 0 && !is_affordable(tight.volume(), states.size())) return {};
    }
    tight.take_in(outsider, false);
    // Without room on every side, the next state outside would cost another pass over them all.
    if (states.size() > 0) tight.add_margin();
    return is_affordable(tight.volume(), states.size()) ? tight : box();
  }

  void adopt(const box& wanted, const auto& states) {
    box_ = {};
    slots_ = {};
    if (wanted.volume() == 0) return;
    slots_ = slot_array(static_cast<std::size_t>(wanted.volume()));
    box_ = wanted;
    static_cast<hashing&>(*this) = hashing();
    for (std::size_t id = 0, position = 0; id < states.size(); ++id) {
      wanted.locate(states[id], position);
      slots_[position].assign(id);
    }
  }

  box box_;
  slot_array slots_;
};

}  // namespace bfspath::detail
