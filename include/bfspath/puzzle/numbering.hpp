#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/core/permutation.hpp"
#include "bfspath/puzzle/detail/rank_moves.hpp"
#include "bfspath/puzzle/sliding_puzzle.hpp"

namespace bfspath {

/// Numbers the solvable boards of a puzzle of up to 20 cells, from 0 and without gaps.
class puzzle_numbering {
 public:
  explicit puzzle_numbering(const sliding_puzzle& puzzle) : puzzle_(puzzle) {
    if (puzzle.goal().size() > detail::longest_permutation) {
      detail::reject_argument("bfspath: only a puzzle of up to 20 cells can be numbered");
    } else if (!puzzle.goal().empty()) {
      lay_out();
    }
  }

  [[nodiscard]] std::uint64_t size() const { return moves_->per_blank() * cells_.size(); }

  /// `size()` for a string that is no solvable board.
  [[nodiscard]] std::uint64_t index_of(std::string_view board) const {
    if (cells_.empty() || !puzzle_.solvable(board)) return size();
    std::size_t blank = 0;
    std::vector<std::size_t> order;
    order.reserve(tiles_.size());
    for (const std::size_t at : cells_) {
      if (board[at] == 'x') blank = order.size();
      if (board[at] != 'x') order.push_back(tiles_.find(board[at]));
    }
    return blank * moves_->per_blank() + permutation_rank(order).value_or(0) / 2;
  }

  /// Empty for an index that is not below `size()`.
  [[nodiscard]] std::string state_of(std::uint64_t index) const {
    if (index >= size()) return {};
    const auto blank = static_cast<std::size_t>(index / moves_->per_blank());
    const bool single_line = moves_->frame().rows() == 1;
    std::vector<std::size_t> order(tiles_.size());
    permutation_unrank(single_line ? 0 : moves_->full_rank(blank, index % moves_->per_blank()),
                       order);
    std::string board(cells_.size(), 'x');
    for (std::size_t place = 0; place < order.size(); ++place) {
      board[cells_[place < blank ? place : place + 1]] = tiles_[order[place]];
    }
    return board;
  }

  /// An unlabelled push function on the numbers themselves, which is many times faster than going
  /// through boards. It does not refer to this object.
  [[nodiscard]] auto neighbors() const {
    return [moves = moves_](std::uint64_t index, auto&& add) { (*moves)(index, add); };
  }

 private:
  /// Turns the board where that makes its rows shorter, or a single column into a row.
  void lay_out() {
    const auto rows = static_cast<std::size_t>(puzzle_.rows());
    const auto cols = static_cast<std::size_t>(puzzle_.cols());
    const bool turned = cols == 1 || (rows > 1 && rows < cols);
    for (std::size_t at = 0; at < rows * cols; ++at) {
      cells_.push_back(turned ? at % rows * cols + at / rows : at);
      tiles_ += puzzle_.goal()[cells_.back()];
    }
    const detail::puzzle_frame frame(turned ? cols : rows, turned ? rows : cols);
    moves_ = std::make_shared<detail::rank_moves>(frame, tiles_.find('x'));
    tiles_.erase(tiles_.find('x'), 1);
  }

  sliding_puzzle puzzle_;
  std::vector<std::size_t> cells_;  // In the order in which they are read.
  std::string tiles_;               // As the goal has them, in that order.
  std::shared_ptr<const detail::rank_moves> moves_ =
      std::make_shared<detail::rank_moves>(detail::puzzle_frame(), 0);
};

}  // namespace bfspath
