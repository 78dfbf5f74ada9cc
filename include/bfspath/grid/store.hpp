#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <unordered_map>
#include <vector>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/grid/detail/kernel.hpp"
#include "bfspath/grid/map.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath {
namespace detail {

/// A byte a cell for the way back, and a queue of indices. While a search is small the queue keeps
/// its past, which tells `clear` what to wipe. A larger one can afford passes over the whole array.
class grid_ledger {
 public:
  explicit grid_ledger(grid_shape shape) : shape_(shape), ways_(shape.padded_size()) {}

  void clear() {
    if (!is_small()) {
      std::fill(ways_.begin(), ways_.end(), way_back::unseen);
    } else {
      for (std::size_t at = 0; at < queued_; ++at) ways_[queue_[at]] = way_back::unseen;
    }
    jumps_.erase(jumps_.begin(), jumps_.end());
    forgotten_ = queued_ = 0;
    has_walls_ = false;
  }

  [[nodiscard]] std::size_t size() const { return forgotten_ + queued_; }
  [[nodiscard]] cell at(std::size_t position) const { return shape_.cell_at(index_at(position)); }
  [[nodiscard]] bool accepts(cell state) const { return shape_.contains(state); }
  static bool is_goal(cell fresh, cell goal) { return fresh == goal; }
  [[nodiscard]] bool contains(cell state) const {
    if (!accepts(state)) return false;
    const way_back way = ways_[shape_.index_of(state)];
    return way != way_back::unseen && way != way_back::wall;
  }
  [[nodiscard]] std::size_t number_of(cell state) const { return shape_.index_of(state); }
  [[nodiscard]] std::size_t number_at(std::size_t position) const { return index_at(position); }
  [[nodiscard]] std::size_t number_bound() const { return ways_.size(); }

  void forget_before(std::size_t position) {
    const std::size_t spent = position - forgotten_;
    if (is_small() || spent < 4096 || spent < queued_ - spent) return;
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
    return step_back(state, ways_[index]);
  }

  /// Appends `last`, which must be known, and its ancestors.
  void append_trail(cell last, std::vector<cell>& trail) const {
    std::array<std::uint32_t, steps_back.size()> offsets{};
    for (std::size_t way = 1; way < offsets.size(); ++way) {
      offsets[way] = shape_.index_of(steps_back[way]) - shape_.index_of({0, 0});
    }
    for (std::uint32_t index = shape_.index_of(last);;) {
      trail.emplace_back(last.row, last.col);
      const way_back way = ways_[index];
      if (way == way_back::start) return;
      if (way == way_back::jump) {
        last = jumps_.find(index)->second;
        index = shape_.index_of(last);
      } else {
        last = step_back(last, way);
        index += offsets[static_cast<std::size_t>(way)];
      }
    }
  }

  /// Where a kernel can serve, calls `follow(kernel, steps)` for the queue from `position` on, with
  /// so few steps that the ledger stays within `capacity`. It returns the kernel's queue length.
  template <class Goal, class Follow>
    requires std::same_as<Goal, no_goal> || is_state_goal<Goal>
  void drive(const grid_neighbors<grid_map>& moves, const Goal& goal, std::size_t position,
             std::size_t steps, std::size_t capacity, Follow follow) {
    if (is_small() || moves.rule != diagonal::never || moves.grid->shape_ != shape_) return;
    if (!has_walls_) copy_walls(*moves.grid);
    steps = std::min<std::size_t>(steps, (capacity - size()) / 4);
    make_room(4 * steps);
    const std::size_t head = position - forgotten_;
    const way_back never_reached = way_back::unseen;
    grid_kernel<branching::regular> kernel{ways_.data(), &queue_[head], queued_ - head,
                                           shape_.stride(), &never_reached};
    if constexpr (is_state_goal<Goal>) kernel.goal = &ways_[shape_.index_of(goal.state)];
    // A goal on a wall can never be reached either.
    if (*kernel.goal != way_back::unseen) kernel.goal = &never_reached;
    queued_ =
        head + (ground_is_regular() ? follow(kernel, steps) : follow(kernel.cluttered(), steps));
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

  /// Whether the search so far has cost less than a pass over the whole array would.
  [[nodiscard]] bool is_small() const { return size() <= ways_.size() / 1024; }

  void copy_walls(const grid_map& map) {
    std::transform(ways_.begin(), ways_.end(), map.cells_.begin(), ways_.begin(),
                   [](way_back way, cell_kind under) {
                     return under == cell_kind::wall && way == way_back::unseen ? way_back::wall
                                                                                : way;
                   });
    has_walls_ = true;
  }

  /// Judges by whether the latest cells were mostly entered in the same way as those before them.
  [[nodiscard]] bool ground_is_regular() const {
    constexpr std::size_t sample = 32;
    std::size_t changes = 0;
    for (std::size_t at = queued_ - std::min<std::size_t>(queued_, sample) + 2; at < queued_;
         ++at) {
      changes += static_cast<std::size_t>(ways_[queue_[at]] != ways_[queue_[at - 2]]);
    }
    return changes <= sample / 8;
  }

  grid_shape shape_;
  std::vector<way_back> ways_;
  std::vector<std::uint32_t> queue_;
  std::size_t forgotten_ = 0;
  std::size_t queued_ = 0;
  bool has_walls_ = false;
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
