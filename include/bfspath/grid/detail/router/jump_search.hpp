#pragma once

// Jump point search, for moves that cut no corner. Of the many equally short paths between two
// cells it follows only the one that goes diagonally first, so a path turns only beside the end of
// a wall. A* runs on those jump points, and the stretches between them are scanned. The cells of a
// diagonal are not queued: each scans its two straight directions and queues what they find.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

#include "bfspath/core/result.hpp"
#include "bfspath/grid/detail/lines/line.hpp"
#include "bfspath/grid/detail/padded/way_back.hpp"
#include "bfspath/grid/detail/router/jump_lines.hpp"
#include "bfspath/grid/detail/router/wall_rows.hpp"
#include "bfspath/search/detail/best_first/open_list.hpp"
#include "bfspath/store/detail/bit_array.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

/// Transposes a block of 64x64 bits, by swapping ever smaller quarters.
constexpr void transpose(std::array<std::uint64_t, 64>& block) {
  std::uint64_t low_halves = 0xFFFF'FFFF;
  for (std::size_t size = 32; size > 0; size /= 2, low_halves ^= low_halves << size) {
    for (std::size_t row = 0; row < 64; row = (row + size + 1) & ~size) {
      const std::uint64_t differences = (block[row] >> size ^ block[row + size]) & low_halves;
      block[row] ^= differences << size;
      block[row + size] ^= differences;
    }
  }
}

template <class Lazy = void>
class jump_search {
 public:
  /// Lengths are in fixed point, so that equal ones tie exactly.
  static constexpr std::uint64_t straight = std::uint64_t{1} << 30U;
  static constexpr auto slanted = static_cast<std::uint64_t>(std::numbers::sqrt2 * straight);

  jump_search(const wall_rows& map, int rows, int cols)
      : rows_(rows, cols), cols_(cols, rows), closed_(rows_.bit_count()) {
    for (cell corner; corner.row < rows; corner.row += 64) {
      for (corner.col = 0; corner.col < cols; corner.col += 64)
        copy_block(map, corner, {rows - corner.row, cols - corner.col});
    }
    rows_.find_stops();
    cols_.find_stops();
  }

  void set_wall(cell at, bool wall) {
    rows_.set_wall(rows_.index_of(at.row, at.col), wall);
    cols_.set_wall(cols_.index_of(at.col, at.row), wall);
  }

  void begin(cell from, cell to) {
    rows_.unmark(rows_.index_of(goal_.row, goal_.col));
    cols_.unmark(cols_.index_of(goal_.col, goal_.row));
    goal_ = to;
    rows_.mark(rows_.index_of(to.row, to.col));
    cols_.mark(cols_.index_of(to.col, to.row));
    closed_.clear();
    jump_points_.clear();
    queue_.clear();
    queue_.push({bound_from(from), from, 0, way_back::start});
  }

  /// Expands up to `steps` jump points. Stops at an estimate above `cap`, or at `capacity` points.
  stop_reason advance(std::size_t steps, std::uint64_t cap, std::size_t capacity) {
    while (!queue_.empty()) {
      if (steps == 0) return {};
      const entry next = queue_.pop();
      const std::size_t index = rows_.index_of(next.at.row, next.at.col);
      if (closed_.has(index)) continue;
      if (next.key > cap || jump_points_.size() >= capacity)
        return next.key > cap ? past_max_cost : past_max_states;
      closed_.set(index);
      jump_points_.push_back(jump_point{next.at, next.parent});
      if (next.at == goal_) return succeeded;
      level_ = next.key;
      expand({next.at, next.key - bound_from(next.at), index,
              cols_.index_of(next.at.col, next.at.row)},
             next.way);
      --steps;
    }
    return exhausted;
  }

  [[nodiscard]] search_stats stats() const { return {jump_points_.size(), jump_points_.size()}; }

  /// Call only after `found`.
  [[nodiscard]] cheapest_result<cell, double> path() const {
    std::size_t moves = 0;
    std::size_t diagonals = 0;
    for_each_leg([&](cell /*from*/, cell /*to*/, int length, int slant) {
      moves += static_cast<std::size_t>(length);
      diagonals += static_cast<std::size_t>(slant);
    });
    std::vector<cell> cells(moves + 1);
    cell* end = &cells.back();
    *end = goal_;
    for_each_leg([&](cell from, cell to, int length, int slant) {
      end -= length;
      draw_line(end + slant, draw_line(end, from, to, slant), to, length - slant);
    });
    const double cost = static_cast<double>(moves - diagonals) +
                        static_cast<double>(diagonals) * std::numbers::sqrt2;
    return {{search_status::found, std::move(cells), stats()}, cost};
  }

 private:
  /// A diagonal goes back into the open list once its estimate exceeds the best one by this much.
  static constexpr std::uint64_t widest_stray = 16 * straight;
  /// It also goes back after this many steps, so that the limits are checked.
  static constexpr int longest_diagonal = 256;

  struct entry {
    std::uint64_t key;  ///< The length so far plus the heuristic.
    cell at;
    std::uint32_t parent;
    way_back way;
  };

  /// The path from its parent goes diagonally, and then straight.
  struct jump_point {
    cell at;
    std::uint32_t parent;
  };

  struct probe {
    cell at;
    std::uint64_t length;
    std::size_t in_rows;
    std::size_t in_cols;
  };

