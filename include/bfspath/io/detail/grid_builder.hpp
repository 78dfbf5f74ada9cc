#pragma once

// Every grid format writes its cells here, a bit each. The shape is checked and the grid is made
// only at the end, so memory use depends on what was read, and never on what a header claims.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/grid/map.hpp"
#include "bfspath/io/detail/legend.hpp"

namespace bfspath::detail {

/// A maze, with starts and goals only where its file marks them.
struct maze_file {
  grid_map grid;
  std::vector<cell> starts{};
  std::vector<cell> goals{};
};

struct grid_size {
  std::size_t rows = 0;
  std::size_t cols = 0;
};

inline void check_cell_count(grid_size size, text_place at) {
  if (size.rows > max_grid_cells || size.cols > max_grid_cells ||
      std::uint64_t{size.rows} * size.cols > max_grid_cells) {
    fail(at, "a grid may have at most 2^30 cells");
  }
}

class grid_builder {
 public:
  explicit grid_builder(bool several_ends) : several_ends_(several_ends) {}

  /// Fixes the size, so that a row too many is refused as soon as it is read.
  void expect(grid_size size, text_place at) {
    check_cell_count(size, at);
    expected_ = size;
  }

  BFSPATH_DETAIL_INLINE void add(meaning sense, const text_place& at) {
    if (sense.kind > role::wall || sense.tag != 0) note(sense, at);
    add_bits(static_cast<std::uint64_t>(sense.kind == role::wall), 1, at);
  }

  /// Adds from 1 to `room_in_word()` cells, the lowest bit first.
  void add_bits(std::uint64_t walls, std::size_t count, const text_place& at) {
    word_ |= walls << (cells_ % 64);
    cells_ += count;
    if (cells_ % 64 == 0) store_word(at);
  }
  [[nodiscard]] std::size_t room_in_word() const { return 64 - cells_ % 64; }

  [[nodiscard]] std::size_t cells_in_row() const { return cells_ - row_start_; }

  /// `at` is just past the last cell. The `spaces` after it may yet turn out to be open cells.
  void end_row(text_place at, std::size_t spaces = 0) {
    const row_run row{at, cells_in_row(), spaces, 1};
    row_start_ = cells_;
    if (row.cells == 0) {
      if (spaces > 0)
        ++blank_rows_.try_emplace(spaces, row_run{at, 0, spaces, 0}).first->second.count;
      return;
    }
    close_blank_rows();
    ++written_rows_;
    if (expected_ && written_rows_ > expected_->rows) fail_extra_row(at, expected_->rows);
    if (!runs_.empty() && runs_.back().is_continued_by(row)) {
      ++runs_.back().count;
    } else {
      runs_.push_back(row);
    }
  }

  /// Decides whether the first row was really a header that gives `size`: it was if the other rows
  /// fit that size. It is also taken as a header if it cannot be a row, so that the error is about
  /// the size.
  void settle_header(grid_size size) {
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

  /// `end` is the position of the end of the data.
  maze_file finish(text_place end, bool spaces_are_cells = false) {
    words_.push_back(word_);
    close_blank_rows();
    const grid_size size = check_shape(end, spaces_are_cells);
    maze_file file{grid_map(size.rows, size.cols)};
    for_each_row([&](std::size_t first, std::size_t count, std::size_t row) {
      copy_walls(first, count, row, file.grid);
      copy_marks(starts_, first, count, row, file.starts);
      copy_marks(goals_, first, count, row, file.goals);
    });
    return file;
  }

  /// After `finish`, calls `visit(cell, tag)` for each cell that has a tag.
  template <class Visit>
  void for_each_tag(Visit visit) const {
    for_each_row([&](std::size_t first, std::size_t count, std::size_t row) {
      for (std::size_t col = 0; col < count && first + col < tags_.size(); ++col) {
        if (tags_[first + col] != 0) visit(cell(row, col), tags_[first + col]);
      }
    });
  }

 private:
  struct mark {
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

  /// Calls `visit(index of the row's first cell, number of its cells, row)`.
  template <class Visit>
  void for_each_row(Visit visit) const {
    std::size_t first = first_cell_;
    std::size_t row = 0;
    for (const row_run& run : runs_) {
      for (std::size_t i = 0; i < run.count; ++i, first += run.cells)
        visit(first, run.cells, row++);
    }
  }

  [[noreturn]] static void fail_extra_row(text_place at, std::size_t rows) {
    fail({at.line, 1}, "a row too many; expected " + counted(rows, "row"));
  }

  /// Records the mark or the tag of the cell that will be added next.
  BFSPATH_DETAIL_NOINLINE void note(meaning sense, text_place at) {
    if (sense.kind == role::start || sense.kind == role::goal) {
      const bool is_start = sense.kind == role::start;
      std::vector<mark>& marks = is_start ? starts_ : goals_;
      if (!marks.empty() && !several_ends_) {
        fail(at, std::string(is_start ? "a second start" : "a second goal") +
                     "; the first is on line " + std::to_string(marks[0].line));
      }
      marks.push_back({cells_, at.line});
    } else {
      tags_.resize(cells_);
      tags_.push_back(sense.tag);
    }
  }

  void close_blank_rows() {
    for (const auto& [spaces, run] : blank_rows_) runs_.push_back(run);
    blank_rows_.clear();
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

  grid_size check_shape(text_place end, bool spaces_are_cells) {
    if (!expected_ && written_rows_ == 0) fail(end, "there is no grid in the input");
    grid_size size{0, width(spaces_are_cells)};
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

  static void copy_marks(const std::vector<mark>& marks, std::size_t first, std::size_t count,
                         std::size_t row, std::vector<cell>& ends) {
    for (auto one = std::ranges::lower_bound(marks, first, {}, &mark::index);
         one != marks.end() && one->index - first < count; ++one) {
      ends.emplace_back(row, one->index - first);
    }
  }

  bool several_ends_;
  std::vector<std::uint64_t> words_;
  std::uint64_t word_ = 0;
  std::size_t cells_ = 0;
  std::size_t row_start_ = 0;
  std::size_t first_cell_ = 0;
  std::size_t written_rows_ = 0;
  std::vector<row_run> runs_;
  std::map<std::size_t, row_run> blank_rows_;  // Those after the last cell, by width.
  std::vector<std::uint8_t> tags_;             // Ends with the last cell that has a tag.
  std::optional<grid_size> expected_;
  std::vector<mark> starts_;
  std::vector<mark> goals_;
};

}  // namespace bfspath::detail
