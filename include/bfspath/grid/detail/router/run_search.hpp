#pragma once

// A* over runs, which are the maximal stretches of open cells in a row. From the cell at which a
// path enters a run, the best exit into each opening above or below is the nearest cell of that
// opening. While there is only one way on, the search follows it at once and skips identical rows
// in one step, so only forks go into the open list. A later arrival at a fork queues only the
// openings that it reaches sooner than every earlier arrival.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/lines/line.hpp"
#include "bfspath/grid/detail/router/race.hpp"
#include "bfspath/grid/detail/router/wall_rows.hpp"
#include "bfspath/search/detail/best_first/open_list.hpp"

namespace bfspath::detail {

template <class Lazy = void>
class run_search {
 public:
  /// In runs. A run takes as long as several cells of plain BFS.
  static constexpr std::size_t batch_size = 256;
  /// The cells that a step must cover under `on_trial`: about twice what BFS does in that time.
  static constexpr std::size_t step_price = 6;

  explicit run_search(std::size_t most_waypoints)
      : points_(most_waypoints), forks_(std::bit_floor(most_waypoints), none) {}

  void begin(const wall_rows& map, cell from, cell to) {
    while (used_ > 0) {
      const waypoint& point = points_[--used_];
      if (point.fork != no_fork) forks_[bucket_of(point)] = none;
    }
    map_ = &map;
    to_ = to;
    queue_.clear();
    runs_ = covered_ = 0;
    enqueue({from, 0, none});
  }

  /// Advances by about `steps` runs, or as many waypoints, since a very short dead end counts as no
  /// run. Gives up with `limit_reached` once `is_full()`.
  stop_reason advance(std::size_t steps) {
    for (const std::size_t until = runs_ + steps; runs_ < until && steps > 0; --steps) {
      if (queue_.empty()) return exhausted;
      last_ = queue_.pop().point;
      const waypoint& point = points_[last_];
      if (point.at == to_) return succeeded;
      if (point.parent == none) {
        take_fork(last_, map_->run_through(point.at), 0);
      } else if (point.at.row > points_[point.parent].at.row) {
        follow<1>(last_);
      } else {
        follow<-1>(last_);
      }
      if (is_full()) return store_full;
    }
    return {};
  }

  [[nodiscard]] bool is_full() const { return used_ == points_.size() - 1; }
  [[nodiscard]] search_stats stats() const { return {runs_, runs_}; }
  /// A waypoint takes about half the time of a run.
  [[nodiscard]] std::size_t steps_taken() const { return runs_ + used_ / 2; }
  /// Only the first way into a corridor from each of its ends counts.
  [[nodiscard]] std::size_t cells_covered() const { return covered_; }
  [[nodiscard]] std::size_t least_length() const { return length_through(points_[last_]); }

