#pragma once

// Jump point search with block scans and no intermediate jump points, after Harabor and Grastien,
// "Improving Jump Point Search" (2014). Four-way, vertical moves play the part of the diagonals, so
// only rows are scanned.

#include <bfspath/grid.hpp>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid_frontier.hpp"

namespace peers {

/// The rows or the columns of a map, with a bit set for each open cell, and a border of walls.
class bit_lines {
 public:
  bit_lines() = default;
  bit_lines(int lines, int places, auto is_open_at)
      : stride_(padded(places) / 64 + 1), words_((padded(lines) + 1) * stride_) {
    for (int line = 0; line < lines; ++line) {
      for (int place = 0; place < places; ++place) {
        if (is_open_at(line, place)) words_[word_of(line, place)] |= bit_of(place);
      }
    }
  }

  [[nodiscard]] bool is_open(int line, int place) const {
    return (words_[word_of(line, place)] & bit_of(place)) != 0;
  }

  /// The first place after `from` that is a wall, or where a line beside it opens after a wall.
  [[nodiscard]] int stop_after(int line, int from) const {
    word wanted = ~word{1} << padded(from) % 64;
    word carry = 0;
    for (std::size_t at = word_of(line, from);; ++at, wanted = ~word{0}) {
      const word a = words_[at - stride_];
      const word b = words_[at + stride_];
      const word openings = (a & (~a << 1U)) | (b & (~b << 1U)) | carry;
      if (const word stops = (~words_[at] | openings) & wanted) {
        return first_place(line, at) + std::countr_zero(stops);
      }
      carry = ((~a >> 63U) & words_[at + 1 - stride_]) | ((~b >> 63U) & words_[at + 1 + stride_]);
    }
  }

  /// The mirror image of `stop_after`.
  [[nodiscard]] int stop_before(int line, int from) const {
    word wanted = bit_of(from) - 1;
    word carry = 0;
    for (std::size_t at = word_of(line, from);; --at, wanted = ~word{0}) {
      const word a = words_[at - stride_];
      const word b = words_[at + stride_];
      const word openings = (a & (~a >> 1U)) | (b & (~b >> 1U)) | carry;
      if (const word stops = (~words_[at] | openings) & wanted) {
        return first_place(line, at) + 63 - std::countl_zero(stops);
      }
      carry = ((~a << 63U) & words_[at - 1 - stride_]) | ((~b << 63U) & words_[at - 1 + stride_]);
    }
  }

 private:
  using word = std::uint64_t;

  static std::size_t padded(int coordinate) { return static_cast<std::size_t>(coordinate) + 1; }
  static word bit_of(int place) { return word{1} << padded(place) % 64; }

  [[nodiscard]] std::size_t word_of(int line, int place) const {
    return padded(line) * stride_ + padded(place) / 64;
  }
  [[nodiscard]] int first_place(int line, std::size_t at) const {
    return static_cast<int>(at - padded(line) * stride_) * 64 - 1;
  }

  std::size_t stride_ = 0;
  std::vector<word> words_;
};

template <ways Ways>
class jump_point_search {
  using cell = bfspath::cell;
  using frontier = grid_frontier<Ways>;

 public:
  explicit jump_point_search(const bfspath::grid_map& grid)
      : rows_(grid.rows(), grid.cols(), [&](int row, int col) { return grid.is_open({row, col}); }),
        frontier_(grid) {
    if (Ways == ways::four) return;
    cols_ = {grid.cols(), grid.rows(), [&](int col, int row) { return grid.is_open({row, col}); }};
  }

  priced_path route(cell from, cell to) {
    return frontier_.search(from, to, [&](cell at) {
      origin_ = at;
      at == from ? expand_start() : expand(frontier::last_step(frontier_.parent(at), at));
    });
  }

 private:
  [[nodiscard]] bool is_open(cell at) const { return rows_.is_open(at.row, at.col); }

  void expand_start() {
    for (const int way : {-1, 1}) {
      go_straight({0, way});
      go_straight({way, 0});
      if (Ways == ways::four) continue;
      sweep_diagonal({way, -1});
      sweep_diagonal({way, 1});
    }
  }

  /// Every jump point but the goal is entered by a straight step.
  void expand(heading ahead) {
    go_straight(ahead);
    for (const int way : {-1, 1}) {
      const heading side = ahead.down == 0 ? heading{way, 0} : heading{0, way};
      const bool forced = is_open(origin_ + side) && !is_open(origin_ + side - ahead);
      if (!forced) continue;
      go_straight(side);
      if (Ways == ways::eight) sweep_diagonal({ahead.down + side.down, ahead.right + side.right});
    }
  }

  void go_straight(heading ahead) {
    if (ahead.down == 0) {
      scan_row(origin_, ahead.right);
    } else if (Ways == ways::eight) {
      scan_col(origin_, ahead.down);
    } else {
      sweep_vertical({ahead.down, 0});
    }
  }

  /// A sweep offers what it finds to its sides as the origin's own successors.
  void sweep_vertical(heading step) {
    for (cell at = origin_ + step; is_open(at); at = at + step) {
      if (offer_if_goal(at) || scan_row(at, -1) || scan_row(at, 1)) return;
    }
  }

  void sweep_diagonal(heading step) {
    for (cell at = origin_; allows_diagonal(at, step);) {
      at = at + step;
      if (offer_if_goal(at) || scan_row(at, step.right) || scan_col(at, step.down)) return;
    }
  }

  [[nodiscard]] bool allows_diagonal(cell at, heading step) const {
    return is_open(at + heading{step.down, 0}) && is_open(at + heading{0, step.right}) &&
           is_open(at + step);
  }

  /// Offers the next jump point, if there is one. Returns whether it is the goal.
  bool scan_row(cell from, int way) {
    const int stop =
        way > 0 ? rows_.stop_after(from.row, from.col) : rows_.stop_before(from.row, from.col);
    return end_scan(from, {from.row, stop});
  }

  bool scan_col(cell from, int way) {
    const int stop =
        way > 0 ? cols_.stop_after(from.col, from.row) : cols_.stop_before(from.col, from.row);
    return end_scan(from, {stop, from.col});
  }

  bool end_scan(cell from, cell stop) {
    const cell goal = frontier_.goal();
    if (is_between(goal.row, from.row, stop.row) && is_between(goal.col, from.col, stop.col)) {
      return offer_if_goal(goal);
    }
    if (is_open(stop)) offer(stop);
    return false;
  }

  static bool is_between(int value, int a, int b) {
    return a <= b ? a <= value && value <= b : b <= value && value <= a;
  }

  bool offer_if_goal(cell at) {
    if (at != frontier_.goal()) return false;
    offer(at);
    return true;
  }

  void offer(cell at) { frontier_.offer(at, frontier::distance(origin_, at)); }

  bit_lines rows_;
  bit_lines cols_;
  frontier frontier_;
  cell origin_;  // The jump point being expanded.
};

}  // namespace peers
