#pragma once

// A path of cells, cut down to the few that something has to steer by.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/line.hpp"
#include "bfspath/grid/detail/shape.hpp"

namespace bfspath {
namespace detail {

/// Chooses the cells of a path to steer by. The cheapest chain of lines among all of them would
/// take cubic time, so a pass tries only some: the present points, and the cells 1, 4, 16 and so on
/// to either side of each, with lines that reach back over a few legs. Each pass makes the legs
/// several times longer where it can, and slides their ends towards the corners that they go round.
template <class Grid>
class path_tightener {
 public:
  /// The `path` has at least one cell.
  path_tightener(const Grid& map, const std::vector<cell>& path)
      : map_(map), path_(path), steps_(path.size() - 1), least_cost_(cost_if_open(path.front())) {
    for (std::size_t place = 1; place < path.size(); ++place) {
      const cell from = path[place - 1];
      const cell to = path[place];
      // A step that slips between two walls lies half in each of its cells, as any other does.
      const double by_ends = line_length(from, to) * (cost_if_open(from) + cost_if_open(to)) / 2;
      steps_[place - 1] = line_cost(map, from, to).value_or(by_ends);
      least_cost_ = (std::min)(least_cost_, cost_if_open(to));
    }
  }

  /// `points` are the indices of the path's ends and turns. Returns at most as many indices.
  std::vector<std::size_t> tighten(std::vector<std::size_t> points) {
    if (points.size() <= 2) return points;
    if (allowed_line(points.front(), points.back())) return {points.front(), points.back()};
    const std::size_t most_points = points.size();
    double cost = stretch_cost(0, steps_.size());
    for (int pass = 0; pass < most_passes; ++pass) {
      std::vector<std::size_t> better = cheapest_chain(points);
      if (better.size() > most_points) break;
      const double before = std::exchange(cost, cost_on_from(stops_.size() - 1));
      const bool has_settled = better.size() >= points.size() && cost > before * (1 - least_gain);
      points = std::move(better);
      if (has_settled) break;
    }
    return points;
  }

 private:
  static constexpr std::size_t legs_back = 3;
  static constexpr std::size_t spacing = 4;
  /// Enough to join the legs of the longest path into one.
  static constexpr int most_passes = 20;
  /// The share of the cost that a pass must save, unless it saves a point, for another to follow.
  static constexpr double least_gain = 0.002;
  /// What a point must save to be worth steering by, in cells of the cheapest ground.
  static constexpr double point_price = 0.02;
  static constexpr double rounding = 1e-9;

  /// A cell that the chain may go by, and the best chain to it so far.
  struct stop {
    std::size_t place;
    std::optional<double> cost;
    std::size_t previous;
  };

  [[nodiscard]] double cost_if_open(cell at) const {
    return map_.is_open(at) ? static_cast<double>(map_.cost(at)) : 1;
  }

  std::vector<std::size_t> cheapest_chain(const std::vector<std::size_t>& points) {
    stops_.assign(1, {points.front(), 0.0, 0});
    std::vector<std::size_t> point_stops{0};
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
      const std::size_t from = points[leg - 1];
      const std::size_t to = points[leg];
      const std::size_t earliest = point_stops[leg - (std::min)(leg, legs_back)];
      std::size_t offset = 1;
      for (; 2 * offset <= to - from; offset *= spacing) add_stop({from + offset, {}, 0}, earliest);
      while ((offset /= spacing) > 0) {
        if (to - offset > stops_.back().place) add_stop({to - offset, {}, 0}, earliest);
      }
      // The present leg always serves, even if it is not in sight.
      const double kept = line_cost(map_, path_[from], path_[to]).value_or(stretch_cost(from, to));
      add_stop({to, cost_on_from(point_stops.back()) + kept, point_stops.back()}, earliest);
      point_stops.push_back(stops_.size() - 1);
    }
    std::vector<std::size_t> chain{points.back()};
    for (std::size_t at = stops_.size() - 1; at != 0;) {
      at = stops_[at].previous;
      chain.push_back(stops_[at].place);
    }
    std::reverse(chain.begin(), chain.end());
    return chain;
  }

  /// Tries the lines to it from the stops since the `earliest`. One that no line reaches is left
  /// out.
  void add_stop(stop next, std::size_t earliest) {
    const cell to = path_[next.place];
    for (std::size_t at = earliest; at < stops_.size(); ++at) {
      const cell from = path_[stops_[at].place];
      const auto would_gain = [&](double line) {
        return !next.cost || cost_on_from(at) + line < *next.cost * (1 - rounding);
      };
      if (!would_gain(least_cost_ * line_length(from, to))) continue;
      const std::optional<double> line = allowed_line(stops_[at].place, next.place);
      if (line && would_gain(*line)) next = {next.place, cost_on_from(at) + *line, at};
    }
    if (next.cost) stops_.push_back(next);
  }

