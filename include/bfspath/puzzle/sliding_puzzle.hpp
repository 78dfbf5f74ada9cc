#pragma once

#include <array>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/puzzle/detail/frame.hpp"

namespace bfspath {
namespace detail {

/// A lazily set value, shared by copies and threads. No thread blocks: each thread that finds it
/// missing makes one, and the first to finish is kept.
template <class T>
class shared_once {
 public:
  [[nodiscard]] const T* get() const { return slot_->value.load(std::memory_order_acquire); }

  /// Returns the value that was kept.
  const T* offer(std::shared_ptr<const T> made) const {
    const T* kept = nullptr;
    if (!slot_->value.compare_exchange_strong(kept, made.get())) return kept;
    slot_->owner = std::move(made);
    return get();
  }

 private:
  struct slot {
    std::atomic<const T*> value{nullptr};
    std::shared_ptr<const T> owner;
  };

  std::shared_ptr<slot> slot_ = std::make_shared<slot>();
};

template <class Frame>
class pattern_tables;
struct puzzle_access;

/// Moves the blank up, right, down and left, labelled `u r d l`.
struct board_neighbors {
  puzzle_frame frame;

  template <class Add>
  void operator()(const std::string& board, Add&& add) const {
    if (board.size() != frame.cells()) return;
    const std::size_t blank = board.find('x');
    if (blank == std::string::npos) return;
    std::string next = board;
    frame.for_each_move(blank, [&](std::size_t to, char label) {
      std::swap(next[blank], next[to]);
      add(std::as_const(next), label);
      std::swap(next[blank], next[to]);
    });
  }
};

}  // namespace detail

/// A sliding puzzle of up to 10x10. A board is a string of its rows, one character a tile, with
/// `x` for the blank.
class sliding_puzzle {
 public:
  /// The goal has the tiles in order and the blank last.
  sliding_puzzle(std::integral auto rows, std::integral auto cols) : frame_(rows, cols) {
    for (std::size_t place = 1; place <= frame_.cells(); ++place) {
      goal_ += tile(static_cast<int>(place % frame_.cells()));
    }
    index_goal();
  }

  /// `goal` has one `x`, and any other distinct characters as tiles.
  sliding_puzzle(std::integral auto rows, std::integral auto cols, std::string goal)
      : frame_(rows, cols), goal_(std::move(goal)) {
    index_goal();
    if (!is_board(goal_) || goal_.find('x') == std::string::npos) {
      detail::reject_argument("bfspath: a goal has one tile a cell, all distinct, one of them x");
      frame_ = {};
      goal_.clear();
    }
  }

  /// The character of tile `number`, from 1 to 99, or of the blank for any other number.
  static constexpr char tile(int number) {
    if (number < 1 || number > 99) return 'x';
    if (number < static_cast<int>(symbols.size())) return symbols[static_cast<std::size_t>(number)];
    return static_cast<char>(128 + number);
  }

  /// The inverse of `tile`: 0 for the blank, and -1 for a character that is no tile.
  static constexpr int tile_number(char symbol) {
    for (int number = 0; number <= 99; ++number) {
      if (tile(number) == symbol) return number;
    }
    return -1;
  }

  [[nodiscard]] int rows() const { return static_cast<int>(frame_.rows()); }
  [[nodiscard]] int cols() const { return static_cast<int>(frame_.cols()); }
  [[nodiscard]] const std::string& goal() const& { return goal_; }
  [[nodiscard]] std::string goal() const&& { return goal_; }

  /// A push function, which does not refer to this object.
  [[nodiscard]] detail::board_neighbors neighbors() const { return {frame_}; }

  /// Whether `board` has exactly the tiles of the goal.
  [[nodiscard]] bool is_board(std::string_view board) const {
    if (board.empty() || board.size() != frame_.cells() || board.size() != goal_.size()) {
      return false;
    }
    std::array<bool, detail::puzzle_frame::most_cells> present{};
    for (const char symbol : board) {
      const std::size_t home = home_of(symbol);
      if (home == no_home || std::exchange(present[home], true)) return false;
    }
    return true;
  }

  /// Whether `board` is a board that can reach the goal. No search is made.
  [[nodiscard]] bool solvable(std::string_view board) const {
    if (!is_board(board)) return false;
    // In a single line no tile can pass another. Otherwise each move is one swap and moves the
    // blank one step, so a board is solvable exactly when the two parities agree.
    const bool single_line = frame_.rows() == 1 || frame_.cols() == 1;
    std::size_t inversions = 0;
    for (std::size_t later = 0; later < board.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        if (single_line && (board[earlier] == 'x' || board[later] == 'x')) continue;
        if (home_of(board[earlier]) > home_of(board[later])) ++inversions;
      }
    }
    if (single_line) return inversions == 0;
    return inversions % 2 == frame_.distance(board.find('x'), home_of('x')) % 2;
  }

 private:
  friend struct detail::puzzle_access;

  static constexpr std::string_view symbols =
      "x123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwyz";
  static constexpr std::uint8_t no_home = 255;

  [[nodiscard]] std::size_t home_of(char symbol) const {
    return homes_[static_cast<unsigned char>(symbol)];
  }

  void index_goal() {
    homes_.fill(no_home);
    for (std::size_t place = 0; place < goal_.size() && place < frame_.cells(); ++place) {
      homes_[static_cast<unsigned char>(goal_[place])] = static_cast<std::uint8_t>(place);
    }
  }

  detail::puzzle_frame frame_;
  std::string goal_;
  std::array<std::uint8_t, 256> homes_{};  // Where each tile lies in the goal.
  detail::shared_once<detail::pattern_tables<detail::puzzle_frame>> tables_;
};

namespace detail {

/// Inside the library a tile is known by its home: the cell where the goal has it.
struct puzzle_access {
  static const puzzle_frame& frame(const sliding_puzzle& puzzle) { return puzzle.frame_; }
  static std::size_t home_of(const sliding_puzzle& puzzle, char symbol) {
    return puzzle.home_of(symbol);
  }
  static const auto& tables(const sliding_puzzle& puzzle) { return puzzle.tables_; }
};

}  // namespace detail
}  // namespace bfspath
