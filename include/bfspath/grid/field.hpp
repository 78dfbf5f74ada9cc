#pragma once

// A field keeps only costs. The next step from a cell is found when it is asked for: a neighbour
// whose cost differs by just what the step costs, a straight one before a diagonal one, so that on
// open ground a path turns once.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/cost_flood.hpp"
#include "bfspath/grid/detail/depth_flood.hpp"
#include "bfspath/grid/detail/reached_cells.hpp"
#include "bfspath/grid/detail/seeds.hpp"
#include "bfspath/grid/map.hpp"

namespace bfspath {

/// The cost between every cell of a grid and the nearest of some cells. It owns all that it needs,
/// so the grid may change or go afterwards, and it keeps its memory from one fill to the next.
class grid_field {
 public:
  /// The cost from each cell to the nearest goal. `goals` is a cell, a `from_any` or a range of
  /// cells, or a range of pairs of a cell and the value that it starts with.
  template <detail::grid Grid, detail::field_seeds Seeds = cell,
            detail::moves_or_rule Moves = grid_moves>
  search_status fill_to(const Grid& map, Seeds&& goals, Moves moves,
                        const cost_limits& limit = {}) {
    return fill<detail::heading::backwards>(map, goals, detail::as_moves(moves), limit);
  }
  template <detail::grid Grid, detail::field_seeds Seeds = cell>
  search_status fill_to(const Grid& map, Seeds&& goals, const cost_limits& limit = {}) {
    return fill<detail::heading::backwards>(map, goals, {}, limit);
  }

  /// The cost from the nearest source to each cell.
  template <detail::grid Grid, detail::field_seeds Seeds = cell,
            detail::moves_or_rule Moves = grid_moves>
  search_status fill_from(const Grid& map, Seeds&& sources, Moves moves,
                          const cost_limits& limit = {}) {
    return fill<detail::heading::forwards>(map, sources, detail::as_moves(moves), limit);
  }
  template <detail::grid Grid, detail::field_seeds Seeds = cell>
  search_status fill_from(const Grid& map, Seeds&& sources, const cost_limits& limit = {}) {
    return fill<detail::heading::forwards>(map, sources, {}, limit);
  }

  /// Infinity for a cell that was not reached.
  [[nodiscard]] double cost(cell at) const {
    if (!has(at)) return std::numeric_limits<double>::infinity();
    const std::size_t index = shape_.index_of(at);
    if (by_depth_) return detail::bits_of(by_depth_->depths().get(index)) - 1;
    const detail::cost_map& costs = by_cost_->costs();
    return lowest_ + costs.to_double(detail::cost_map::cost_in(detail::bits_of(costs.get(index))));
  }

  /// The next cell towards the goal, or back to the source. Empty at one, and if not reached.
  [[nodiscard]] std::optional<cell> step(cell at) const {
    if (!has(at)) return std::nullopt;
    for (std::size_t way = 0; way < (rule_ == diagonal::never ? 4U : 8U); ++way) {
      if (leads_back(shape_.index_of(at), way)) {
        return cell(at.row + detail::step_order[way].row, at.col + detail::step_order[way].col);
      }
    }
    return std::nullopt;
  }

  /// In the order of travel. Its cost is `cost(at)`, with the value that its seed started with.
  [[nodiscard]] cheapest_result<cell, double> path(cell at) const {
    const search_stats stats = by_depth_  ? by_depth_->stats()
                               : by_cost_ ? by_cost_->stats()
                                          : search_stats();
    if (!shape_.contains(at)) return {{search_status::invalid_input, {}, stats}};
    if (!has(at)) return {{why_not_reached(), {}, stats}};
    std::vector<cell> cells;
    for (std::optional next = at; next; next = step(*next)) cells.push_back(*next);
    if (heading_ == detail::heading::forwards) std::reverse(cells.begin(), cells.end());
    return {{search_status::found, std::move(cells), stats}, cost(at)};
  }

  /// A forward range of cells, in no stated order. It is good until the next fill.
  [[nodiscard]] detail::reached_cells<grid_field> reached() const {
    return detail::reached_cells(*this);
  }

 private:
  friend class detail::reached_cells<grid_field>;

  /// Beyond this, the costs would have too few bits left for their fractions.
  static constexpr double largest_value = 1e10;

