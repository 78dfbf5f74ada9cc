#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/core/permutation.hpp"
#include "bfspath/puzzle/detail/frame.hpp"
#include "bfspath/puzzle/sliding_puzzle.hpp"

namespace bfspath {
namespace detail {

// Makes the moves of a sliding puzzle directly on a board's index. The index is the blank's cell
// times `per_blank()`, plus half the permutation rank of the other tiles in reading order. Ranks 2k
// and 2k + 1 differ in parity, so for a given blank cell only one of them is solvable.
//
// A sideways move keeps the order. A vertical one rotates a window of as many tiles as there are
// columns, which changes only those digits of the rank, so the change is looked up by them.

template <class Frame>  // A template, so that only its users compile it.
class rank_moves {
 public:
  /// The tiles are named by their order in the goal.
  rank_moves(const Frame& frame, std::size_t blank_home)
      : frame_(frame), home_row_(frame.row_of(blank_home)) {
    if (frame.rows() < 2) return;
    const std::size_t tiles = frame.cells() - 1;
    for (std::size_t radix = 3; radix <= tiles; ++radix) add_digit(radix);
    for (std::size_t first = 0; first + frame.cols() <= tiles; ++first) {
      windows_.push_back(make_window(tiles - first));
    }
  }

  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] std::uint64_t per_blank() const { return per_blank_; }

  /// The rank that `half` stands for. A rank's parity is that of the sum of its digits.
  [[nodiscard]] std::uint64_t full_rank(std::size_t blank, std::uint64_t half) const {
    std::uint64_t odd = (frame_.row_of(blank) + home_row_) * (frame_.cols() - 1);
    std::uint64_t rest = half;
    for (const std::vector<std::uint8_t>& sums : digit_sums_) {
      odd += sums[static_cast<std::size_t>(rest % sums.size())];
      rest /= sums.size();
    }
    return 2 * half + odd % 2;
  }

  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(std::uint64_t number, Add&& add) const {
    if (number >= per_blank_ * frame_.cells()) return;
    const auto blank = static_cast<std::size_t>(number / per_blank_);
    const std::uint64_t half = number % per_blank_;
    frame_.for_each_move(blank, [&](std::size_t to, char label) {
      std::uint64_t next = half;
      if (label == 'u' || label == 'd') {
        const window& moved = windows_[label == 'u' ? to : blank];
        const std::uint64_t rank = moved.unit == 1 ? full_rank(blank, half) : 2 * half;
        const std::vector<std::uint32_t>& rotated =
            label == 'u' ? moved.first_to_last : moved.last_to_first;
        const auto digits = static_cast<std::size_t>(rank / moved.unit % rotated.size());
        next = (rank + (std::uint64_t{rotated[digits]} - digits) * moved.unit) / 2;
      }
      add(to * per_blank_ + next);
    });
  }

 private:
  struct window {
    std::uint64_t unit = 1;  ///< The place value of its lowest digit.
    std::vector<std::uint32_t> first_to_last{};
    std::vector<std::uint32_t> last_to_first{};
  };

  void add_digit(std::size_t radix) {
    per_blank_ *= radix;
    if (digit_sums_.empty() || digit_sums_.back().size() > 4096) digit_sums_.push_back({0});
    std::vector<std::uint8_t>& sums = digit_sums_.back();
    const std::size_t lower = sums.size();
    for (std::size_t value = lower; value < lower * radix; ++value) {
      sums.push_back(static_cast<std::uint8_t>(sums[value - lower] + 1));
    }
  }

  /// For the window whose first digit has `radix`; each next digit's is one less.
  [[nodiscard]] window make_window(std::size_t radix) const {
    window made;
    std::size_t values = 1;
    for (std::size_t factor = 1; factor <= radix; ++factor) {
      if (factor + frame_.cols() <= radix) made.unit *= factor;
      if (factor + frame_.cols() > radix) values *= factor;
    }
    made.first_to_last.resize(values);
    made.last_to_first.resize(values);
    for (std::size_t value = 0; value < values; ++value) {
      const std::size_t rotated = carry_first_to_last(value, values / radix, radix);
      made.first_to_last[value] = static_cast<std::uint32_t>(rotated);
      made.last_to_first[rotated] = static_cast<std::uint32_t>(value);
    }
    return made;
  }

  /// Swapping two neighbouring tiles turns their digits (a, b) into (b, a - 1) if a > b, and into
  /// (b + 1, a) if not. `worth` is that of the first digit.
  [[nodiscard]] std::size_t carry_first_to_last(std::size_t value, std::size_t worth,
                                                std::size_t radix) const {
    std::size_t carried = value / worth;
    std::size_t rotated = 0;
    for (std::size_t passed = 1; passed < frame_.cols(); ++passed) {
      const std::size_t next_worth = worth / (radix - passed);
      const std::size_t digit = value % worth / next_worth;
      rotated += (carried > digit ? digit : digit + 1) * worth;
      if (carried > digit) --carried;
      worth = next_worth;
    }
    return rotated + carried;
  }

  Frame frame_;
  std::size_t home_row_;
  std::uint64_t per_blank_ = 1;
  std::vector<std::vector<std::uint8_t>> digit_sums_;  // Of half a rank, a few digits to a table.
  std::vector<window> windows_;                        // By the position of the first tile.
};

}  // namespace detail

/// Numbers the solvable boards of a puzzle of up to 20 cells, from 0 and without gaps.
class puzzle_numbering {
 public:
  template <class = void>  // A template, so that only its users compile the tables of moves.
  explicit puzzle_numbering(const sliding_puzzle& puzzle) : puzzle_(puzzle) {
    if (puzzle.goal().size() > detail::longest_permutation) {
      detail::reject_argument("bfspath: only a puzzle of up to 20 cells can be numbered");
    } else if (!puzzle.goal().empty()) {
      lay_out();
    }
    if (!moves_) moves_ = std::make_shared<rank_moves>(detail::puzzle_frame(), 0);
  }

  [[nodiscard]] std::uint64_t size() const { return moves_->per_blank() * cells_.size(); }

  /// Returns `size()` for a string that is not a solvable board.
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
  using rank_moves = detail::rank_moves<detail::puzzle_frame>;

  /// Transposes the board if that makes its rows shorter, or makes a single column into a row.
  template <class Moves = rank_moves>
  void lay_out() {
    const auto rows = static_cast<std::size_t>(puzzle_.rows());
    const auto cols = static_cast<std::size_t>(puzzle_.cols());
    const bool turned = cols == 1 || (rows > 1 && rows < cols);
    for (std::size_t at = 0; at < rows * cols; ++at) {
      cells_.push_back(turned ? at % rows * cols + at / rows : at);
      tiles_ += puzzle_.goal()[cells_.back()];
    }
    const detail::puzzle_frame frame(turned ? cols : rows, turned ? rows : cols);
    moves_ = std::make_shared<Moves>(frame, tiles_.find('x'));
    tiles_.erase(tiles_.find('x'), 1);
  }

  sliding_puzzle puzzle_;
  std::vector<std::size_t> cells_;  // In the order in which they are read.
  std::string tiles_;               // As the goal has them, in that order.
  std::shared_ptr<const rank_moves> moves_;
};

}  // namespace bfspath
