#pragma once

// A field in which every step costs one, so each cell holds a depth. `span_fill` fills it if there
// is no limit and the map is roomy, and plain BFS does otherwise.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bfspath/grid/detail/field/span_fill.hpp"
#include "bfspath/grid/detail/kernel/kernel_run.hpp"
#include "bfspath/grid/grid_moves.hpp"
#include "bfspath/search/detail/breadth_first.hpp"

namespace bfspath::detail {

template <class Lazy = void>
class depth_table : public kernel_table<deferred<depth_word, Lazy>> {
 public:
  explicit depth_table(const grid_shape& shape) : depth_table::kernel_table(shape) {}

  insertion insert(cell next, state_id from, std::size_t capacity) {
    return this->insert_with(next, capacity, [&](std::uint32_t /*index*/) {
      return from == no_state ? depth_word::start
                              : word_after(this->words().get(this->index_at(from)), 0);
    });
  }
};

template <class Lazy = void>
class depth_field : public built_in_store<depth_field<Lazy>, cell, depth_table<Lazy>> {
 public:
  explicit depth_field(const grid_shape& shape)
      : depth_field::built_in_store(depth_table<Lazy>(shape)) {}

  [[nodiscard]] const grid_shape& shape() const { return depths().shape(); }
  [[nodiscard]] const auto& touched_blocks() const { return this->table_.words().touched_blocks(); }
  [[nodiscard]] double cost_at(std::size_t index) const { return bits_of(depths().get(index)) - 1; }
  [[nodiscard]] search_stats stats() const { return stats_; }
  [[nodiscard]] bool is_reached(std::size_t index) const {
    return without_wall(depths().get(index)) != depth_word::unseen;
  }

  /// Valid for a neighbour of a reached cell. If walls are not marked, every open neighbour was
  /// reached.
  [[nodiscard]] bool is_wall(std::size_t index) const {
    return marks_walls_ ? depths().get(index) == depth_word::wall : !is_reached(index);
  }
  [[nodiscard]] static double terrain_at(std::size_t /*index*/) { return 1; }

  /// Whether the cell at `index` can be reached by way of the cell a `step` from it.
  [[nodiscard]] bool leads_back(std::size_t index, std::size_t step) const {
    const grid_steps<depth_word> steps(depths().shape(), rule_);
    const depth_word there = depths().get(steps.target(index, step));
    if (there == depth_word::unseen || word_after(there, 0) != depths().get(index)) return false;
    if (marks_walls_ || step < 4) return steps.allows(depths(), index, step);
    // A span fill marks no walls, but it reaches every open neighbour of a reached cell.
    return is_reached(steps.target(index, upright_side(step))) &&
           is_reached(steps.target(index, level_side(step)));
  }

  /// Fills the field from starts on open cells.
  template <class Grid>
  stop_reason run(const Grid& grid, diagonal rule, const std::vector<cell>& starts,
                  const cost_limits& limit) {
    const double most = std::min<double>(finite_max_cost(limit), max_grid_cells);
    budget allowed(limit, most >= 0 ? static_cast<std::size_t>(most) : 0);
    if (most < 0) allowed.refuse_all();
    rule_ = rule;
    // A span fill finds depths out of order, so they would not be final if a limit stopped it.
    const bool unlimited = !limit.max_cost && !allowed.counts_states() && !allowed.is_watched();
    marks_walls_ = false;
    if (unlimited && fill_by_spans(grid, starts)) return succeeded;
    breadth_first<borrowed_starts<cell>, grid_neighbors<Grid>, depth_field&, store_use::visited>
        search({&starts}, {&grid, rule}, *this);
    no_goal goal;
    const stop_reason end = without_goal(search.run(goal, allowed));
    stats_ = search.stats();
    // The field may outlive the grid. It needs the walls to check the sides of a diagonal step, and
    // to tell a wall from a cell that was not reached because of a limit.
    marks_walls_ = rule != diagonal::never || end != search_status::found;
    if (marks_walls_) this->table_.cover_reached(grid);
    return end;
  }

 private:
  [[nodiscard]] const auto& depths() const { return this->table_.words(); }

  template <class Grid>
  bool fill_by_spans(const Grid& grid, const std::vector<cell>& starts) {
    if (rule_ != diagonal::never && rule_ != diagonal::no_corner) return false;
    this->table_.clear();
    const std::optional<std::size_t> reached =
        rule_ == diagonal::never
            ? span_fill<Grid, false>(grid, this->table_.words(), spans_).run(starts)
            : span_fill<Grid, true>(grid, this->table_.words(), spans_).run(starts);
    stats_ = {reached.value_or(0), reached.value_or(0)};
    return reached.has_value();
  }

  deferred<span_memory, Lazy> spans_;
  bool marks_walls_ = false;
  search_stats stats_;
  diagonal rule_ = diagonal::never;
};

}  // namespace bfspath::detail