  void copy_block(const wall_rows& map, cell corner, cell left) {
    std::array<std::uint64_t, 64> block{};
    block.fill(~std::uint64_t{0});
    for (int row = 0; row < std::min<int>(64, left.row); ++row) {
      const std::uint64_t walls = map.word({corner.row + row, corner.col});
      rows_.set_word(rows_.index_of(corner.row + row, corner.col),
                     block[static_cast<std::size_t>(row)] = walls);
    }
    transpose(block);
    for (int col = 0; col < std::min<int>(64, left.col); ++col) {
      cols_.set_word(cols_.index_of(corner.col + col, corner.row),
                     block[static_cast<std::size_t>(col)]);
    }
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t bound_from(cell at) const {
    return octile_cost(at, goal_, straight, slanted);
  }

  template <int Down, int Right>
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t beside(std::size_t in_rows,
                                                         std::size_t times = 1) const {
    return in_rows +
           (static_cast<std::size_t>(Down) * rows_.pitch() + static_cast<std::size_t>(Right)) *
               times;
  }

  template <int Down, int Right>
  BFSPATH_DETAIL_INLINE void enqueue(cell at, std::uint64_t length) {
    queue_.push({length + bound_from(at), at, static_cast<std::uint32_t>(jump_points_.size() - 1),
                 static_cast<way_back>(5 - 3 * Down - Right)});
  }

  /// Scans in a straight line and queues the jump point that it finds. Returns false if the very
  /// next cell is a wall.
  template <int Down, int Right>
  BFSPATH_DETAIL_INLINE bool jump(const probe& from) {
    const jump_lines& lines = Down == 0 ? rows_ : cols_;
    const std::size_t index = Down == 0 ? from.in_rows : from.in_cols;
    const int distance = lines.template scan<Down + Right>(index);
    if (lines.is_wall(index + static_cast<std::size_t>((Down + Right) * distance)))
      return distance > 1;
    const auto steps = static_cast<std::size_t>(distance);
    if (!closed_.has(beside<Down, Right>(from.in_rows, steps))) {
      enqueue<Down, Right>({from.at.row + Down * distance, from.at.col + Right * distance},
                           from.length + steps * straight);
    }
    return true;
  }

  /// Follows a diagonal. The two cells at the sides of its first step must be open.
  template <int Down, int Right>
  BFSPATH_DETAIL_NOINLINE void run_diagonal(probe at) {
    for (int steps = 1; !rows_.is_wall(at.in_rows = beside<Down, Right>(at.in_rows)); ++steps) {
      at.at = {at.at.row + Down, at.at.col + Right};
      at.in_cols +=
          static_cast<std::size_t>(Right) * cols_.pitch() + static_cast<std::size_t>(Down);
      at.length += slanted;
      const bool is_due = steps % 8 == 0 && (steps == longest_diagonal ||
                                             at.length + bound_from(at.at) > level_ + widest_stray);
      if (is_due || at.at == goal_) return enqueue<Down, Right>(at.at, at.length);
      const bool across = jump<0, Right>(at);
      if (!jump<Down, 0>(at) || !across) return;
    }
  }

  /// Turns towards a side if a wall has just ended there.
  template <int Down, int Right, int SideDown, int SideRight>
  BFSPATH_DETAIL_INLINE void turn_if_forced(const probe& from, bool open_ahead) {
    const std::size_t side = beside<SideDown, SideRight>(from.in_rows);
    if (rows_.is_wall(side) || !rows_.is_wall(beside<-Down, -Right>(side))) return;
    jump<SideDown, SideRight>(from);
    if (open_ahead) run_diagonal<Down + SideDown, Right + SideRight>(from);
  }

  template <int Down, int Right>
  BFSPATH_DETAIL_INLINE void go_on(const probe& from) {
    if constexpr (Down != 0 && Right != 0) {
      const bool across = jump<0, Right>(from);
      if (jump<Down, 0>(from) && across) run_diagonal<Down, Right>(from);
    } else {
      const bool open_ahead = jump<Down, Right>(from);
      turn_if_forced<Down, Right, Right, Down>(from, open_ahead);
      turn_if_forced<Down, Right, -Right, -Down>(from, open_ahead);
    }
  }

  /// The start is expanded as if it had been reached along every diagonal.
  void expand(const probe& from, way_back way) {
    using enum way_back;
    if (way == up) return go_on<1, 0>(from);
    if (way == down) return go_on<-1, 0>(from);
    if (way == left) return go_on<0, 1>(from);
    if (way == right) return go_on<0, -1>(from);
    if (way == start || way == up_left) go_on<1, 1>(from);
    if (way == start || way == up_right) go_on<1, -1>(from);
    if (way == start || way == down_left) go_on<-1, 1>(from);
    if (way == start || way == down_right) go_on<-1, -1>(from);
  }

  /// Calls `visit(from, to, moves, diagonal moves)` from the goal back.
  template <class Visit>
  void for_each_leg(Visit visit) const {
    for (std::size_t at = jump_points_.size() - 1; at != 0; at = jump_points_[at].parent) {
      const cell from = jump_points_[jump_points_[at].parent].at;
      const cell to = jump_points_[at].at;
      const int rows = gap(from.row, to.row);
      const int cols = gap(from.col, to.col);
      visit(from, to, (std::max)(rows, cols), (std::min)(rows, cols));
    }
  }

  jump_lines rows_;
  jump_lines cols_;
  bit_array closed_;
  stable_list<jump_point> jump_points_;
  open_list<entry> queue_;
  cell goal_;
  std::uint64_t level_ = 0;
};

}  // namespace bfspath::detail
