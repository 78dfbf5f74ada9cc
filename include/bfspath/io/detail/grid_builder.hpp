#pragma once

// Every grid layout writes its cells here, a bit each, and only at the end is their shape checked
// and a grid made. So memory follows what was read, and never what a header claimed.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bfspath/grid/map.hpp"
#include "bfspath/io/detail/tokens.hpp"

namespace bfspath {

/// A grid as it was read. Without marks, the ends are the top left and bottom right corners.
struct grid_file {
  grid_map grid;
  cell start;
  cell goal;
};

namespace detail {

struct sheet_size {
  std::size_t rows = 0;
  std::size_t cols = 0;
};

inline void check_cell_count(sheet_size size, text_place at) {
  if (size.rows > max_grid_cells || size.cols > max_grid_cells ||
      std::uint64_t{size.rows} * size.cols > max_grid_cells) {
    fail(at, "a grid may have at most 2^30 cells");
  }
}

class grid_builder {
 public:
  enum mark_kind { start, goal };

  /// Fixes the size, so that a row too many is refused as soon as it is read.
  void expect(sheet_size size, text_place at) {
    check_cell_count(size, at);
    expected_ = size;
  }

  void add(bool wall, const text_place& at) { add_bits(static_cast<std::uint64_t>(wall), 1, at); }

  /// Adds from 1 to `room_in_word()` cells, the lowest bit first.
  void add_bits(std::uint64_t walls, std::size_t count, const text_place& at) {
    word_ |= walls << (cells_ % 64);
    cells_ += count;
    if (cells_ % 64 == 0) store_word(at);
  }
  [[nodiscard]] std::size_t room_in_word() const { return 64 - cells_ % 64; }

  /// Marks the cell that will be added next.
  void mark(mark_kind kind, text_place at) {
    std::optional<mark_place>& place = kind == start ? start_ : goal_;
    if (place) {
      fail(at, std::string(kind == start ? "a second start" : "a second goal") +
                   "; the first is on line " + std::to_string(place->line));
    }
    place = {cells_, at.line};
  }

  /// Marks the cell that will be added next. Only for layouts that write every cell of a row.
  void mark_water() {
    water_.resize(cells_);
    water_.push_back(true);
  }

  /// A map of the size of the finished `land` in which only water is open; none if there is none.
  [[nodiscard]] std::optional<grid_map> water_beside(const grid_map& land) const {
    if (water_.empty()) return std::nullopt;
    grid_map water(land.rows(), land.cols());
    std::size_t index = 0;
    for (cell at; at.row < land.rows(); ++at.row) {
      for (at.col = 0; at.col < land.cols(); ++at.col, ++index) {
        water.set_wall(at, index >= water_.size() || !water_[index]);
      }
    }
    return water;
  }

  [[nodiscard]] std::size_t cells_in_row() const { return cells_ - row_start_; }

  /// `at` is just past the last cell. The `spaces` after it may yet turn out to be open cells.
  void end_row(text_place at, std::size_t spaces = 0) {
    const row_run row{at, cells_in_row(), spaces, 1};
    row_start_ = cells_;
    if (row.cells + spaces == 0) return;
    if (row.cells > 0) ++written_rows_;
    if (expected_ && written_rows_ > expected_->rows) fail_extra_row(at, expected_->rows);
    if (!runs_.empty() && runs_.back().is_continued_by(row)) {
      ++runs_.back().count;
    } else {
      runs_.push_back(row);
    }
  }

  /// Settles a first row that might have been a header of `size`: it is one if the rest fits it.
  /// It is also taken for one if it cannot be a row, so that the error speaks of the size.
  void settle_header(sheet_size size) {
    const row_run first = runs_.front();
    const std::size_t below = first.count > 1 || runs_.size() == 1 ? first.cells : runs_[1].cells;
    const bool fits = written_rows_ - 1 == size.rows && below == size.cols;
    if (!fits && (below == first.cells || below != size.cols)) return;
    first_cell_ = first.cells;
    ++runs_.front().at.line;
    if (--runs_.front().count == 0) runs_.erase(runs_.begin());
    --written_rows_;
    expect(size, first.at);
  }