  [[nodiscard]] std::vector<cell> path() const {
    std::vector<cell> cells(least_length() + 1);
    cell* next = &cells.back();
    *next = to_;
    for (std::uint32_t index = points_[last_].parent; index != none;
         index = points_[index].parent) {
      const cell before = points_[index].at;
      next = draw_back(next, {before.row, next->col});
      next = draw_back(next, before);
    }
    return cells;
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  /// After this many runs a corridor goes back into the open list, as it may lead far from the
  /// goal.
  static constexpr std::size_t longest_walk = 64;
  static constexpr int no_fork = -1;

  /// The path from its parent goes along the parent's row, and then straight up or down.
  struct waypoint {
    cell at;
    std::uint32_t moves = 0;
    std::uint32_t parent = none;
    bool is_repeat = false;        ///< Whether its last fork had been taken before.
    int fork = no_fork;            ///< If it is an arrival at a fork: the left end of that run.
    std::uint32_t earlier = none;  ///< The arrival before it in the same bucket.
  };

  struct entry {
    std::uint64_t
        key;  ///< Half the estimate, since all estimates of one search have the same parity.
    std::uint32_t point;
  };

  /// Writes a straight line from `end` into the slots before `last`. Returns the slot of `end`.
  static cell* draw_back(cell* last, cell end) {
    cell* const first = last - manhattan(*last, end);
    draw_line(first, end, *last, static_cast<int>(last - first));
    return first;
  }

  [[nodiscard]] std::size_t bucket_of(const waypoint& arrival) const {
    return hash_value(cell(arrival.at.row, arrival.fork)) & (forks_.size() - 1);
  }
  [[nodiscard]] std::size_t length_through(const waypoint& point) const {
    return point.moves + manhattan(point.at, to_);
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE waypoint extend(std::uint32_t parent, cell to) const {
    const waypoint& from = points_[parent];
    return {to, from.moves + static_cast<std::uint32_t>(manhattan(from.at, to)), parent,
            from.is_repeat};
  }

  /// Once the list is full, its last slot is overwritten until `advance` gives up.
  BFSPATH_DETAIL_INLINE std::uint32_t keep(const waypoint& point) {
    points_[used_] = point;
    return is_full() ? used_ : used_++;
  }

  BFSPATH_DETAIL_INLINE void enqueue(const waypoint& point) {
    if (!is_full()) {
      queue_.push({length_through(point) / 2, keep(point)});
    }
  }

  [[nodiscard]] bool has_goal(open_run run, int row, int other_row) const {
    return to_.row >= (std::min)(row, other_row) && to_.row <= (std::max)(row, other_row) &&
           to_.col >= run.left && to_.col < run.end;
  }

  void cover(open_run run, int rows) {
    covered_ += static_cast<std::size_t>(run.end - run.left) * static_cast<std::size_t>(rows);
  }

  /// Goes down (`Step` 1) or up (-1) from a waypoint, as far as a fork, a dead end or the goal, but
  /// for no more than `longest_walk`.
  template <int Step>
  void follow(std::uint32_t bend) {
    const std::uint32_t used_before = used_;
    const bool is_repeat = points_[bend].is_repeat;
    cell at = points_[bend].at;
    open_run run = map_->run_through(at);
    open_run behind = map_->run_within({at.row - Step, at.col}, run);
    for (const std::size_t until = runs_ + longest_walk;; ++runs_) {
      if (runs_ == until) return enqueue(extend(bend, at));
      if (map_->has_other_opening(at.row - Step, run, behind)) break;
      const int first_row = at.row;
      open_run ahead = map_->first_opening(at.row + Step, run);
      while (ahead == run) {
        at.row = map_->last_unchanged<Step>(run, at.row + Step);
        ahead = map_->first_opening(at.row + Step, run);
      }
      if (!is_repeat) cover(run, Step * (at.row - first_row) + 1);
      if (has_goal(run, first_row, at.row)) {
        enqueue(extend(keep(extend(bend, {to_.row, at.col})), to_));
        return;
      }
      if (ahead.left >= run.end) {
        used_ = used_before;  // A dead end, whose bends can be used again.
        return;
      }
      if (map_->next_open({at.row + Step, ahead.end}, run.end) < run.end) break;
      const int col = std::clamp(at.col, ahead.left, ahead.end - 1);
      if (col != at.col) bend = keep(extend(bend, at));
      at = {at.row + Step, col};
      behind = std::exchange(run, ahead);
    }
    take_fork(keep(extend(bend, at)), run, Step);
  }

  void take_fork(std::uint32_t arrival, open_run run, int heading) {
    ++runs_;
    if (is_full()) return;
    const open_run won = claim_columns(arrival, run);
    if (won.left == won.end) return;
    const cell at = points_[arrival].at;
    if (has_goal(run, at.row, at.row)) return enqueue(extend(arrival, to_));
    for (const int step : {-1, 1}) {
      const int row = at.row + step;
      for (int left = map_->next_open({row, won.left}, won.end); left < won.end;) {
        const int end = map_->next_wall({row, left});
        const cell door(row, std::clamp(at.col, left, end - 1));
        if (step != -heading || door.col != at.col) enqueue(extend(arrival, door));
        left = map_->next_open({row, end}, won.end);
      }
    }
  }

  /// Records an arrival at a fork, and returns the columns that it reaches sooner than every
  /// earlier arrival. They form one range round its own column. If there are none, it is not
  /// recorded.
  open_run claim_columns(std::uint32_t arrival, open_run run) {
    waypoint& point = points_[arrival];
    point.fork = run.left;
    point.is_repeat = false;
    std::uint32_t& newest = forks_[bucket_of(point)];
    for (std::uint32_t index = newest; index != none; index = points_[index].earlier) {
      const waypoint& other = points_[index];
      if (other.fork != point.fork || other.at.row != point.at.row) continue;
      point.is_repeat = true;
      const std::int64_t lead = std::int64_t{other.moves} - point.moves;
      const int apart = std::abs(other.at.col - point.at.col);
      if (lead <= -apart) return {};
      if (lead > apart) continue;
      // Each step towards the other arrival takes two from this one's advantage.
      const auto reach = static_cast<int>((lead + apart - 1) / 2);
      if (other.at.col < point.at.col) {
        run.left = (std::max)(run.left, point.at.col - reach);
      } else {
        run.end = (std::min)(run.end, point.at.col + reach + 1);
      }
    }
    if (!point.is_repeat) cover(run, 1);
    point.earlier = std::exchange(newest, arrival);
    return run;
  }

  const wall_rows* map_ = nullptr;
  std::vector<waypoint> points_;
  open_list<entry> queue_;
  std::vector<std::uint32_t> forks_;  // The newest arrival in each bucket.
  std::uint32_t used_ = 0;
  std::uint32_t last_ = 0;
  cell to_;
  std::size_t runs_ = 0;
  std::size_t covered_ = 0;
};

}  // namespace bfspath::detail
