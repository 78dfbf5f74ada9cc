#pragma once

#include <algorithm>
#include <concepts>
#include <numbers>
#include <optional>

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/core/limits.hpp"
#include "bfspath/grid/neighbors.hpp"

namespace bfspath {

/// How a search by cost moves on a grid. A step costs the cell entered, times `diagonal_cost` if it
/// is diagonal. Members may be added at the end.
struct grid_moves {
  diagonal diagonals = diagonal::never;
  double diagonal_cost = std::numbers::sqrt2;  ///< From 1 to 2.
  /// The minimum cost of an open cell of a view, used by the heuristic. A `grid_map` tracks its
  /// own.
  std::optional<double> least_cost{};
};

namespace detail {

template <class Moves>
concept moves_or_rule = std::same_as<Moves, grid_moves> || std::same_as<Moves, diagonal>;

constexpr grid_moves as_moves(moves_or_rule auto moves) { return grid_moves{moves}; }
inline constexpr stop_reason bad_moves =
    invalid("diagonal_cost is not from 1 to 2, or least_cost is negative or not finite");
inline constexpr const char* bad_cell_cost = "a cell's cost is out of range, or below least_cost";

inline bool is_valid(const grid_moves& moves) {
  const double least = moves.least_cost.value_or(0);
  return is_finite(least) && least >= 0 && is_finite(moves.diagonal_cost) &&
         moves.diagonal_cost >= 1 && moves.diagonal_cost <= 2;
}

/// A lower bound on the cost of an open cell.
template <class Grid>
double least_cost_in(const Grid& map, const grid_moves& moves) {
  if constexpr (requires { grid_reader<Grid>::least_cost(map); }) {
    return grid_reader<Grid>::least_cost(map);
  } else {
    return (std::max)(moves.least_cost.value_or(0), has_floating_costs<Grid> ? 0.0 : 1.0);
  }
}

/// `max_cost` as a finite number, which is safe to compute with under -ffast-math. NaN admits
/// nothing.
inline double finite_max_cost(const cost_limits& limit) {
  constexpr double beyond_any_cost = 1e30;
  if (!limit.max_cost || is_infinite(*limit.max_cost)) return beyond_any_cost;
  if (!is_finite(*limit.max_cost)) return -beyond_any_cost;
  return std::clamp(*limit.max_cost, -beyond_any_cost, beyond_any_cost);
}

}  // namespace detail
}  // namespace bfspath
