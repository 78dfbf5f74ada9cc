#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/shape.hpp"
#include "bfspath/grid/neighbors.hpp"

namespace bfspath {
namespace detail {

// Not a char, whose every store would make the compiler reload all else.
enum class cell_kind : std::uint8_t { open, wall };

class grid_ledger;

}  // namespace detail

/// A grid that owns its cells, a byte each. They are all open at first.
class grid_map {
 public:
  grid_map() = default;
  grid_map(std::integral auto rows, std::integral auto cols)
      : shape_(rows, cols), cells_(shape_.padded_size(), detail::cell_kind::wall) {
    for (int row = 0; !cells_.empty() && row < shape_.rows(); ++row) {
      std::fill_n(&cells_[shape_.index_of({row, 0})], shape_.cols(), detail::cell_kind::open);
    }
  }

  grid_map(const grid_map&) = default;
  grid_map& operator=(const grid_map&) = default;
  // A map that was moved from has no cells, so it must have no size.
  grid_map(grid_map&& other) noexcept { *this = std::move(other); }
  grid_map& operator=(grid_map&& other) noexcept {
    shape_ = std::exchange(other.shape_, {});
    cells_ = std::exchange(other.cells_, {});
    return *this;
  }
  ~grid_map() = default;

  [[nodiscard]] int rows() const { return shape_.rows(); }
  [[nodiscard]] int cols() const { return shape_.cols(); }
  [[nodiscard]] bool contains(cell at) const { return shape_.contains(at); }
  /// False for a wall, and outside the grid.
  [[nodiscard]] bool is_open(cell at) const {
    return contains(at) && cells_[shape_.index_of(at)] == detail::cell_kind::open;
  }

  /// Returns false, and changes nothing, for a cell outside the grid.
  bool set_wall(cell at, bool wall) {
    if (!contains(at)) return false;
    cells_[shape_.index_of(at)] = wall ? detail::cell_kind::wall : detail::cell_kind::open;
    return true;
  }

  /// A push function that refers to this grid.
  [[nodiscard]] detail::grid_neighbors<grid_map> neighbors(diagonal rule = diagonal::never) const& {
    return {this, rule};
  }
  void neighbors(diagonal rule = diagonal::never) const&& = delete;

  friend bool operator==(const grid_map&, const grid_map&) = default;

 private:
  friend class detail::grid_ledger;

  detail::grid_shape shape_;
  std::vector<detail::cell_kind> cells_;  // The border is wall.
};

}  // namespace bfspath
