#pragma once

// A stage brings a few tiles home. Its states are only the places of those tiles and the blank, so
// for one tile there are under 10,000, on any board.
//
// The other tiles still set the prices: to slide one away from its home is dear, so a stage prefers
// ways that help the stages after it. They are taken to lie where they did when the stage began.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "bfspath/puzzle/sliding_puzzle.hpp"
#include "bfspath/search/cheapest_guided.hpp"

namespace bfspath::detail {

using cell_set = std::array<bool, puzzle_frame::most_cells>;

class puzzle_stage {
 public:
  static constexpr std::size_t most_tiles = 5;
  /// Of the blank, and then of the stage's tiles.
  using places = std::array<std::uint8_t, 1 + most_tiles>;

  /// The blank keeps out of `settled`, and each of `tiles` is to end within `slack` of its home.
  puzzle_stage(const sliding_puzzle& puzzle, const std::string& board, const cell_set& settled,
               std::span<const std::size_t> tiles, std::size_t slack)
      : frame_(&puzzle_access::frame(puzzle)), settled_(settled), tiles_(tiles), slack_(slack) {
    for (std::size_t at = 0; at < board.size(); ++at) {
      tile_at_[at] = static_cast<std::uint8_t>(puzzle_access::home_of(puzzle, board[at]));
    }
    start_[0] = static_cast<std::uint8_t>(board.find('x'));
    for (std::size_t nth = 0; nth < most_tiles && nth < tiles.size(); ++nth) {
      start_[nth + 1] = static_cast<std::uint8_t>(board.find(puzzle.goal()[tiles[nth]]));
    }
  }

  [[nodiscard]] const places& start() const { return start_; }

  template <class Add>
  void operator()(const places& now, Add&& add) const {
    const std::uint8_t blank = now[0];
    frame_->for_each_move(blank, [&](std::size_t to, char /*label*/) {
      if (settled_[to]) return;
      places next = now;
      next[0] = static_cast<std::uint8_t>(to);
      std::size_t slid = tile_at_[to];
      for (std::size_t nth = 0; nth < most_tiles && nth < tiles_.size(); ++nth) {
        if (now[nth + 1] != to) continue;
        next[nth + 1] = blank;
        slid = tiles_[nth];
      }
      add(next, frame_->distance(blank, slid) < frame_->distance(to, slid) ? homeward : astray);
    });
  }

  /// A lower bound, which is 0 only when the stage is done. The blank must get ahead of a tile
  /// before its first step, and go round it, in two moves or more, before each further step.
  [[nodiscard]] std::int64_t cost_left(const places& now) const {
    std::size_t moves = 0;
    for (std::size_t nth = 0; nth < tiles_.size(); ++nth) {
      const std::size_t steps = frame_->distance(now[nth + 1], tiles_[nth]);
      if (steps <= slack_) continue;
      std::size_t approach = SIZE_MAX;
      frame_->for_each_move(now[nth + 1], [&](std::size_t ahead, char /*label*/) {
        if (frame_->distance(ahead, tiles_[nth]) > steps) return;
        approach = (std::min)(approach, frame_->distance(now[0], ahead));
      });
      moves = (std::max)(moves, approach + 1 + 3 * (steps - slack_ - 1));
    }
    return static_cast<std::int64_t>(moves) * homeward;
  }

 private:
  static constexpr std::int64_t homeward = 1;
  static constexpr std::int64_t astray = 2;

  const puzzle_frame* frame_;
  cell_set settled_;
  std::span<const std::size_t> tiles_;
  std::size_t slack_;
  std::array<std::uint8_t, puzzle_frame::most_cells> tile_at_{};
  places start_{};
};

/// Carries the path of `so_far` on through `stage`, which starts from its last board.
template <class Stage>  // A template, so that only its users compile the search.
void run_stage(const Stage& stage, result<std::string>& so_far) {
  const auto bound = [&](const puzzle_stage::places& now) { return stage.cost_left(now); };
  const auto done = [&](const puzzle_stage::places& now) { return stage.cost_left(now) == 0; };
  const auto found = bfspath::cheapest_path_guided(stage.start(), stage, done, bound);
  std::string board = so_far.path.back();
  for (std::size_t step = 1; step < found.path.size(); ++step) {
    std::swap(board[found.path[step - 1][0]], board[found.path[step][0]]);
    so_far.path.push_back(board);
  }
  so_far.stats = detail::sum(so_far.stats, found.stats);
}

}  // namespace bfspath::detail