  template <detail::heading Heading, class Grid, class Seeds>
  search_status fill(const Grid& map, Seeds& seeds, const grid_moves& moves,
                     const cost_limits& limit) {
    // The seeds may be made from this field's own costs, so they are all read first.
    const bool valid = read_seeds(map, seeds) && detail::is_valid(moves);
    status_ = search_status::invalid_input;  // Stays so if the fill throws.
    if (!valid) return status_;
    const bool each_step_one = !detail::wall_reader<Grid>::has_costs(map) &&
                               !detail::valued_seeds<Seeds&> &&
                               (moves.diagonals == diagonal::never || moves.diagonal_cost == 1);
    prepare({map.rows(), map.cols()}, each_step_one);
    rule_ = moves.diagonals;
    heading_ = Heading;
    return status_ =
               by_depth_ ? fill_by_depth(map, limit) : fill_by_cost<Heading>(map, moves, limit);
  }

  /// Leaves out those on a wall, and those whose value is infinite.
  template <class Grid, class Seeds>
  bool read_seeds(const Grid& map, Seeds& seeds) {
    cells_.clear();
    values_.clear();
    bool valid = true;
    detail::for_each_seed(seeds, [&](cell at, double value) {
      valid = valid && map.contains(at);
      if (!map.is_open(at) || value == std::numeric_limits<double>::infinity()) return;
      valid = valid && value >= -largest_value && value <= largest_value;
      cells_.push_back(at);
      values_.push_back(value);
    });
    return valid;
  }

  /// Once there is room for costs it serves every fill, so that mixing kinds allocates nothing.
  void prepare(const detail::grid_shape& shape, bool each_step_one) {
    if (shape != shape_) by_cost_.reset();
    if (shape != shape_ || !each_step_one) by_depth_.reset();
    shape_ = shape;
    if (by_cost_ || by_depth_) return;
    each_step_one ? static_cast<void>(by_depth_.emplace(shape))
                  : static_cast<void>(by_cost_.emplace(shape));
  }

  template <class Grid>
  search_status fill_by_depth(const Grid& map, const cost_limits& limit) {
    const double most = limit.max_cost.value_or(max_grid_cells);
    detail::budget allowed(
        limit, most >= 0 ? static_cast<std::size_t>(std::min<double>(most, max_grid_cells)) : 0);
    if (!(most >= 0)) allowed.refuse_all();
    return by_depth_->run(map, rule_, cells_, allowed);
  }

  template <detail::heading Heading, class Grid>
  search_status fill_by_cost(const Grid& map, const grid_moves& moves, const cost_limits& limit) {
    const auto [low, high] = std::minmax_element(values_.begin(), values_.end());
    // A whole number, so that whole costs stay exact.
    lowest_ = values_.empty()
                  ? 0
                  : static_cast<double>(static_cast<std::int64_t>(*low) - std::int64_t{*low < 0});
    const double spread = values_.empty() ? 0 : *high - lowest_;
    const double most = limit.max_cost.value_or(std::numeric_limits<double>::infinity()) - lowest_;
    by_cost_->reset(moves,
                    spread + (std::min)(detail::cost_map::dearest_path(map), most > 0 ? most : 0));
    for (std::size_t seed = 0; seed < cells_.size(); ++seed)
      by_cost_->sow(cells_[seed], values_[seed] - lowest_);
    detail::budget allowed(limit);
    return by_cost_->run<Heading>(map, by_cost_->costs().cap_for(most), allowed);
  }

  [[nodiscard]] std::span<const std::uint32_t> blocks() const {
    if (status_ == search_status::invalid_input) return {};
    return by_depth_ ? by_depth_->depths().touched_blocks() : by_cost_->costs().touched_blocks();
  }
  [[nodiscard]] bool is_reached(std::size_t index) const {
    return by_depth_ ? by_depth_->is_reached(index) : by_cost_->is_reached(index);
  }
  [[nodiscard]] bool has(cell at) const {
    return status_ != search_status::invalid_input && shape_.contains(at) &&
           is_reached(shape_.index_of(at));
  }
  [[nodiscard]] bool leads_back(std::size_t index, std::size_t way) const {
    return by_depth_ ? by_depth_->leads_back(index, way, rule_)
                     : by_cost_->costs().leads_back(index, way, heading_);
  }
  [[nodiscard]] search_status why_not_reached() const {
    if (status_ == search_status::invalid_input) return status_;
    return status_ == search_status::found ? search_status::unreachable
                                           : search_status::limit_reached;
  }

  detail::grid_shape shape_;
  std::optional<detail::depth_flood> by_depth_;  // Never both.
  std::optional<detail::cost_flood> by_cost_;
  std::vector<cell> cells_;  // Of the seeds.
  std::vector<double> values_;
  double lowest_ = 0;
  diagonal rule_ = diagonal::never;
  detail::heading heading_ = detail::heading::backwards;
  search_status status_ = search_status::invalid_input;
};

}  // namespace bfspath
