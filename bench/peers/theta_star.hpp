#pragma once

// Theta* (Nash, Daniel, Koenig and Felner, 2007): an eight-way A* in which a cell takes the parent
// of the cell that it is reached from, if that is in sight.

#include <bfspath/grid.hpp>
#include <cmath>
#include <cstddef>
#include <queue>
#include <utility>
#include <vector>

namespace peers {

struct any_angle_effort {
  double length;
  std::size_t expanded;
};

inline double straight_distance(bfspath::cell a, bfspath::cell b) {
  const double down = a.row - b.row;
  const double right = a.col - b.col;
  return std::sqrt(down * down + right * right);
}

inline any_angle_effort theta_star(const bfspath::grid_map& grid, bfspath::cell from,
                                   bfspath::cell to) {
  using bfspath::cell;
  struct node {
    double length = HUGE_VAL;
    cell parent;
    bool closed = false;
  };
  const auto cols = static_cast<std::size_t>(grid.cols());
  std::vector<node> nodes(static_cast<std::size_t>(grid.rows()) * cols);
  const auto node_at = [&](cell at) -> node& {
    return nodes[static_cast<std::size_t>(at.row) * cols + static_cast<std::size_t>(at.col)];
  };
  std::priority_queue<std::pair<double, cell>> queue;
  std::size_t expanded = 0;
  node_at(from) = {0, from, false};
  for (queue.emplace(0, from); !queue.empty() && queue.top().second != to;) {
    const cell at = queue.top().second;
    queue.pop();
    if (std::exchange(node_at(at).closed, true)) continue;
    ++expanded;
    grid.neighbors(bfspath::diagonal::no_corner)(at, [&](cell next, char /*label*/) {
      node& reached = node_at(next);
      const auto by = [&](cell via) { return node_at(via).length + straight_distance(via, next); };
      cell parent = node_at(at).parent;
      if (reached.closed || by(parent) >= reached.length) return;
      if (!line_of_sight(grid, parent, next)) parent = at;
      if (by(parent) >= reached.length) return;
      reached = {by(parent), parent, false};
      queue.emplace(-reached.length - straight_distance(next, to), next);
    });
  }
  return {node_at(to).length, expanded};
}

}  // namespace peers
