#pragma once

// A field holds depths, integer costs or floating-point costs. The first two kinds keep no
// predecessors, and find the next step on demand: it leads to a neighbour whose cost differs by
// exactly the cost of the step. Straight steps are preferred, so a path in the open turns once.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/floating.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/grid/cell.hpp"
#include "bfspath/grid/detail/field/cost_field.hpp"
#include "bfspath/grid/detail/field/depth_field.hpp"
#include "bfspath/grid/detail/field/floating_field.hpp"
#include "bfspath/grid/detail/field/reached_cells.hpp"
#include "bfspath/grid/map.hpp"

namespace bfspath {
namespace detail {

template <class Range>
using seed_in = std::iter_value_t<decltype(std::ranges::begin(std::declval<Range&>()))>;

template <class Seeds>
concept valued_seeds = iterable<Seeds> && !std::convertible_to<seed_in<Seeds>, cell> &&
                       std::convertible_to<seed_in<Seeds>, std::pair<cell, double>>;

/// The forms in which a field takes its goals or sources.
template <class Seeds>
concept field_seeds =
    std::same_as<std::remove_cvref_t<Seeds>, cell> ||
    std::same_as<std::remove_cvref_t<Seeds>, start_set<cell>> ||
    (iterable<Seeds> && std::convertible_to<seed_in<Seeds>, cell>) || valued_seeds<Seeds>;

/// Calls `visit(at, value)` for each.
template <field_seeds Seeds, class Visit>
void for_each_seed(Seeds&& seeds, Visit visit) {
  if constexpr (valued_seeds<Seeds>) {
    for (const auto& [at, value] : seeds) visit(at, static_cast<double>(value));
  } else if constexpr (iterable<Seeds>) {
    for (const cell at : seeds) visit(at, 0.0);
  } else if constexpr (std::same_as<std::remove_cvref_t<Seeds>, cell>) {
    visit(seeds, 0.0);
  } else {
    detail::for_each_seed(seeds.states, visit);
  }
}

/// The members of `grid_field`. See `deferred` for why they are in a template.
template <class Lazy = void>
class basic_grid_field {
 public:
  /// The cost from each cell to the nearest goal. `goals` is a cell, a `from_any` or a range of
  /// cells, or a range of pairs of a cell and the value that it starts with.
  template <grid Grid, field_seeds Seeds = cell, moves_or_rule Moves = grid_moves>
  search_status fill_to(const Grid& map, Seeds&& goals, Moves moves,
                        const cost_limits& limit = {}) {
    return fill<heading::backwards>(map, goals, as_moves(moves), limit);
  }
  template <grid Grid, field_seeds Seeds = cell>
  search_status fill_to(const Grid& map, Seeds&& goals, const cost_limits& limit = {}) {
    return fill<heading::backwards>(map, goals, {}, limit);
  }

  /// The cost from the nearest source to each cell.
  template <grid Grid, field_seeds Seeds = cell, moves_or_rule Moves = grid_moves>
  search_status fill_from(const Grid& map, Seeds&& sources, Moves moves,
                          const cost_limits& limit = {}) {
    return fill<heading::forwards>(map, sources, as_moves(moves), limit);
  }
  template <grid Grid, field_seeds Seeds = cell>
  search_status fill_from(const Grid& map, Seeds&& sources, const cost_limits& limit = {}) {
    return fill<heading::forwards>(map, sources, {}, limit);
  }

  /// Why the last fill returned `invalid_input` or `limit_reached`. Empty otherwise.
  [[nodiscard]] std::string_view reason() const { return end_.text(); }

  /// Infinity for a cell that was not reached.
  [[nodiscard]] double cost(cell at) const {
    if (!has(at)) return positive_infinity<double>();
    return ask([&](const auto& field) { return field.cost_at(shape_.index_of(at)); });
  }

  /// The next cell towards the goal, or back to the source. Empty at a goal or source, and for a
  /// cell that was not reached.
  [[nodiscard]] std::optional<cell> step(cell at) const {
    if (!has(at)) return std::nullopt;
    for (std::size_t way = 0; way < ways(); ++way) {
      if (leads_back(shape_.index_of(at), way)) return cell_after(at, way);
    }
    return std::nullopt;
  }

