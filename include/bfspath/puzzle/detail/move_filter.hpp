#pragma once

// Prunes duplicate move sequences in a depth-first search, after Taylor and Korf. A sequence of
// moves is canonical if it is the first of the shortest sequences that have its effect. Every part
// of a canonical sequence is canonical, so a move that completes a short non-canonical sequence can
// be skipped without losing any board.
//
// A history is the id of the last few moves, together with the cell where the blank began them.
// Histories 0 to cells - 1 are the empty sequences.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/puzzle/detail/packed_boards.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath::detail {

template <class Frame>  // A template, so that only its users compile it.
class move_filter {
 public:
  /// Runs a BFS from every cell at once, so that shorter sequences are ready when they are needed.
  explicit move_filter(const Frame& frame) {
    std::vector<sequence> sequences;
    hash_store<effect> effects;
    for (std::size_t cell = 0; cell < frame.cells(); ++cell) {
      constexpr std::uint64_t cell_numbers = 0xFEDC'BA98'7654'3210;
      sequences.push_back({.origin = cell, .blank = cell, .board = cell_numbers});
      effects.insert_start({cell, cell_numbers});
    }
    for (std::size_t history = 0; history < sequences.size(); ++history) {
      const sequence before = sequences[history];
      std::uint32_t* free_slot = moves_.emplace_back().moves.data();
      frame.for_each_move(before.blank, [&](std::size_t to, char /*label*/) {
        sequence after = extend(before, to);
        if (!effects.insert_start({after.origin, after.board})) return;
        const std::size_t next = after.length == longest ? after.suffix : sequences.size();
        if (after.length < longest) sequences.push_back(after);
        *free_slot++ = static_cast<std::uint32_t>(next << 4U | to);
      });
    }
  }

  /// Calls `visit(cell that the blank moves to, history afterwards)` for each move worth making.
  template <class Visit>
  BFSPATH_DETAIL_INLINE void for_each_move(std::size_t history, Visit visit) const {
    for (const std::uint32_t move : moves_[history].moves) {
      if (move == 0) return;
      visit(std::size_t{move & 15U}, move >> 4U);
    }
  }

  void prefetch(std::size_t history) const { BFSPATH_DETAIL_PREFETCH(&moves_[history]); }

 private:
  /// Every two extra moves take four times the memory, and soon cost more in cache misses than they
  /// save.
  static constexpr std::size_t longest = 12;

  /// What a sequence does: where the blank began, and where each tile has gone.
  struct effect {
    std::size_t origin = 0;
    std::uint64_t board = 0;

    bool operator==(const effect&) const = default;
  };

  struct sequence {
    std::size_t origin = 0;
    std::size_t blank = 0;
    std::uint64_t board = 0;
    std::size_t length = 0;
    std::size_t suffix = 0;  ///< The history of these moves without the first.
  };

  [[nodiscard]] sequence extend(const sequence& before, std::size_t to) const {
    const std::uint64_t change = nibble(before.board, to) ^ nibble(before.board, before.blank);
    sequence after{before.origin, to,
                   before.board ^ change << (4 * to) ^ change << (4 * before.blank),
                   before.length + 1, to};
    if (before.length == 0) return after;
    for_each_move(before.suffix, [&](std::size_t cell, std::size_t history) {
      if (cell == to) after.suffix = history;
    });
    return after;
  }

  /// An entry for each move: the next history, with the cell in the low four bits. Unused entries
  /// are 0.
  struct onward {
    std::array<std::uint32_t, 4> moves{};
  };

  std::vector<onward> moves_;  // By history.
};

}  // namespace bfspath::detail
