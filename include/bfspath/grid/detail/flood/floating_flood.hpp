#pragma once

// Fills a field over floating costs, by the general best-first search. That has one cost for all
// its starts, so it starts from the seed of the lowest value, which has a move to each other seed
// that costs the difference. Floating sums are not exact, so the way back is the store's own.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bfspath/grid/detail/flood/cost_map.hpp"
#include "bfspath/grid/store.hpp"
#include "bfspath/search/detail/costs/best_first.hpp"
#include "bfspath/search/detail/engine.hpp"

namespace bfspath::detail {

/// The bits of the `double` that entering a cell costs, or 0 where that is bad.
enum class terrain_word : std::uint64_t { unseen, wall = std::uint64_t{1} << 63U };

/// The bits of a settled cell's cost above the lowest seed, with a mark where a way ends.
enum class total_word : std::uint64_t {
  zero = 0,
  end_of_way = std::uint64_t{1} << 63U,
  unseen = UINT64_MAX
};

template <class Grid>
void load_block(const Grid& grid, const grid_shape& shape, std::size_t first, terrain_word* words) {
  std::fill_n(words, cells_a_block, terrain_word::wall);
  shape.for_each_cell(first, cells_a_block, [&](std::size_t offset, cell at) {
    if (!grid.is_open(at)) return;
    const std::uint64_t key = cost_keys<double>::key_of(grid.cost(at));
    words[offset] = terrain_word{key == no_cost ? 0 : key};
  });
}

template <class Lazy = void>
class floating_flood {
  using keys = cost_keys<deferred<double, Lazy>>;
  using values_type = deferred<std::vector<double>, Lazy>;

 public:
  explicit floating_flood(const grid_shape& shape)
      : terrain_(shape), totals_(shape.padded_size()) {}

  [[nodiscard]] const grid_shape& shape() const { return terrain_.shape(); }
  [[nodiscard]] const auto& touched_blocks() const { return totals_.touched_blocks(); }
  [[nodiscard]] search_stats stats() const { return stats_; }
  [[nodiscard]] bool is_reached(std::size_t index) const {
    return totals_.get(index) != total_word::unseen;
  }
  [[nodiscard]] double cost_at(std::size_t index) const {
    return lowest_ + keys::cost_of(bits_of(totals_.get(index)) & ~end_of_way);
  }
  [[nodiscard]] bool is_wall(std::size_t index) const {
    return terrain_.get(index) == terrain_word::wall;
  }
  [[nodiscard]] double terrain_at(std::size_t index) const {
    return keys::cost_of(bits_of(terrain_.get(index)));
  }
  [[nodiscard]] bool leads_back(std::size_t index, std::size_t step) const {
    const cell at = shape().cell_at(static_cast<std::uint32_t>(index));
    return (bits_of(totals_.get(index)) & end_of_way) == 0 && store_ &&
           store_->predecessor(at) == cell_after(at, step);
  }

  /// From open cells, each of which starts with its value.
  template <heading Heading, class Grid>
  search_status run(const Grid& grid, const grid_moves& moves, const std::vector<cell>& cells,
                    const values_type& values, const cost_limits& limit) {
    terrain_.wipe();
    totals_.wipe();
    stats_ = {};
    if (cells.empty()) return search_status::unreachable;
    if (!store_) store_.emplace(grid);
    const auto lowest = std::min_element(values.begin(), values.end());
    const cell first = cells[static_cast<std::size_t>(lowest - values.begin())];
    lowest_ = *lowest;

    const std::uint64_t least = keys::at_most(moves.least_cost.value_or(0));
    old_best_first<cell, deferred<grid_store, Lazy>&, prices<Heading>> search(
        first, {this, &cells, &values, first, moves, std::max<std::uint64_t>(least, 1)}, *store_);
    std::size_t settled = 0;
    const auto note = [&](std::size_t number) BFSPATH_DETAIL_INLINE_LAMBDA {
      const std::size_t index = shape().index_of(search.ledger().at(number));
      totals_.touch(index) = total_word{search.cost_of(number)};
      ++settled;
      if (!terrain_.is_covered(index)) terrain_.cover(grid, index, settled);
    };
    no_goal goal;
    budget allowed(limit);
    const std::uint64_t cap = cap_for(limit, allowed);
    const search_status status = survey_status(search.run(goal, allowed, cap, note));
    stats_ = search.stats();
    mark_ends(cells, values);
    return status;
  }

