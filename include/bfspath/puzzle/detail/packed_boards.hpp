#pragma once

// A board of up to 16 cells in one word, four bits a cell. A tile is written as its home, XORed
// with the blank's home, so that the blank is 0.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>

#include "bfspath/puzzle/sliding_puzzle.hpp"

namespace bfspath::detail {

constexpr std::size_t nibble(std::uint64_t word, std::size_t place) {
  return static_cast<std::size_t>((word >> (4 * place)) & 15U);
}

class packed_boards {
 public:
  static constexpr std::size_t most_cells = 16;

  explicit packed_boards(const sliding_puzzle& puzzle)
      : puzzle_(&puzzle),
        frame_(&puzzle_access::frame(puzzle)),
        blank_home_(puzzle_access::home_of(puzzle, 'x')) {}

  [[nodiscard]] std::uint64_t pack(const std::string& board) const {
    std::uint64_t word = 0;
    for (std::size_t at = 0; at < board.size(); ++at) {
      word |= std::uint64_t{puzzle_access::home_of(*puzzle_, board[at]) ^ blank_home_} << (4 * at);
    }
    return word;
  }

  [[nodiscard]] std::string unpack(std::uint64_t word) const {
    std::string board = puzzle_->goal();
    for (std::size_t at = 0; at < board.size(); ++at) {
      board[at] = puzzle_->goal()[nibble(word, at) ^ blank_home_];
    }
    return board;
  }

  template <class Add>
  BFSPATH_DETAIL_INLINE void operator()(std::uint64_t word, Add&& add) const {
    // Subtracting 1 from every nibble borrows first at the lowest one that is 0.
    constexpr std::uint64_t ones = 0x1111'1111'1111'1111;
    const auto blank =
        static_cast<std::size_t>(std::countr_zero((word - ones) & ~word & 8 * ones)) / 4;
    frame_->for_each_move(blank, [&](std::size_t to, char /*label*/) {
      const std::uint64_t tile = nibble(word, to);
      add(word ^ (tile << (4 * to)) ^ (tile << (4 * blank)));
    });
  }

 private:
  const sliding_puzzle* puzzle_;
  const puzzle_frame* frame_;
  std::size_t blank_home_;
};

}  // namespace bfspath::detail
