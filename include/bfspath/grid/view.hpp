#pragma once

#include <concepts>
#include <utility>

#include "bfspath/grid/detail/cell_ledger.hpp"
#include "bfspath/grid/detail/shape.hpp"
#include "bfspath/grid/neighbors.hpp"

namespace bfspath {

/// A grid over the user's own tiles, which it never copies. `is_open(cell)` is asked only about
/// cells inside the grid.
template <class IsOpen>
  requires std::predicate<IsOpen, cell> || std::invocable<IsOpen, int, int>
class grid_view {
  static_assert(std::predicate<IsOpen, cell>,
                "bfspath: a grid_view's function takes one cell. Write [&](cell at) { ... }, and "
                "use at.row and at.col");

 public:
  grid_view(std::integral auto rows, std::integral auto cols, IsOpen is_open)
      : shape_(rows, cols), is_open_(std::move(is_open)) {}

  [[nodiscard]] int rows() const { return shape_.rows(); }
  [[nodiscard]] int cols() const { return shape_.cols(); }
  [[nodiscard]] bool contains(cell at) const { return shape_.contains(at); }
  [[nodiscard]] bool is_open(cell at) const { return contains(at) && is_open_(at); }

  /// A push function that refers to this view.
  [[nodiscard]] detail::grid_neighbors<grid_view> neighbors(
      diagonal rule = diagonal::never) const& {
    return {this, rule};
  }
  void neighbors(diagonal rule = diagonal::never) const&& = delete;

 private:
  detail::grid_shape shape_;
  mutable IsOpen is_open_;
};

}  // namespace bfspath
