#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

#include "bfspath/core/detail/numbers.hpp"
#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// The geometry of a sliding puzzle, whose cells are numbered in reading order.
class puzzle_frame {
 public:
  static constexpr std::size_t longest_side = 10;
  static constexpr std::size_t most_cells = longest_side * longest_side;

  puzzle_frame() = default;
  puzzle_frame(std::integral auto rows, std::integral auto cols) {
    if (static_cast<std::uintmax_t>(rows) - 1 >= longest_side ||
        static_cast<std::uintmax_t>(cols) - 1 >= longest_side) {
      reject_argument("bfspath: a sliding puzzle has from 1 to 10 rows and columns");
      return;
    }
    rows_ = static_cast<std::size_t>(rows);
    cols_ = static_cast<std::size_t>(cols);
    for (std::size_t at = 0; at < cells(); ++at) {
      row_of_[at] = static_cast<std::uint8_t>(at / cols_);
      col_of_[at] = static_cast<std::uint8_t>(at % cols_);
    }
  }

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t cols() const { return cols_; }
  [[nodiscard]] std::size_t cells() const { return rows_ * cols_; }
  [[nodiscard]] std::size_t row_of(std::size_t at) const { return row_of_[at]; }
  [[nodiscard]] std::size_t col_of(std::size_t at) const { return col_of_[at]; }
  [[nodiscard]] std::size_t distance(std::size_t a, std::size_t b) const {
    return gap(row_of(a), row_of(b)) + gap(col_of(a), col_of(b));
  }

  /// Calls `move(to, label)` for the cells up, right, down and left of `from`.
  template <class Move>
  BFSPATH_DETAIL_INLINE void for_each_move(std::size_t from, Move move) const {
    if (from >= cols_) move(from - cols_, 'u');
    if (col_of(from) + 1 < cols_) move(from + 1, 'r');
    if (from + cols_ < cells()) move(from + cols_, 'd');
    if (col_of(from) > 0) move(from - 1, 'l');
  }

 private:
  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  std::array<std::uint8_t, most_cells> row_of_{};
  std::array<std::uint8_t, most_cells> col_of_{};
};

}  // namespace bfspath::detail
