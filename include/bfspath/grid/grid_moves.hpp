#pragma once

#include <concepts>
#include <numbers>

#include "bfspath/grid/neighbors.hpp"

namespace bfspath {

/// How a search by cost moves on a grid. A step costs the cell entered, times `diagonal_cost` if it
/// is diagonal. Members may be added at the end.
struct grid_moves {
  diagonal diagonals = diagonal::never;
  double diagonal_cost = std::numbers::sqrt2;  ///< From 1 to 2.
};

namespace detail {

template <class Moves>
concept moves_or_rule = std::same_as<Moves, grid_moves> || std::same_as<Moves, diagonal>;

constexpr grid_moves as_moves(moves_or_rule auto moves) { return grid_moves{moves}; }
constexpr bool is_valid(const grid_moves& moves) {
  return moves.diagonal_cost >= 1 && moves.diagonal_cost <= 2;
}

}  // namespace detail
}  // namespace bfspath
