#pragma once

// The best known cost of each cell of a grid, for a field. A cell is one word,
// `cost << 9 | wall << 8 | terrain`, where the cost is in fixed point and the terrain is what
// entering the cell costs, so a step reads nothing else. Sums are exact, which lets a path be found
// again from the costs alone.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/padded/steps.hpp"
#include "bfspath/grid/grid_moves.hpp"

namespace bfspath::detail {

/// From the top: 55 bits of cost, the wall bit, and 8 of terrain, which is 0 where a view's cost is
/// bad. A wall has the cost 0, which nothing improves.
enum class cost_word : std::uint64_t { none, wall = 0x100, unseen = ~std::uint64_t{0x1FF} };

template <class Grid>
void load_block(const Grid& grid, const grid_shape& shape, std::size_t first, cost_word* words) {
  std::array<way_back, cells_a_block> walls;
  std::array<std::uint8_t, cells_a_block> terrain;
  grid_reader<Grid>::read(grid, shape, first, walls.data(), cells_a_block);
  grid_reader<Grid>::read_costs(grid, shape, first, walls.data(), terrain.data(), cells_a_block);
  for (std::size_t at = 0; at < walls.size(); ++at) {
    const std::uint64_t is_wall = bits_of(walls[at]) / bits_of(way_back::wall);
    words[at] = cost_word{((bits_of(cost_word::unseen) | terrain[at]) & (is_wall - 1)) |
                          is_wall * bits_of(cost_word::wall)};
  }
}

/// Whether a search runs in the direction of travel or against it. That decides which of a step's
/// two cells is paid for.
enum class heading { forwards, backwards };

inline cell cell_after(cell at, std::size_t step) {
  return {at.row + step_order[step].row, at.col + step_order[step].col};
}

class cost_map : public cell_words<cost_word> {
 public:
  static constexpr unsigned terrain_bits = 9;
  static constexpr std::uint64_t unreached = bits_of(cost_word::unseen);

  cost_map() = default;
  using cell_words::cell_words;

  static constexpr std::uint64_t terrain_in(std::uint64_t word) { return word & 255U; }
  static constexpr std::uint64_t cost_in(std::uint64_t word) { return word & unreached; }

  /// An upper bound on the cost of a cheapest path, which cannot enter more than half of the cells
  /// by steps that cost double.
  template <class Grid>
  static double highest_path_cost(const Grid& grid) {
    return (grid_reader<Grid>::has_costs(grid) ? 255.0 : 2.0) * grid.rows() * grid.cols();
  }

  /// Clears the map. The bits that are not needed for costs up to `highest` hold the fraction.
  void reset(const grid_moves& moves, double highest) {
    wipe();
    constexpr std::uint64_t two_steps = 1024;
    unit_shift_ = 64U - static_cast<unsigned>(
                            std::bit_width(static_cast<std::uint64_t>(highest) + two_steps));
    diagonal_ = rounded(moves.diagonal_cost);
    rule_ = moves.diagonals;
  }

  [[nodiscard]] diagonal rule() const { return rule_; }
  [[nodiscard]] unsigned unit_shift() const { return unit_shift_; }
  [[nodiscard]] std::uint64_t unit() const { return std::uint64_t{1} << unit_shift_; }

  /// Stored costs are offset by one unit, since 0 marks a wall.
  [[nodiscard]] std::uint64_t to_fixed(double value) const { return rounded(value + 1); }
  [[nodiscard]] double to_double(std::uint64_t cost) const {
    return static_cast<double>(cost - unit()) / static_cast<double>(unit());
  }
  /// The highest fixed-point cost that counts as at most `value`. It allows for diagonals that were
  /// rounded up, and for a `value` that was rounded down to a `double`.
  [[nodiscard]] std::uint64_t cap_for(double value) const {
    const std::uint64_t cost = to_fixed(value);
    const std::uint64_t rounding =
        (rule_ == diagonal::never ? 0 : (cost >> unit_shift_) * tick) + (unit() >> 32U);
    return cost + (std::min)(rounding, unreached - tick - cost);
  }

  /// Relaxes the steps out of a cell. It holds copies of its data, so that they stay in registers.
  struct relaxer {
    cost_word* words;
    grid_steps<cost_word> steps;
    std::uint64_t straight;
    std::uint64_t slanted;

    template <heading Heading>
    [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t cost_by(std::uint64_t here, std::size_t step,
                                                              std::uint64_t there) const {
      return cost_in(here) + terrain_in(Heading == heading::forwards ? there : here) *
                                 (step < 4 ? straight : slanted);
    }

    /// Relaxes the neighbours of `from`, and calls `lowered(step, to, cost, cost before)` for each
    /// one that improves.
    template <bool Diagonals, heading Heading, class Lowered>
    BFSPATH_DETAIL_INLINE void relax(std::size_t from, Lowered lowered) const {
      const std::uint64_t here = bits_of(words[from]);
      // Which steps improve a cost is unpredictable, so they are first collected without a branch.
      unsigned gains = 0;
      steps.for_each<Diagonals>(
          words, from,
          [&](std::size_t step, std::size_t /*to*/, std::uint64_t there, std::uint64_t blocked)
              BFSPATH_DETAIL_INLINE_LAMBDA {
                gains |= (unsigned{(cost_by<Heading>(here, step, there) | 255U) < there} &
                          unsigned{blocked == 0})
                         << step;
              });
      for (; gains != 0; gains &= gains - 1) {
        const auto step = static_cast<std::size_t>(std::countr_zero(gains));
        const std::size_t to = steps.target(from, step);
        const std::uint64_t there = bits_of(words[to]);
        const std::uint64_t cost = cost_by<Heading>(here, step, there);
        words[to] = cost_word{cost | terrain_in(there)};
        lowered(step, to, cost, cost_in(there));
      }
    }
  };

  relaxer begin_relaxing() { return {data(), {shape(), rule_}, unit(), diagonal_}; }

  /// Whether the cost at `index` was reached by way of the cell a `step` from it.
  [[nodiscard]] bool leads_back(std::size_t index, std::size_t step, heading way) const {
    const grid_steps<cost_word> steps(shape(), rule_);
    const std::uint64_t here = bits_of(get(index));
    const std::uint64_t there = bits_of(get(steps.target(index, step)));
    if (there < unit() || cost_in(there) >= cost_in(here)) return false;
    const std::uint64_t terrain = terrain_in(way == heading::forwards ? here : there);
    return cost_in(there) + terrain * (step < 4 ? unit() : diagonal_) == cost_in(here) &&
           steps.allows(*this, index, step);
  }

 private:
  static constexpr std::uint64_t tick = std::uint64_t{1} << terrain_bits;

  [[nodiscard]] std::uint64_t rounded(double units) const {
    const double half_ticks = units * static_cast<double>(unit() >> (terrain_bits - 1));
    if (half_ticks <= 0) return 0;
    if (half_ticks >= static_cast<double>(unreached >> (terrain_bits - 1))) return unreached - tick;
    return (static_cast<std::uint64_t>(half_ticks) + 1) / 2 * tick;
  }

  unsigned unit_shift_ = 32;
  std::uint64_t diagonal_ = 0;
  diagonal rule_ = diagonal::never;
};

}  // namespace bfspath::detail
