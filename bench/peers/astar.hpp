#pragma once

// A* on a padded byte a cell, with the Manhattan or the octile distance as its bound.

#include <bfspath/grid.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid_frontier.hpp"

namespace peers {

template <ways Ways>
class astar {
  using cell = bfspath::cell;
  using frontier = grid_frontier<Ways>;

 public:
  explicit astar(const bfspath::grid_map& grid)
      : stride_(grid.cols() + 2),
        open_(static_cast<std::size_t>((grid.rows() + 2) * stride_)),
        frontier_(grid) {
    for (int row = 0; row < grid.rows(); ++row) {
      for (int col = 0; col < grid.cols(); ++col) {
        open_[index({row, col})] = grid.is_open({row, col}) ? 1 : 0;
      }
    }
  }

  priced_path route(cell from, cell to) {
    return frontier_.search(from, to, [this](cell at) { expand(at); });
  }

 private:
  [[nodiscard]] std::size_t index(cell at) const {
    const int padded = (at.row + 1) * stride_ + at.col + 1;
    return static_cast<std::size_t>(padded);
  }

  bool offer_if_open(cell next, typename frontier::length step) {
    if (open_[index(next)] == 0) return false;
    frontier_.offer(next, step);
    return true;
  }

  void expand(cell at) {
    const bool up = offer_if_open(at + heading{-1, 0}, frontier::straight);
    const bool right = offer_if_open(at + heading{0, 1}, frontier::straight);
    const bool down = offer_if_open(at + heading{1, 0}, frontier::straight);
    const bool left = offer_if_open(at + heading{0, -1}, frontier::straight);
    if (Ways == ways::four) return;
    if (up && right) offer_if_open(at + heading{-1, 1}, frontier::diagonal);
    if (down && right) offer_if_open(at + heading{1, 1}, frontier::diagonal);
    if (down && left) offer_if_open(at + heading{1, -1}, frontier::diagonal);
    if (up && left) offer_if_open(at + heading{-1, -1}, frontier::diagonal);
  }

  int stride_;
  std::vector<std::uint8_t> open_;
  frontier frontier_;
};

}  // namespace peers
