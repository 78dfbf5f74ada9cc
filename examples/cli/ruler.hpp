#pragma once

#include <bfspath/grid.hpp>
#include <numbers>
#include <optional>

namespace cli {

/// Measures many shortest paths on one map, by the fastest search that knows the moves. The map
/// must outlive it.
class ruler {
 public:
  ruler(const bfspath::grid_map& grid, bfspath::grid_moves moves)
      : grid_(&grid), moves_(moves), store_(grid) {
    if (moves.diagonals == bfspath::diagonal::never) {
      four_way_.emplace(grid);
    } else if (moves.diagonals == bfspath::diagonal::no_corner &&
               moves.diagonal_cost == std::numbers::sqrt2) {
      octile_.emplace(grid);
    }
  }

  /// Empty if there is no path.
  std::optional<double> length(bfspath::cell from, bfspath::cell to) {
    if (four_way_) return moves_in(four_way_->route(from, to));
    if (octile_) return cost_of(octile_->route(from, to));
    if (moves_.diagonal_cost == 1)
      return moves_in(solve(*grid_, from, to, moves_.diagonals, store_));
    return cost_of(solve_cheapest(*grid_, from, to, moves_, store_));
  }

 private:
  static std::optional<double> moves_in(const bfspath::result<bfspath::cell>& found) {
    return found ? std::optional(static_cast<double>(found.length())) : std::nullopt;
  }
  static std::optional<double> cost_of(
      const bfspath::cheapest_result<bfspath::cell, double>& found) {
    return found ? std::optional(found.cost) : std::nullopt;
  }

  const bfspath::grid_map* grid_;
  bfspath::grid_moves moves_;
  std::optional<bfspath::grid_router> four_way_;
  std::optional<bfspath::octile_router> octile_;
  bfspath::grid_store store_;
};

}  // namespace cli
