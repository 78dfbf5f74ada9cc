#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

#include "bfspath/grid/detail/kernel/default_store.hpp"
#include "bfspath/grid/detail/padded/shape.hpp"
#include "bfspath/grid/neighbors.hpp"

namespace bfspath {
namespace detail {

template <class CostOf>
concept cost_function =
    std::is_arithmetic_v<std::remove_cvref_t<std::invoke_result_t<CostOf&, cell>>>;

}  // namespace detail

/// A grid over the user's own tiles, which it never copies. `is_open(cell)` is asked only about
/// cells inside the grid.
template <class IsOpen, detail::cost_function CostOf = detail::unit_cost>
  requires std::predicate<IsOpen, cell> || std::invocable<IsOpen, int, int>
class grid_view {
  static_assert(std::predicate<IsOpen, cell>,
                "bfspath: a grid_view's function takes one cell. Write [&](cell at) { ... }, and "
                "use at.row and at.col");
  static constexpr bool floats =
      std::floating_point<std::remove_cvref_t<std::invoke_result_t<CostOf&, cell>>>;

 public:
  grid_view(std::integral auto rows, std::integral auto cols, IsOpen is_open)
      : grid_view(rows, cols, std::move(is_open), CostOf()) {}
  /// `cost(cell)` is the cost of entering a cell: an integer from 1 to 255, or any floating-point
  /// number above 0, where infinity is a wall. A search calls it only for cells that are open.
  grid_view(std::integral auto rows, std::integral auto cols, IsOpen is_open, CostOf cost)
      : shape_(rows, cols), is_open_(std::move(is_open)), cost_(std::move(cost)) {}

  [[nodiscard]] int rows() const { return shape_.rows(); }
  [[nodiscard]] int cols() const { return shape_.cols(); }
  [[nodiscard]] bool contains(cell at) const { return shape_.contains(at); }
  [[nodiscard]] bool is_open(cell at) const {
    if (!contains(at) || !is_open_(at)) return false;
    if constexpr (floats) return !detail::is_infinite(cost_(at));
    return true;
  }

  /// 0 outside the grid.
  [[nodiscard]] std::conditional_t<floats, double, int> cost(cell at) const {
    if constexpr (floats) {
      return contains(at) ? static_cast<double>(cost_(at)) : 0;
    } else {
      return contains(at) ? detail::to_coordinate(cost_(at)) : 0;
    }
  }

  /// A push function that refers to this view.
  [[nodiscard]] detail::grid_neighbors<grid_view> neighbors(
      diagonal rule = diagonal::never) const& {
    return {this, rule};
  }
  void neighbors(diagonal rule = diagonal::never) const&& = delete;

 private:
  detail::grid_shape shape_;
  mutable IsOpen is_open_;
  mutable CostOf cost_;
};

template <class IsOpen, class CostOf>
inline constexpr bool detail::has_own_costs<grid_view<IsOpen, CostOf>> =
    !std::same_as<CostOf, detail::unit_cost>;

}  // namespace bfspath