 private:
  static constexpr std::uint64_t end_of_way = bits_of(total_word::end_of_way);

  /// The moves out of a settled cell, whose surroundings have been copied.
  template <heading Heading>
  struct prices {
    static constexpr std::uint64_t rounding = keys::rounding;

    const floating_flood* flood;
    const std::vector<cell>* cells;
    const values_type* values;
    cell first;
    grid_moves moves;
    std::uint64_t least;  ///< A lower terrain word is a bad cost.

    static std::uint64_t sum(std::uint64_t cost, std::uint64_t step) {
      return keys::sum(cost, step);
    }

    template <class Visit>
    BFSPATH_DETAIL_INLINE bool for_each_move(const cell& from, Visit visit) const {
      if (from == first) [[unlikely]] {
        for (std::size_t at = 0; at < cells->size(); ++at)
          visit((*cells)[at], flood->key_of_seed((*values)[at]));
      }
      return moves.diagonals == diagonal::never ? for_each_step<false>(from, visit)
                                                : for_each_step<true>(from, visit);
    }

    template <bool Diagonals, class Visit>
    BFSPATH_DETAIL_INLINE bool for_each_step(cell from, Visit visit) const {
      const auto* const words = flood->terrain_.data();
      const std::size_t index = flood->shape().index_of(from);
      bool all_good = bits_of(words[index]) >= least;
      const auto is_open = [](std::size_t /*step*/, std::uint64_t there) {
        return there != bits_of(terrain_word::wall);
      };
      const auto enter = [&](std::size_t step, std::size_t to) BFSPATH_DETAIL_INLINE_LAMBDA {
        all_good = all_good && bits_of(words[to]) >= least;
        const std::uint64_t paid = bits_of(words[Heading == heading::forwards ? to : index]);
        visit(cell_after(from, step),
              step < 4 ? paid : bits_of_float(keys::cost_of(paid) * moves.diagonal_cost));
      };
      grid_steps<terrain_word>(flood->shape(), moves.diagonals)
          .for_each_wanted<Diagonals>(words, index, is_open, enter);
      return all_good;
    }
  };

  [[nodiscard]] std::uint64_t key_of_seed(double value) const {
    return keys::key_of(value - lowest_);
  }

  /// The greatest key whose cost is within the limit. It is found by bisection, because taking the
  /// lowest value from the limit would round otherwise than adding it to a cost does.
  [[nodiscard]] std::uint64_t cap_for(const cost_limits& limit, budget& allowed) const {
    if (!limit.max_cost || is_infinite(*limit.max_cost)) return no_cost;
    if (!is_finite(*limit.max_cost) || *limit.max_cost < lowest_) allowed.refuse_all();
    std::uint64_t cap = 0;
    for (std::uint64_t bit = std::uint64_t{1} << 62U; bit != 0; bit >>= 1U) {
      if ((cap | bit) < infinity_bits<double> &&
          lowest_ + keys::cost_of(cap | bit) <= *limit.max_cost)
        cap |= bit;
    }
    return cap;
  }

  /// A way ends at each seed that nothing has made cheaper.
  void mark_ends(const std::vector<cell>& cells, const values_type& values) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const std::size_t index = shape().index_of(cells[at]);
      const std::uint64_t key = key_of_seed(values[at]);
      if (bits_of(totals_.get(index)) == key) totals_.touch(index) = total_word{key | end_of_way};
    }
  }

  cell_words<deferred<terrain_word, Lazy>> terrain_;
  lazy_array<deferred<total_word, Lazy>, total_word::unseen> totals_;
  std::optional<deferred<grid_store, Lazy>> store_;
  search_stats stats_;
  double lowest_ = 0;
};

}  // namespace bfspath::detail
