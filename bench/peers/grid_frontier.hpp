#pragma once

// What A* and jump point search share: flat nodes with generation stamps, and a binary heap whose
// ties go to the deeper node. Eight-way moves cut no corner.

#include <algorithm>
#include <bfspath/grid.hpp>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <numbers>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace peers {

enum class ways { four, eight };

struct heading {
  int down = 0;
  int right = 0;
};

constexpr bfspath::cell operator+(bfspath::cell at, heading step) {
  return {at.row + step.down, at.col + step.right};
}

constexpr bfspath::cell operator-(bfspath::cell at, heading step) {
  return {at.row - step.down, at.col - step.right};
}

struct priced_path {
  std::vector<bfspath::cell> path;  ///< Every cell; empty if there is no way.
  double cost = 0;
};

template <ways Ways>
class grid_frontier {
  using cell = bfspath::cell;
  static constexpr int fraction_bits = Ways == ways::eight ? 32 : 0;

 public:
  /// Fixed point, since sums of doubles would hide the ties.
  using length = std::conditional_t<Ways == ways::eight, std::uint64_t, std::uint32_t>;
  static constexpr length straight = length{1} << fraction_bits;
  static constexpr length diagonal =
      Ways == ways::eight ? static_cast<length>(std::numbers::sqrt2 * straight) : 2;

  explicit grid_frontier(const bfspath::grid_map& grid)
      : cols_(static_cast<std::uint32_t>(grid.cols())),
        nodes_(static_cast<std::size_t>(grid.rows()) * cols_) {}

  /// With no walls in the way.
  static length distance(cell from, cell to) {
    const auto rows = static_cast<length>(std::abs(from.row - to.row));
    const auto cols = static_cast<length>(std::abs(from.col - to.col));
    return std::max(rows, cols) * straight + std::min(rows, cols) * (diagonal - straight);
  }

  /// Of the leg that goes diagonally first, or four-way vertically first, and then straight.
  static heading last_step(cell from, cell to) {
    const int down = to.row - from.row;
    const int right = to.col - from.col;
    if constexpr (Ways == ways::four) return {right == 0 ? sign(down) : 0, sign(right)};
    return {std::abs(down) >= std::abs(right) ? sign(down) : 0,
            std::abs(right) >= std::abs(down) ? sign(right) : 0};
  }

  /// `expand(at)` offers the successors of a cell. Both ends must be open.
  priced_path search(cell from, cell to, auto&& expand) {
    begin(from, to);
    while (const std::optional<cell> at = close_best()) {
      if (*at == to) return trace(from);
      expand(*at);
    }
    return {};
  }

  /// `next` is one leg, of the given length, from the cell being expanded.
  void offer(cell next, length leg) {
    const std::uint32_t index = index_of(next);
    const length cost = current_cost_ + leg;
    node& known = nodes_[index];
    if (known.stamp >= open_ && known.cost <= cost) return;
    known = {cost, current_, open_};
    heap_.push_back(
        {cost + distance(next, goal_), static_cast<std::uint32_t>(cost >> fraction_bits), index});
    std::push_heap(heap_.begin(), heap_.end(), comes_later{});
  }

  [[nodiscard]] cell goal() const { return goal_; }
  /// The start is its own parent.
  [[nodiscard]] cell parent(cell at) const { return cell_of(nodes_[index_of(at)].parent); }

 private:
  struct node {
    length cost = 0;
    std::uint32_t parent = 0;
    std::uint32_t stamp = 0;
  };

  struct entry {
    length bound;
    std::uint32_t depth;
    std::uint32_t index;
  };

  struct comes_later {
    bool operator()(const entry& a, const entry& b) const {
      return a.bound != b.bound ? a.bound > b.bound : a.depth < b.depth;
    }
  };

  static int sign(int value) { return std::clamp(value, -1, 1); }

  [[nodiscard]] std::uint32_t index_of(cell at) const {
    return static_cast<std::uint32_t>(at.row) * cols_ + static_cast<std::uint32_t>(at.col);
  }
  [[nodiscard]] cell cell_of(std::uint32_t index) const { return {index / cols_, index % cols_}; }

  void begin(cell from, cell to) {
    open_ += 2;
    heap_.clear();
    goal_ = to;
    current_ = index_of(from);
    current_cost_ = 0;
    offer(from, 0);
  }

  /// The bound is consistent, so a node's first entry to come out is its best.
  std::optional<cell> close_best() {
    while (!heap_.empty()) {
      current_ = heap_.front().index;
      std::pop_heap(heap_.begin(), heap_.end(), comes_later{});
      heap_.pop_back();
      node& best = nodes_[current_];
      if (best.stamp != open_) continue;
      best.stamp = open_ + 1;
      current_cost_ = best.cost;
      return cell_of(current_);
    }
    return std::nullopt;
  }

  [[nodiscard]] priced_path trace(cell start) const {
    std::vector<cell> path;
    path.reserve(static_cast<std::size_t>(current_cost_ / straight) + 1);
    for (cell at = goal_; at != start;) {
      for (const cell turn = parent(at); at != turn; at = at - last_step(turn, at)) {
        path.push_back(at);
      }
    }
    path.push_back(start);
    std::ranges::reverse(path);
    return {std::move(path), static_cast<double>(current_cost_) / straight};
  }

  std::uint32_t cols_;
  std::vector<node> nodes_;
  std::vector<entry> heap_;
  std::uint32_t open_ = 0;  // This query's stamp for an open node; one more is for a closed one.
  cell goal_;
  std::uint32_t current_ = 0;
  length current_cost_ = 0;
};

}  // namespace peers