  /// The best step to a cell of lower cost for which `is_free(cell)` holds. It also leads out of a
  /// wall. Empty if there is no such step, and at the end of a path.
  template <std::predicate<cell> IsFree>
  [[nodiscard]] std::optional<cell> step(cell at, IsFree&& is_free) const {
    const std::optional<cell> usual = step(at);
    if (usual && is_free(cell(*usual))) return usual;
    if (!usual && (!shape_.contains(at) || !is_wall(at))) return std::nullopt;
    std::optional<cell> best;
    double least = 0;
    for (std::size_t way = 0; way < ways(); ++way) {
      const cell next = cell_after(at, way);
      if (next == usual || !has(next) || !may_pass(at, next)) continue;
      if (usual && cost(next) >= cost(at)) continue;
      // A wall has no cost of its own, so a step out of one pays for the other cell.
      const cell paid = usual && heading_ == heading::forwards ? at : next;
      const double total = cost(next) + terrain_at(paid) * (way < 4 ? 1 : diagonal_cost_);
      if ((best && total >= least) || !is_free(cell(next))) continue;
      best = next;
      least = total;
    }
    return best;
  }

  /// The path, in the order of travel. Its cost is `cost(at)`, which includes its seed's value.
  [[nodiscard]] cheapest_result<cell, double> path(cell at) const {
    const search_stats stats = ask([](const auto& field) { return field.stats(); });
    if (!shape_.contains(at)) return ended<cheapest_result<cell, double>>(outside_grid, stats);
    if (!has(at)) return ended<cheapest_result<cell, double>>(why_not_reached(), stats);
    std::vector<deferred<cell, Lazy>> cells;
    for (std::optional next = at; next; next = step(*next)) cells.push_back(*next);
    if (heading_ == heading::forwards) std::reverse(cells.begin(), cells.end());
    return {{search_status::found, std::move(cells), stats}, cost(at)};
  }

  /// A forward range of the reached cells, in unspecified order. It is valid until the next fill.
  [[nodiscard]] reached_cells<basic_grid_field> reached() const& { return reached_cells(*this); }
  [[nodiscard]] owned_cells<Lazy> reached() const&& {
    return owned_cells<Lazy>(std::vector<cell>(reached().begin(), reached().end()));
  }

 private:
  friend class reached_cells<basic_grid_field>;

  enum class field_kind { depths, whole_costs, floating_costs };

  /// Beyond this, the costs would have too few bits left for their fractions.
  static constexpr double largest_value = 1e10;

  template <heading Heading, class Grid, class Seeds>
  search_status fill(const Grid& map, Seeds& seeds, const grid_moves& moves,
                     const cost_limits& limit) {
    // The seeds may be made from this field's own costs, so they are all read first.
    stop_reason fault = read_seeds(map, seeds);
    if (!is_valid(moves)) fault = bad_moves;
    end_ = fault ? fault : threw;  // Stays so unless the fill returns.
    if (fault) return end_.status();
    reshape({map.rows(), map.cols()});
    rule_ = moves.diagonals;
    diagonal_cost_ = moves.diagonal_cost;
    heading_ = Heading;
    if constexpr (has_floating_costs<Grid>) {
      kind_ = field_kind::floating_costs;
      end_ = ready(by_floating_cost_).template run<Heading>(map, moves, cells_, values_, limit);
    } else if (!valued_seeds<Seeds&> && each_step_costs_one(map, moves)) {
      kind_ = field_kind::depths;
      end_ = ready(by_depth_).run(map, rule_, cells_, limit);
    } else {
      kind_ = field_kind::whole_costs;
      end_ = ready(by_cost_).template run<Heading>(map, moves, cells_, values_, limit);
    }
    if (cells_.empty()) end_ = exhausted;
    return end_.status();
  }

