#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/grid/cell.hpp"

namespace bfspath {

/// The most cells that a grid may have.
inline constexpr std::size_t max_grid_cells = std::size_t{1} << 30U;

namespace detail {

/// A grid's size, and where its cells lie in an array that has a border round them, so that a
/// step from any cell needs no bounds check. Every such index fits in 32 bits.
class grid_shape {
 public:
  grid_shape() = default;
  grid_shape(std::integral auto rows, std::integral auto cols) {
    const cell size(rows, cols);
    const auto most = static_cast<std::int64_t>(max_grid_cells);
    if (size.row < 0 || size.col < 0 || size.row > most || size.col > most ||
        std::int64_t{size.row} * size.col > most) {
      reject_argument("bfspath: a grid has no negative side, and at most 2^30 cells");
      return;
    }
    rows_ = size.row;
    cols_ = size.col;
    stride_ = static_cast<std::uint32_t>(cols_) + 1;
    // With a stride near a power of two, a whole wavefront would compete for one cache set.
    if (stride_ > 128 && (stride_ + 8) % 256 < 16) stride_ += 24;
  }

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] std::uint32_t stride() const { return stride_; }
  [[nodiscard]] std::size_t padded_size() const {
    return rows_ == 0 || cols_ == 0 ? 0 : (static_cast<std::size_t>(rows_) + 2) * stride_;
  }

  [[nodiscard]] bool contains(cell at) const {
    return static_cast<unsigned>(at.row) < static_cast<unsigned>(rows_) &&
           static_cast<unsigned>(at.col) < static_cast<unsigned>(cols_);
  }
  [[nodiscard]] std::uint32_t index_of(cell at) const {
    return (static_cast<std::uint32_t>(at.row) + 1) * stride_ + static_cast<std::uint32_t>(at.col);
  }
  [[nodiscard]] cell cell_at(std::uint32_t index) const {
    return {static_cast<int>(index / stride_ - 1), static_cast<int>(index % stride_)};
  }

  friend bool operator==(const grid_shape&, const grid_shape&) = default;

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::uint32_t stride_ = 1;
};

/// A `grid_map` or a `grid_view`.
template <class Grid>
concept grid = requires(const Grid& map, cell at) {
  { map.rows() } -> std::same_as<int>;
  { map.cols() } -> std::same_as<int>;
  { map.contains(at) } -> std::same_as<bool>;
  { map.is_open(at) } -> std::same_as<bool>;
};

}  // namespace detail
}  // namespace bfspath
