#pragma once

// Random maps with costs, and the plain Dijkstra that the grid's searches by cost are checked
// against.

#include <bfspath/grid.hpp>
#include <cmath>
#include <limits>
#include <map>
#include <queue>
#include <utility>
#include <vector>

#include "grid_generator.hpp"
#include "support/grids.hpp"

namespace support {

using seed_list = std::vector<std::pair<cell, double>>;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline bool is_close(double a, double b) {
  return a == b || std::abs(a - b) <= 1e-6 * std::max(1.0, std::min(std::abs(b), 1e12));
}

/// Infinity if the step is not legal.
inline double step_cost(const grid_map& grid, const bfspath::grid_moves& moves, cell from,
                        cell to) {
  if (std::ranges::count(reference_moves{&grid, moves.diagonals}(from), to) == 0) return infinity;
  return grid.cost(to) * (from.row != to.row && from.col != to.col ? moves.diagonal_cost : 1);
}

inline double cost_along(const grid_map& grid, const bfspath::grid_moves& moves,
                         const std::vector<cell>& path) {
  double total = path.empty() ? infinity : 0;
  for (std::size_t step = 1; step < path.size(); ++step)
    total += step_cost(grid, moves, path[step - 1], path[step]);
  return total;
}

/// The cost of travel from the seeds, or `towards` them.
class reference_costs {
 public:
  reference_costs(const grid_map& grid, const bfspath::grid_moves& moves, const seed_list& seeds,
                  bool towards = false)
      : cols_(grid.cols()), costs_(static_cast<std::size_t>(grid.rows() * cols_), infinity) {
    std::priority_queue<std::pair<double, cell>> waiting;
    for (const auto& [at, value] : seeds) waiting.emplace(-value, at);
    while (!waiting.empty()) {
      const double cost = -waiting.top().first;
      const cell from = waiting.top().second;
      waiting.pop();
      if (!grid.is_open(from) || (*this)(from) != infinity) continue;
      costs_[slot(from)] = cost;
      for (const cell to : reference_moves{&grid, moves.diagonals}(from)) {
        const double factor = from.row != to.row && from.col != to.col ? moves.diagonal_cost : 1;
        if ((*this)(to) == infinity)
          waiting.emplace(-cost - grid.cost(towards ? from : to) * factor, to);
      }
    }
  }

  double operator()(cell at) const { return costs_[slot(at)]; }

 private:
  [[nodiscard]] std::size_t slot(cell at) const {
    return static_cast<std::size_t>(at.row) * static_cast<std::size_t>(cols_) +
           static_cast<std::size_t>(at.col);
  }

  int cols_;
  std::vector<double> costs_;
};

inline std::vector<cell> all_cells(const grid_map& grid) {
  std::vector<cell> cells;
  for (cell at; at.row < grid.rows(); ++at.row) {
    for (at.col = 0; at.col < grid.cols(); ++at.col) cells.push_back(at);
  }
  return cells;
}

/// A third have no costs, and a third small ones.
inline grid_map random_terrain(std::mt19937& dice) {
  const int rows = 1 + roll(dice, roll(dice, 6) == 0 ? 70 : 16);
  const int cols = 1 + roll(dice, roll(dice, 6) == 0 ? 150 : 16);
  const unsigned walls = static_cast<unsigned>(roll(dice, 5)) * 10;
  grid_map grid = generator::random(rows, cols, dice(), walls);
  const int highest = std::array{1, 4, 255}[dice() % 3];
  for (const cell at : all_cells(grid)) grid.set_cost(at, 1 + roll(dice, highest));
  return grid;
}

inline bfspath::grid_moves random_moves(std::mt19937& dice) {
  return {static_cast<diagonal>(roll(dice, 4)),
          std::array{1.0, 1.4, std::sqrt(2.0), 2.0}[dice() % 4]};
}

inline auto view_of(const grid_map& grid) {
  return bfspath::grid_view(
      grid.rows(), grid.cols(), [&grid](cell at) { return grid.is_open(at); },
      [&grid](cell at) { return grid.cost(at); });
}

}  // namespace support