  /// Its cost, if it is in sight and no dearer than the stretch between the two places.
  [[nodiscard]] std::optional<double> allowed_line(std::size_t from, std::size_t to) const {
    const std::optional<double> line = line_cost(map_, path_[from], path_[to]);
    return line && *line <= stretch_cost(from, to) * (1 + rounding) ? line : std::nullopt;
  }
  [[nodiscard]] double cost_on_from(std::size_t at) const {
    return stops_[at].cost.value_or(0) + point_price * least_cost_;
  }
  /// Summed afresh: in a difference of running totals, one very dear cell would drown the rest.
  [[nodiscard]] double stretch_cost(std::size_t from, std::size_t to) const {
    double cost = 0;
    for (std::size_t place = from; place < to; ++place) cost += steps_[place];
    return cost;
  }

  const Grid& map_;
  const std::vector<cell>& path_;
  std::vector<double> steps_;  // The cost from each cell of the path to the next.
  double least_cost_;          // Of those cells.
  std::vector<stop> stops_;
};

/// The places in a path of its ends and its turns.
inline std::vector<std::size_t> turning_places(const std::vector<cell>& path) {
  const auto goes_straight_on = [](cell from, cell by, cell to) {
    const auto along = [](int first, int second) {
      return static_cast<long double>(second) - first;
    };
    const long double down = along(from.row, by.row);
    const long double right = along(from.col, by.col);
    return down * along(by.col, to.col) == right * along(by.row, to.row) &&
           down * along(by.row, to.row) + right * along(by.col, to.col) >= 0;
  };
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (places.size() >= 2 &&
        goes_straight_on(path[places.end()[-2]], path[places.back()], path[at]))
      places.pop_back();
    if (places.empty() || path[places.back()] != path[at]) places.push_back(at);
  }
  return places;
}

inline std::vector<cell> cells_at(const std::vector<cell>& path,
                                  const std::vector<std::size_t>& places) {
  std::vector<cell> cells;
  cells.reserve(places.size());
  for (const std::size_t place : places) cells.push_back(path[place]);
  return cells;
}

/// Replaces each diagonal step that grazes one wall by two straight steps round the wall.
template <class Grid>
std::vector<cell> round_corners(const Grid& map, const std::vector<cell>& path) {
  std::vector<cell> cells;
  for (const cell at : path) {
    const cell before = cells.empty() ? at : cells.back();
    if (map.contains(before) && map.contains(at) && gap(before.row, at.row) == 1 &&
        gap(before.col, at.col) == 1) {
      const cell side(before.row, at.col);
      const cell other(at.row, before.col);
      if (map.is_open(side) != map.is_open(other))
        cells.push_back(map.is_open(side) ? side : other);
    }
    cells.push_back(at);
  }
  return cells;
}

template <class Grid>
std::vector<cell> smooth_walk(const Grid& map, const std::vector<cell>& walk) {
  const std::vector<cell> cells = detail::round_corners(map, walk);
  const std::vector<cell> points =
      cells_at(cells, path_tightener<Grid>(map, cells).tighten(turning_places(cells)));
  // A path that comes back to a cell may have it twice in a row.
  return cells_at(points, turning_places(points));
}

}  // namespace detail

/// Whether the straight line between the centres of two cells touches only open cells, even at a
/// corner. Costs play no part.
template <detail::grid Grid>
[[nodiscard]] bool line_of_sight(const Grid& map, cell from, cell to) {
  return detail::trace_line(map, from, to, [](cell /*at*/, double /*share*/) {});
}

/// The ends of a path, and the cells at which it turns.
[[nodiscard]] inline std::vector<cell> path_waypoints(const std::vector<cell>& path) {
  return detail::cells_at(path, detail::turning_places(path));
}

/// Cells of the path, joined by straight lines at any angle. A line touches no wall, not even at a
/// corner, and costs no more than the stretch that it replaces. A step that slips between two walls
/// cannot be mended, and stays as it is, and so does a jump to a cell that is out of sight.
template <detail::grid Grid>
[[nodiscard]] std::vector<cell> smooth_path(const Grid& map, const std::vector<cell>& path) {
  const auto is_jump = [&](cell from, cell to) {
    return !(map.contains(from) && map.contains(to) && detail::gap(from.row, to.row) <= 1 &&
             detail::gap(from.col, to.col) <= 1) &&
           !line_of_sight(map, from, to);
  };
  std::vector<cell> points;
  for (auto first = path.begin(); first != path.end();) {
    auto last = std::adjacent_find(first, path.end(), is_jump);
    if (last != path.end()) ++last;
    for (const cell at : detail::smooth_walk(map, {first, last})) points.push_back(at);
    first = last;
  }
  return points;
}

}  // namespace bfspath
