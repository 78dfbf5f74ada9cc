#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <unordered_map>
#include <vector>

#include "bfspath/core/goal.hpp"
#include "bfspath/grid/lane.hpp"
#include "bfspath/grid/map.hpp"
#include "bfspath/store/ledger.hpp"

namespace bfspath {
namespace detail {

/// A byte a cell for the way back, and a queue of indices. Until it grows long the queue keeps its
/// past, which tells `clear` what to wipe after a small search.
class grid_ledger {
 public:
  explicit grid_ledger(grid_shape shape) : shape_(shape), ways_(shape.padded_size()) {}

  void clear() {
    if (forgotten_ > 0) {
      std::fill(ways_.begin(), ways_.end(), way_back::unseen);
    } else {
      for (std::size_t at = 0; at < queued_; ++at) ways_[queue_[at]] = way_back::unseen;
    }
    jumps_.erase(jumps_.begin(), jumps_.end());
    forgotten_ = queued_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return forgotten_ + queued_; }
  [[nodiscard]] cell at(std::size_t position) const { return shape_.cell_at(index_at(position)); }
  [[nodiscard]] bool accepts(cell state) const { return shape_.contains(state); }
  static bool is_goal(cell fresh, cell goal) { return fresh == goal; }
  [[nodiscard]] bool contains(cell state) const {
    return accepts(state) && ways_[shape_.index_of(state)] != way_back::unseen;
  }
  [[nodiscard]] std::size_t number_of(cell state) const { return shape_.index_of(state); }
  [[nodiscard]] std::size_t number_bound() const { return ways_.size(); }

  void forget_before(std::size_t position) {
    const std::size_t spent = position - forgotten_;
    const std::size_t worth_keeping = forgotten_ == 0 ? ways_.size() / 64 : 0;
    if (spent < worth_keeping + 2048 || spent < queued_ - spent) return;
    std::copy(queue_.data() + spent, queue_.data() + queued_, queue_.data());
    forgotten_ = position;
    queued_ -= spent;
  }

  BFSPATH_DETAIL_INLINE admission add(cell next, std::size_t from) {
    if (!accepts(next)) return admission::invalid;
    if (contains(next)) return admission::known;
    record(next, from == nowhere ? next : at(from));
    return admission::fresh;
  }

  bool insert_start(cell state) { return insert(state, state); }
  bool insert(cell state, cell from) {
    if (!accepts(state) || !accepts(from) || contains(state)) return false;
    record(state, from);
    forget_before(size());
    return true;
  }

  [[nodiscard]] std::optional<cell> predecessor(cell state) const {
    if (!contains(state)) return std::nullopt;
    const std::uint32_t index = shape_.index_of(state);
    if (ways_[index] == way_back::start) return std::nullopt;
    if (ways_[index] == way_back::jump) return jumps_.find(index)->second;
    const int place = static_cast<int>(ways_[index]) - 1;
    return cell(state.row + place / 3 - 1, state.col + place % 3 - 1);
  }

  /// What a lane needs to know of a search. `cells` is null where no lane can serve it.
  struct lane_plan {
    const ground* cells;
    std::size_t goal;
  };

  template <class Goal>
    requires std::same_as<Goal, no_goal> || is_state_goal<Goal>
  [[nodiscard]] lane_plan lane_for(const grid_neighbors<grid_map>& moves, const Goal& goal) const {
    if (moves.rule != diagonal::never || moves.grid->shape_ != shape_) return {nullptr, 0};
    lane_plan plan{moves.grid->cells_.data(), 0};  // Index 0 is border, and never reached.
    if constexpr (is_state_goal<Goal>) plan.goal = shape_.index_of(goal.state);
    return plan;
  }

  /// Calls `loop(lane, steps)`, with so few steps that no more than `capacity` cells are recorded.
  /// It returns the lane's last size.
  template <class Loop>
  void drive(lane_plan plan, std::size_t steps, std::size_t capacity, Loop loop) {
    if (plan.cells == nullptr) return;
    steps = std::min<std::size_t>(steps, (capacity - size()) / 4);
    make_room(4 * steps);
    const std::size_t reached = ground_is_regular() ? loop(lane<terrain::regular>(plan), steps)
                                                    : loop(lane<terrain::cluttered>(plan), steps);
    queued_ = reached - forgotten_;
  }

 private:
  [[nodiscard]] std::uint32_t index_at(std::size_t position) const {
    return queue_[position - forgotten_];
  }

  void make_room(std::size_t more) {
    if (queued_ + more > queue_.size()) queue_.resize(2 * (queued_ + more));
  }

  void record(cell next, cell from) {
    const std::uint32_t index = shape_.index_of(next);
    const int down = from.row - next.row;
    const int right = from.col - next.col;
    const bool adjacent = std::abs(down) <= 1 && std::abs(right) <= 1;
    make_room(1);
    if (!adjacent) jumps_.insert_or_assign(index, from);
    ways_[index] = adjacent ? static_cast<way_back>(5 + 3 * down + right) : way_back::jump;
    queue_[queued_++] = index;
  }

  template <terrain Terrain>
  grid_lane<Terrain> lane(lane_plan plan) {
    return {plan.cells, ways_.data(), queue_.data(), forgotten_, queued_, shape_.stride(), plan.goal};
  }

  /// Judges by whether the latest cells were mostly entered in the same way as those before them.
  [[nodiscard]] bool ground_is_regular() const {
    constexpr std::size_t sample = 32;
    std::size_t changes = 0;
    for (std::size_t at = queued_ - std::min<std::size_t>(queued_, sample) + 2; at < queued_; ++at) {
      changes += static_cast<std::size_t>(ways_[queue_[at]] != ways_[queue_[at - 2]]);
    }
    return changes <= sample / 8;
  }

  grid_shape shape_;
  std::vector<way_back> ways_;
  std::vector<std::uint32_t> queue_;
  std::size_t forgotten_ = 0;
  std::size_t queued_ = 0;
  std::unordered_map<std::uint32_t, cell> jumps_;  // Predecessors that are not adjacent.
};

}  // namespace detail

/// A store of about a byte a cell, for any grid of the size of `map`.
class grid_store : public detail::built_in_store<grid_store, cell, detail::grid_ledger> {
 public:
  template <detail::grid Grid>
  explicit grid_store(const Grid& map)
      : built_in_store(detail::grid_ledger(detail::grid_shape(map.rows(), map.cols()))) {}
};

}  // namespace bfspath
