#pragma once

// The moves of a diagonal rule on the indices of a padded grid, with no rows, columns or bounds, in
// the order of `grid_neighbors`. Every loop over `cell_words` steps by these.

#include <array>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/padded/cell_words.hpp"
#include "bfspath/grid/neighbors.hpp"

namespace bfspath::detail {

inline constexpr std::array<cell, 8> step_order{
    {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};

/// The direction of the predecessor of the cell that a step enters.
constexpr way_back way_after(std::size_t step) {
  return static_cast<way_back>(5 - 3 * step_order[step].row - step_order[step].col);
}

/// The straight steps that lead to the cells at the sides of a diagonal one.
constexpr std::size_t upright_side(std::size_t step) { return step_order[step].row < 0 ? 0 : 2; }
constexpr std::size_t level_side(std::size_t step) { return step_order[step].col > 0 ? 1 : 3; }

template <cell_word Word>
class grid_steps {
  using bits = decltype(bits_of(Word()));

 public:
  grid_steps(const grid_shape& shape, diagonal rule)
      : stride_(shape.stride()),
        one_wall_blocks_(rule == diagonal::no_corner ? bits_of(Word::wall) : 0),
        two_walls_block_(rule == diagonal::always ? 0 : bits_of(Word::wall)) {}

  [[nodiscard]] std::size_t target(std::size_t from, std::size_t step) const {
    return from + static_cast<std::size_t>(step_order[step].row) * stride_ +
           static_cast<std::size_t>(step_order[step].col);
  }

  /// Whether the cells at the sides of a step let it pass.
  [[nodiscard]] bool allows(const cell_words<Word>& words, std::size_t from,
                            std::size_t step) const {
    const auto side = [&](std::size_t straight) {
      return bits_of(words.get(target(from, straight)));
    };
    return step < 4 || blocked(side(upright_side(step)), side(level_side(step))) == 0;
  }

  /// Calls `enter(step, to, known, blocked)`, where `known` is the word at `to`, and `blocked` is
  /// not 0 if the cells at the sides forbid the step. All is read before anything is written.
  template <bool Diagonals, class Enter>
  BFSPATH_DETAIL_INLINE void for_each(const Word* words, std::size_t from, Enter&& enter) const {
    const std::size_t above = from - stride_;
    const std::size_t below = from + stride_;
    const auto read = [words](std::size_t index) { return bits_of(words[index]); };
    const std::array sides{read(above), read(from + 1), read(below), read(from - 1)};
    std::array<bits, 4> corners{};
    if constexpr (Diagonals)
      corners = {read(above + 1), read(below + 1), read(below - 1), read(above - 1)};
    enter(0U, above, sides[0], bits{0});
    enter(1U, from + 1, sides[1], bits{0});
    enter(2U, below, sides[2], bits{0});
    enter(3U, from - 1, sides[3], bits{0});
    if constexpr (Diagonals) {
      enter(4U, above + 1, corners[0], blocked(sides[0], sides[1]));
      enter(5U, below + 1, corners[1], blocked(sides[2], sides[1]));
      enter(6U, below - 1, corners[2], blocked(sides[2], sides[3]));
      enter(7U, above - 1, corners[3], blocked(sides[0], sides[3]));
    }
  }

  /// The branching form, which reads fewer words. Calls `enter(step, to)` for each step that is not
  /// blocked and for which `is_wanted(step, known)` holds.
  template <bool Diagonals, class IsWanted, class Enter>
  BFSPATH_DETAIL_INLINE void for_each_wanted(const Word* words, std::size_t from,
                                             IsWanted is_wanted, Enter enter) const {
    const auto read = [words](std::size_t index) { return bits_of(words[index]); };
    const auto straight = [&](std::size_t step, std::size_t to) BFSPATH_DETAIL_INLINE_LAMBDA {
      if (is_wanted(step, read(to))) enter(step, to);
    };
    const auto slanted = [&](std::size_t step, std::size_t row,
                             std::size_t right) BFSPATH_DETAIL_INLINE_LAMBDA {
      if (is_wanted(step, read(row + right)) && blocked(read(row), read(from + right)) == 0)
        enter(step, row + right);
    };
    constexpr std::size_t left = 0 - std::size_t{1};
    straight(0, from - stride_);
    straight(1, from + 1);
    straight(2, from + stride_);
    straight(3, from + left);
    if constexpr (Diagonals) {
      slanted(4, from - stride_, 1);
      slanted(5, from + stride_, 1);
      slanted(6, from + stride_, left);
      slanted(7, from - stride_, left);
    }
  }

 private:
  [[nodiscard]] bits blocked(bits side, bits other) const {
    return ((side | other) & one_wall_blocks_) | (side & other & two_walls_block_);
  }

  std::size_t stride_;
  bits one_wall_blocks_;
  bits two_walls_block_;
};

}  // namespace bfspath::detail