  /// `end` is the place of the end of the data.
  grid_file finish(text_place end, bool spaces_are_cells = false) {
    words_.push_back(word_);
    const sheet_size size = check_shape(end, spaces_are_cells);
    grid_file file{grid_map(size.rows, size.cols), {0, 0}, {}};
    file.goal = {file.grid.rows() - 1, file.grid.cols() - 1};
    std::size_t first = first_cell_;
    std::size_t row = 0;
    for (const row_run& run : runs_) {
      for (std::size_t i = 0; i < run.count; ++i, ++row, first += run.cells) {
        copy_walls(first, run.cells, row, file.grid);
        if (start_ && start_->index - first < run.cells) file.start = {row, start_->index - first};
        if (goal_ && goal_->index - first < run.cells) file.goal = {row, goal_->index - first};
      }
    }
    return file;
  }

 private:
  struct mark_place {
    std::size_t index;
    std::size_t line;
  };

  /// Rows of one shape on consecutive lines.
  struct row_run {
    text_place at;
    std::size_t cells;
    std::size_t spaces;
    std::size_t count;

    [[nodiscard]] bool is_continued_by(const row_run& next) const {
      return next.at.line == at.line + count && next.cells == cells && next.spaces == spaces;
    }
  };

  [[noreturn]] static void fail_extra_row(text_place at, std::size_t rows) {
    fail({at.line, 1}, "a row too many; expected " + counted(rows, "row"));
  }

  void store_word(text_place at) {
    check_cell_count({1, cells_}, at);
    words_.push_back(word_);
    word_ = 0;
  }

  [[nodiscard]] std::size_t width(bool spaces_are_cells) const {
    if (expected_) return expected_->cols;
    std::size_t widest = 0;
    for (const row_run& run : runs_) {
      if (widest == 0 || spaces_are_cells) widest = std::max<std::size_t>(widest, run.cells);
    }
    return widest;
  }

  sheet_size check_shape(text_place end, bool spaces_are_cells) {
    if (!expected_ && written_rows_ == 0) fail(end, "there is no grid in the input");
    sheet_size size{0, width(spaces_are_cells)};
    // A line of spaces is a row if it is wide enough, unless the header is met without it.
    const bool rows_wanted = spaces_are_cells && (!expected_ || written_rows_ < expected_->rows);
    std::erase_if(runs_, [&](const row_run& run) {
      return run.cells == 0 && (!rows_wanted || run.spaces < size.cols);
    });
    for (const row_run& run : runs_) {
      const std::size_t padded = run.cells + (spaces_are_cells ? run.spaces : 0);
      if (run.cells > size.cols || padded < size.cols) {
        fail(run.at, std::string(padded < size.cols ? "a short row: " : "a long row: ") +
                         counted(padded < size.cols ? padded : run.cells, "cell") + ", expected " +
                         std::to_string(size.cols));
      }
      if (expected_ && size.rows + run.count > expected_->rows) {
        fail_extra_row({run.at.line + expected_->rows - size.rows, 1}, expected_->rows);
      }
      size.rows += run.count;
    }
    if (expected_ && size.rows < expected_->rows && size.cols > 0) {
      fail(end, "a missing row: " + counted(size.rows, "row") + ", expected " +
                    std::to_string(expected_->rows));
    }
    check_cell_count(size, end);
    return size;
  }

  void copy_walls(std::size_t first, std::size_t count, std::size_t row, grid_map& map) const {
    for (std::size_t col = 0; col < count; col += 64 - (first + col) % 64) {
      std::uint64_t walls = words_[(first + col) / 64] >> ((first + col) % 64);
      for (; walls != 0; walls &= walls - 1) {
        const std::size_t wall = col + static_cast<std::size_t>(std::countr_zero(walls));
        if (wall < count) map.set_wall({row, wall}, true);
      }
    }
  }

  std::vector<std::uint64_t> words_;
  std::uint64_t word_ = 0;
  std::size_t cells_ = 0;
  std::size_t row_start_ = 0;
  std::size_t first_cell_ = 0;
  std::size_t written_rows_ = 0;
  std::vector<row_run> runs_;
  std::vector<bool> water_;  // Ends with the last cell of water.
  std::optional<sheet_size> expected_;
  std::optional<mark_place> start_;
  std::optional<mark_place> goal_;
};

}  // namespace detail
}  // namespace bfspath
