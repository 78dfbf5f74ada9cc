#pragma once

// Chooses the waypoints of a smoothed path. Finding the cheapest chain of lines among all of its
// cells would take cubic time, so a pass tries only the current waypoints and the cells 1, 4, 16
// and so on to either side of each, with lines that span a few legs. Each pass makes the legs
// several times longer where it can, and moves their ends towards the corners that they go round.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/lines/line.hpp"

namespace bfspath::detail {

template <class Grid>
class path_tightener {
 public:
  /// The `path` has at least one cell.
  path_tightener(const Grid& map, const std::vector<cell>& path, double unit_width)
      : map_(map),
        path_(path),
        unit_width_(unit_width),
        steps_(path.size() - 1),
        least_cost_(cost_if_open(path.front())) {
    for (std::size_t position = 1; position < path.size(); ++position) {
      const cell from = path[position - 1];
      const cell to = path[position];
      // A step that slips between two walls lies half in each of its cells, as any other does.
      const double by_ends = line_length(from, to) * (cost_if_open(from) + cost_if_open(to)) / 2;
      steps_[position - 1] = line_cost(map, from, to).value_or(by_ends);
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
  /// Another pass follows only if this one removed a waypoint or saved this fraction of the cost.
  static constexpr double least_gain = 0.002;
  /// The cost that a waypoint must save to be kept, in units of the cheapest cell's cost.
  static constexpr double point_price = 0.02;
  static constexpr double rounding = 1e-9;

  /// A candidate waypoint, and the best chain to it so far.
  struct stop {
    std::size_t position;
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
        if (to - offset > stops_.back().position) add_stop({to - offset, {}, 0}, earliest);
      }
      // The current leg is always allowed, even if it has no line of sight.
      const double kept = line_cost(map_, path_[from], path_[to]).value_or(stretch_cost(from, to));
      add_stop({to, cost_on_from(point_stops.back()) + kept, point_stops.back()}, earliest);
      point_stops.push_back(stops_.size() - 1);
    }
    std::vector<std::size_t> chain{points.back()};
    for (std::size_t at = stops_.size() - 1; at != 0;) {
      at = stops_[at].previous;
      chain.push_back(stops_[at].position);
    }
    std::reverse(chain.begin(), chain.end());
    return chain;
  }

  /// Tries the lines to `next` from each stop since `earliest`, and drops `next` if none is
  /// allowed.
  void add_stop(stop next, std::size_t earliest) {
    const cell to = path_[next.position];
    for (std::size_t at = earliest; at < stops_.size(); ++at) {
      const cell from = path_[stops_[at].position];
      const auto would_gain = [&](double line) {
        return !next.cost || cost_on_from(at) + line < *next.cost * (1 - rounding);
      };
      if (!would_gain(least_cost_ * line_length(from, to))) continue;
      const std::optional<double> line = allowed_line(stops_[at].position, next.position);
      if (line && would_gain(*line)) next = {next.position, cost_on_from(at) + *line, at};
    }
    if (next.cost) stops_.push_back(next);
  }

  /// The cost of the line between two positions of the path. Empty if the unit cannot follow it, or
  /// if it costs more than the stretch of path that it replaces.
  [[nodiscard]] std::optional<double> allowed_line(std::size_t from, std::size_t to) const {
    const std::optional<double> line = line_cost(map_, path_[from], path_[to]);
    if (!line || *line > stretch_cost(from, to) * (1 + rounding)) return std::nullopt;
    return unit_width_ == 0 || is_clear_for(map_, path_[from], path_[to], unit_width_)
               ? line
               : std::nullopt;
  }
  [[nodiscard]] double cost_on_from(std::size_t at) const {
    return stops_[at].cost.value_or(0) + point_price * least_cost_;
  }
  /// Summed on each call. With prefix sums, one very expensive cell would round away the others.
  [[nodiscard]] double stretch_cost(std::size_t from, std::size_t to) const {
    double cost = 0;
    for (std::size_t position = from; position < to; ++position) cost += steps_[position];
    return cost;
  }

  const Grid& map_;
  const std::vector<cell>& path_;
  double unit_width_;
  std::vector<double> steps_;  // The cost from each cell of the path to the next.
  double least_cost_;          // Of those cells.
  std::vector<stop> stops_;
};

}  // namespace bfspath::detail
