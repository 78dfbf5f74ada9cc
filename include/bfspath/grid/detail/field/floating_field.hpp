#pragma once

// A field of floating-point costs, filled by the generic best-first search. Its states are indices
// into a padded copy of the terrain, which the field needs anyway, as it may outlive the grid.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "bfspath/grid/detail/field/cost_map.hpp"
#include "bfspath/search/detail/best_first/best_first.hpp"
#include "bfspath/store/detail/dense_index.hpp"

namespace bfspath::detail {

/// The bits of the `double` that entering a cell costs, or 0 where that is not above 0.
enum class terrain_word : std::uint64_t { unseen, wall = std::uint64_t{1} << 63U };

template <class Grid>
void load_block(const Grid& grid, const grid_shape& shape, std::size_t first, terrain_word* words) {
  std::fill_n(words, cells_a_block, terrain_word::wall);
  shape.for_each_cell(first, cells_a_block, [&](std::size_t offset, cell at) {
    if (grid.is_open(at))
      words[offset] = terrain_word{key_of_cost(clamp_to_cost<double>(grid.cost(at)))};
  });
}

/// The moves out of a cell whose surroundings have been copied.
template <heading Heading>
struct terrain_moves {
  const terrain_word* words;
  grid_steps<terrain_word> steps;
  grid_moves rules;
  cost_key least;  ///< A lower word is a bad cost.

  static constexpr const char* bad_cost() { return bad_cell_cost; }

  BFSPATH_DETAIL_INLINE bool for_each(std::uint32_t from, auto visit) const {
    const auto is_open = [](std::size_t /*step*/, std::uint64_t there) {
      return there != bits_of(terrain_word::wall);
    };
    bool wanted = true;
    const auto enter = [&](std::size_t step, std::size_t to) BFSPATH_DETAIL_INLINE_LAMBDA {
      const auto paid =
          cost_of_key<double>(bits_of(words[Heading == heading::forwards ? to : from]));
      const double cost = step < 4 ? paid : paid * rules.diagonal_cost;
      wanted =
          wanted && visit(static_cast<std::uint32_t>(to), bits_of(words[to]) < least ? -1 : cost);
    };
    rules.diagonals == diagonal::never ? steps.for_each_wanted<false>(words, from, is_open, enter)
                                       : steps.for_each_wanted<true>(words, from, is_open, enter);
    return true;
  }
};

template <class Lazy = void>
class floating_field {
  using Cost = deferred<double, Lazy>;
  using Table = dense_table<deferred<std::uint32_t, Lazy>, std::identity>;

 public:
  explicit floating_field(const grid_shape& shape)
      : terrain_(shape), table_({shape.padded_size(), {}}) {}

  [[nodiscard]] const grid_shape& shape() const { return terrain_.shape(); }
  [[nodiscard]] const auto& touched_blocks() const { return terrain_.touched_blocks(); }
  [[nodiscard]] search_stats stats() const { return {table_.size(), memory_.expanded}; }

  [[nodiscard]] bool is_reached(std::size_t index) const {
    return id_at(index) != no_state && memory_.statuses[id_at(index)] == node_status::closed;
  }
  [[nodiscard]] double cost_at(std::size_t index) const {
    return lowest_ + memory_.costs[id_at(index)];
  }
  [[nodiscard]] bool is_wall(std::size_t index) const {
    return terrain_.get(index) == terrain_word::wall;
  }
  [[nodiscard]] double terrain_at(std::size_t index) const {
    return cost_of_key<double>(bits_of(terrain_.get(index)));
  }
  [[nodiscard]] bool leads_back(std::size_t index, std::size_t step) const {
    const state_id parent = table_.parent(id_at(index));
    const grid_steps<terrain_word> steps(shape(), diagonal::always);
    return parent != no_state && table_.state(parent) == steps.target(index, step);
  }

  /// Fills the field from seeds on open cells, each of which starts at its own value. A value may
  /// be negative, so costs are stored relative to the lowest.
  template <heading Heading, class Grid>
  stop_reason run(const Grid& grid, const grid_moves& moves, const std::vector<cell>& cells,
                  const std::vector<Cost>& values, const cost_limits& limit) {
    terrain_.wipe();
    table_.clear();
    memory_.clear();
    lowest_ = values.empty() ? 0 : *std::min_element(values.begin(), values.end());
    const cost_key least = key_of_cost(clamp_to_cost<Cost>(moves.least_cost.value_or(0)));
    const terrain_moves<Heading> steps{
        terrain_.data(), {shape(), moves.diagonals}, moves, std::max<cost_key>(least, 1)};
    budget allowed(limit);
    by_cost order;
    best_first<Table, Cost> loop(table_, memory_);
    stop_reason end = loop.set_limits(allowed, no_key);
    for (std::size_t at = 0; !end && at < cells.size(); ++at)
      end = loop.add_start(shape().index_of(cells[at]), values[at] - lowest_, order);
    while (!end && loop.has_open()) {
      if (is_beyond(limit, lowest_ + cost_of_key<Cost>(loop.next_key()))) return past_max_cost;
      const state_id id = loop.settle();
      const std::uint32_t index = table_.state(id);
      if (!terrain_.is_covered(index)) terrain_.cover(grid, index, memory_.expanded);
      if (bits_of(steps.words[index]) < steps.least) return invalid(bad_cell_cost);
      end = allowed.poll(loop.stats());
      if (!end) end = loop.expand(id, steps, order);
    }
    return end ? end : without_goal(loop.why_none_open());
  }

 private:
  [[nodiscard]] state_id id_at(std::size_t index) const {
    return table_.find(static_cast<std::uint32_t>(index));
  }

  static bool is_beyond(const cost_limits& limit, double cost) {
    if (!limit.max_cost || is_infinite(*limit.max_cost)) return false;
    return !is_finite(*limit.max_cost) || cost > *limit.max_cost;
  }

  cell_words<deferred<terrain_word, Lazy>> terrain_;
  Table table_;
  cost_memory<Cost> memory_;
  double lowest_ = 0;
};

}  // namespace bfspath::detail
