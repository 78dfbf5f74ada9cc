#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/grid/cell.hpp"

namespace bfspath {

/// The most cells that a grid may have.
inline constexpr std::size_t max_grid_cells = std::size_t{1} << 30U;

namespace detail {

/// `Type`, made dependent on a template parameter. Many grid classes are templates on `Lazy = void`
/// only so that a program that does not use them does not compile their searches, queues and
/// vectors. A compiler postpones only what depends on that parameter.
template <class Type, class Lazy>
using deferred = std::conditional_t<std::is_void_v<Lazy>, Type, Lazy>;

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
  /// A multiple of 64.
  [[nodiscard]] std::size_t padded_size() const {
    if (rows_ == 0 || cols_ == 0) return 0;
    return ((static_cast<std::size_t>(rows_) + 2) * stride_ / 64 + 1) * 64;
  }

  [[nodiscard]] bool contains(cell at) const {
    return static_cast<unsigned>(at.row) < static_cast<unsigned>(rows_) &&
           static_cast<unsigned>(at.col) < static_cast<unsigned>(cols_);
  }
  [[nodiscard]] std::uint32_t index_of(cell at) const {
    return (static_cast<std::uint32_t>(at.row) + 1) * stride_ + static_cast<std::uint32_t>(at.col) +
           1;
  }
  [[nodiscard]] cell cell_at(std::uint32_t index) const {
    return {static_cast<int>(index / stride_) - 1, static_cast<int>(index % stride_) - 1};
  }

  /// Calls `visit(offset, at)` for those of the `count` indices from `first` that are cells.
  template <class Visit>
  BFSPATH_DETAIL_INLINE void for_each_cell(std::size_t first, std::size_t count,
                                           Visit visit) const {
    const cell begin = cell_at(static_cast<std::uint32_t>(first));
    std::int64_t origin = -std::int64_t{begin.col};  // The offset of the row's first cell.
    const auto end = static_cast<std::int64_t>(count);
    for (int row = begin.row; row < rows_ && origin < end; ++row, origin += stride_) {
      const auto last = static_cast<int>(std::min<std::int64_t>(row < 0 ? 0 : cols_, end - origin));
      for (auto col = static_cast<int>(std::max<std::int64_t>(0, -origin)); col < last; ++col) {
        visit(static_cast<std::size_t>(origin + col), cell(row, col));
      }
    }
  }

  friend bool operator==(const grid_shape&, const grid_shape&) = default;

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::uint32_t stride_ = 1;
};

inline constexpr stop_reason outside_grid = invalid("a cell is outside the grid");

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
