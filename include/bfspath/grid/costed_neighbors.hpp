#pragma once

// A grid's moves and heuristic, in the form that the generic searches by cost take.

#include <algorithm>
#include <concepts>
#include <cstdint>

#include "bfspath/grid/grid_moves.hpp"
#include "bfspath/grid/map.hpp"

namespace bfspath {
namespace detail {

/// The diagonal's cost is rounded down to a multiple of this. Sums of whole costs are then exact in
/// a `double`, so equal estimates tie, and A* runs straight across an open area.
inline constexpr double diagonal_grain = 0x1p-30;

inline double exact_diagonal_cost(const grid_moves& moves) {
  if (!is_valid(moves)) return 1;
  return static_cast<double>(static_cast<std::int64_t>(moves.diagonal_cost / diagonal_grain)) *
         diagonal_grain;
}

template <class Grid>
class costed_grid_neighbors {
 public:
  /// Every search by cost reports a negative cost as `invalid_input`.
  static constexpr double bad_cost = -1;
  static constexpr const char* bad_cost_reason =
      "a cell's cost is out of range or below least_cost, or the grid_moves are not valid";

  costed_grid_neighbors(const Grid& map, const grid_moves& moves)
      : steps_{&map, moves.diagonals},
        straight_(is_valid(moves) ? 1 : bad_cost),
        slanted_(straight_ * exact_diagonal_cost(moves)),
        least_(is_valid(moves) ? moves.least_cost.value_or(0) : 0) {}

  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(const cell& from, Add&& add) const {
    if (steps_.grid->is_open(from)) for_each_step(from, add);
  }

  /// The same for any cell of the grid, open or not.
  template <class Add>
  BFSPATH_DETAIL_INLINE void for_each_step(cell from, Add&& add) const {
    const auto cost_at = grid_reader<Grid>::costs_round(*steps_.grid, from);
    steps_.for_each_step(from, [&](int down, int right, char label) BFSPATH_DETAIL_INLINE_LAMBDA {
      const auto cost = cost_at(down, right);
      const double factor = down != 0 && right != 0 ? slanted_ : straight_;
      add(cell(from.row + down, from.col + right), is_good(cost) ? cost * factor : bad_cost, label);
    });
  }

  /// Whether an open cell may have this cost. A `grid_map` holds no other.
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_good([[maybe_unused]] auto cost) const {
    if constexpr (has_floating_costs<Grid>) {
      return !is_nan(cost) && cost > 0 && cost >= least_;
    } else {
      return std::same_as<Grid, grid_map> || (is_cell_cost(cost) && cost >= least_);
    }
  }

 private:
  grid_neighbors<Grid> steps_;
  double straight_;
  double slanted_;
  double least_;
};

/// The heuristic: the cost of a path with no walls, if every cell had the minimum cost.
struct octile_bound {
  cell goal;
  double straight;
  double saved_by_diagonal;  ///< Against two straight steps.

  BFSPATH_DETAIL_INLINE double operator()(cell at) const {
    const auto rows = gap<std::int64_t>(at.row, goal.row);
    const auto cols = gap<std::int64_t>(at.col, goal.col);
    return static_cast<double>(rows + cols) * straight -
           static_cast<double>((std::min)(rows, cols)) * saved_by_diagonal;
  }
};

}  // namespace detail

/// A push function that calls `add(next, cost, label)`, with a `double` and a `char`. It refers to
/// the grid. A bad cost, or bad `moves`, makes the search `invalid_input`.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
[[nodiscard]] detail::costed_grid_neighbors<Grid> costed_neighbors(const Grid& map,
                                                                   Moves moves = {}) {
  return {map, detail::as_moves(moves)};
}
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
void costed_neighbors(const Grid&& map, Moves moves = {}) = delete;

/// The heuristic for `costed_neighbors`. It stays admissible as long as no cell's cost falls below
/// the minimum at the time of this call.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
[[nodiscard]] detail::octile_bound cost_bound(const Grid& map, cell to, Moves moves = {}) {
  const grid_moves rules = detail::as_moves(moves);
  if (!detail::is_valid(rules)) return {to, 0, 0};
  const double least = detail::least_cost_in(map, rules);
  return {
      to, least,
      rules.diagonals == diagonal::never ? 0 : least * (2 - detail::exact_diagonal_cost(rules))};
}

}  // namespace bfspath
