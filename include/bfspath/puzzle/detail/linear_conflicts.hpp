#pragma once

// The Manhattan distance heuristic with linear conflicts, for boards of any size: each tile's
// distance from home, plus two moves for each tile that must leave its home row or column to let
// others pass. Each board stores its heuristic value, which a move updates incrementally.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "bfspath/puzzle/sliding_puzzle.hpp"

namespace bfspath::detail {

template <std::size_t MostCells>
struct bounded_board {
  std::array<std::uint8_t, MostCells> homes{};  ///< The home of the tile in each cell.
  std::uint16_t blank = 0;
  std::uint16_t bound = 0;

  [[nodiscard]] const auto& bfs_key() const { return homes; }
};

template <std::size_t MostCells>
class bounded_boards {
  using board = bounded_board<MostCells>;

 public:
  explicit bounded_boards(const sliding_puzzle& puzzle)
      : puzzle_(&puzzle), frame_(&puzzle_access::frame(puzzle)) {}

  [[nodiscard]] board pack(const std::string& text) const {
    board packed;
    packed.blank = static_cast<std::uint16_t>(text.find('x'));
    std::size_t bound = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      packed.homes[at] = static_cast<std::uint8_t>(puzzle_access::home_of(*puzzle_, text[at]));
      if (at != packed.blank) bound += frame_->distance(at, packed.homes[at]);
    }
    for (std::size_t row = 0; row < frame_->rows(); ++row) bound += detours(packed, row, true);
    for (std::size_t col = 0; col < frame_->cols(); ++col) bound += detours(packed, col, false);
    packed.bound = static_cast<std::uint16_t>(bound);
    return packed;
  }

  [[nodiscard]] std::string unpack(const board& packed) const {
    std::string text = puzzle_->goal();
    for (std::size_t at = 0; at < text.size(); ++at) text[at] = puzzle_->goal()[packed.homes[at]];
    return text;
  }

  template <class Add>
  void operator()(const board& before, Add&& add) const {
    frame_->for_each_move(before.blank, [&](std::size_t to, char label) {
      board after = before;
      std::swap(after.homes[before.blank], after.homes[to]);
      after.blank = static_cast<std::uint16_t>(to);
      // Conflicts can change in only one line: the moved tile's home row for a vertical move, or
      // its home column for a horizontal one.
      const std::size_t home = before.homes[to];
      const bool is_row = label == 'u' || label == 'd';
      const std::size_t line = line_of(home, is_row);
      std::size_t bound =
          before.bound + frame_->distance(before.blank, home) - frame_->distance(to, home);
      if (line == line_of(to, is_row) || line == line_of(before.blank, is_row)) {
        bound += detours(after, line, is_row) - detours(before, line, is_row);
      }
      after.bound = static_cast<std::uint16_t>(bound);
      add(after);
    });
  }

 private:
  [[nodiscard]] std::size_t line_of(std::size_t at, bool is_row) const {
    return is_row ? frame_->row_of(at) : frame_->col_of(at);
  }

  /// The extra moves for one row or column. Of the tiles whose home is in that line, only a longest
  /// increasing subsequence can stay in it.
  [[nodiscard]] std::size_t detours(const board& tiles, std::size_t line, bool is_row) const {
    std::array<std::uint8_t, puzzle_frame::longest_side> lowest_ends{};
    std::size_t staying = 0;
    std::size_t at_home = 0;
    for (std::size_t step = 0; step < (is_row ? frame_->cols() : frame_->rows()); ++step) {
      const std::size_t at = is_row ? line * frame_->cols() + step : step * frame_->cols() + line;
      const std::uint8_t home = tiles.homes[at];
      if (at == tiles.blank || line_of(home, is_row) != line) continue;
      std::size_t length = staying;
      while (length > 0 && lowest_ends[length - 1] > home) --length;
      lowest_ends[length] = home;
      staying = std::max<std::size_t>(staying, length + 1);
      ++at_home;
    }
    return 2 * (at_home - staying);
  }

  const sliding_puzzle* puzzle_;
  const puzzle_frame* frame_;
};

}  // namespace bfspath::detail
