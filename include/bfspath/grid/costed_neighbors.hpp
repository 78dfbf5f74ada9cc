#pragma once

// A grid's moves and its lower bound, as any search by cost takes them.

#include <algorithm>
#include <concepts>

#include "bfspath/grid/grid_moves.hpp"
#include "bfspath/grid/map.hpp"

namespace bfspath {
namespace detail {

template <class Grid>
class costed_grid_neighbors {
 public:
  /// Every search by cost takes a negative cost for invalid input.
  static constexpr double bad_cost = -1;
  static constexpr const char* bad_cost_reason =
      "a cell's cost is out of range or below least_cost, or the grid_moves are not valid";

  costed_grid_neighbors(const Grid& map, const grid_moves& moves)
      : steps_{&map, moves.diagonals},
        diagonal_cost_(moves.diagonal_cost),
        least_(moves.least_cost.value_or(0)),
        is_valid_(is_valid(moves)) {}

  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(const cell& from, Add&& add) const {
    steps_(from, [&](cell to, char label) BFSPATH_DETAIL_INLINE_LAMBDA {
      const bool is_diagonal = label <= '9';
      add(to, is_diagonal && is_valid_ ? cost_of(to) * diagonal_cost_ : cost_of(to), label);
    });
  }

  /// Of entering an open cell by a straight step, or `bad_cost`.
  [[nodiscard]] BFSPATH_DETAIL_INLINE double cost_of(cell at) const {
    const auto cost = steps_.grid->cost(at);
    bool is_good = is_valid_;
    if constexpr (has_floating_costs<Grid>) {
      is_good = is_good && !is_nan(cost) && cost > 0 && cost >= least_;
    } else if constexpr (!std::same_as<Grid, grid_map>) {
      is_good = is_good && is_cell_cost(cost) && cost >= least_;
    }
    return is_good ? static_cast<double>(cost) : bad_cost;
  }

 private:
  grid_neighbors<Grid> steps_;
  double diagonal_cost_;
  double least_;
  bool is_valid_;
};

/// The cost over open ground of the cheapest kind.
struct octile_bound {
  cell goal;
  double straight;
  double saved_by_diagonal;  ///< Against two straight steps.

  BFSPATH_DETAIL_INLINE double operator()(cell at) const {
    const double rows = gap<double>(at.row, goal.row);
    const double cols = gap<double>(at.col, goal.col);
    return (rows + cols) * straight - (std::min)(rows, cols) * saved_by_diagonal;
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

/// The lower bound that goes with `costed_neighbors`. It holds while no cell becomes cheaper than
/// the cheapest is now.
template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
[[nodiscard]] detail::octile_bound cost_bound(const Grid& map, cell to, Moves moves = {}) {
  const grid_moves rules = detail::as_moves(moves);
  if (!detail::is_valid(rules)) return {to, 0, 0};
  const double least = detail::least_cost_in(map, rules);
  return {to, least, rules.diagonals == diagonal::never ? 0 : least * (2 - rules.diagonal_cost)};
}

}  // namespace bfspath