  /// Skips the seeds that are on a wall or have an infinite value.
  template <class Grid, class Seeds>
  stop_reason read_seeds(const Grid& map, Seeds& seeds) {
    cells_.clear();
    values_.clear();
    stop_reason fault;
    detail::for_each_seed(seeds, [&](cell at, double value) {
      if (!map.contains(at)) fault = outside_grid;
      if (!map.is_open(at) || is_infinite(value)) return;
      if (!is_finite(value) || value < -largest_value || value > largest_value)
        fault = invalid("a seed's value is not within ten billion of 0");
      cells_.push_back(at);
      values_.push_back(value);
    });
    return fault;
  }

  /// Also false if `least_cost` rules out a cost of 1, so that the cost field reports the error.
  template <class Grid>
  static bool each_step_costs_one(const Grid& map, const grid_moves& moves) {
    return !grid_reader<Grid>::has_costs(map) && least_terrain<Grid>(moves) == 1 &&
           (moves.diagonals == diagonal::never || moves.diagonal_cost == 1);
  }

  /// If the shape has changed, frees the old memory before any new memory is allocated.
  void reshape(const grid_shape& shape) {
    if (shape == shape_) return;
    by_depth_ = depth_field<Lazy>(grid_shape());
    by_cost_ = cost_field<Lazy>(grid_shape());
    by_floating_cost_ = floating_field<Lazy>(grid_shape());
    shape_ = shape;
  }

  /// Each kind gets its memory when first used and keeps it, so mixing kinds allocates nothing.
  template <class Field>
  Field& ready(Field& field) {
    if (field.shape() != shape_) field = Field(shape_);
    return field;
  }

  template <class Question>
  [[nodiscard]] auto ask(Question question) const {
    if (kind_ == field_kind::depths) return question(by_depth_);
    return kind_ == field_kind::whole_costs ? question(by_cost_) : question(by_floating_cost_);
  }

  [[nodiscard]] std::size_t ways() const { return rule_ == diagonal::never ? 4 : 8; }

  /// Valid only for the neighbours of a reached cell.
  [[nodiscard]] bool is_wall(cell at) const {
    return end_ != search_status::invalid_input &&
           ask([&](const auto& field) { return field.is_wall(shape_.index_of(at)); });
  }
  [[nodiscard]] double terrain_at(cell at) const {
    return ask([&](const auto& field) { return field.terrain_at(shape_.index_of(at)); });
  }
  [[nodiscard]] bool may_pass(cell from, cell to) const {
    return from.row == to.row || from.col == to.col ||
           grid_neighbors<grid_map>{nullptr, rule_}.may_pass(!is_wall({from.row, to.col}),
                                                             !is_wall({to.row, from.col}));
  }

  [[nodiscard]] std::span<const std::uint32_t> blocks() const {
    if (end_ == search_status::invalid_input) return {};
    return ask([](const auto& field) { return std::span(field.touched_blocks()); });
  }
  [[nodiscard]] bool is_reached(std::size_t index) const {
    return ask([index](const auto& field) { return field.is_reached(index); });
  }
  [[nodiscard]] bool has(cell at) const {
    return end_ != search_status::invalid_input && shape_.contains(at) &&
           is_reached(shape_.index_of(at));
  }
  [[nodiscard]] bool leads_back(std::size_t index, std::size_t way) const {
    return ask([=](const auto& field) { return field.leads_back(index, way); });
  }
  [[nodiscard]] stop_reason why_not_reached() const {
    return end_ == search_status::found ? exhausted : cut_short(end_);
  }

  grid_shape shape_;
  depth_field<Lazy> by_depth_{shape_};
  cost_field<Lazy> by_cost_{shape_};
  floating_field<Lazy> by_floating_cost_{shape_};
  field_kind kind_ = field_kind::depths;
  std::vector<cell> cells_;  // Of the seeds.
  std::vector<deferred<double, Lazy>> values_;
  diagonal rule_ = diagonal::never;
  double diagonal_cost_ = 1;
  heading heading_ = heading::backwards;
  stop_reason end_ = invalid("the field has not been filled");
};

}  // namespace detail

/// The cost between every cell of a grid and the nearest of a set of cells. It keeps no reference
/// to the grid, which may change or be destroyed afterwards. Its memory is reused by the next fill.
class grid_field : public detail::basic_grid_field<> {
 public:
  using basic_grid_field::basic_grid_field;
};

}  // namespace bfspath
