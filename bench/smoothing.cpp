// A* and smooth_path, against Theta* with the same line of sight. Their paths differ, so each
// reports its length over that of Theta*, and the states that it expands in a query. Also
// wall_distances, against a plain transform.

#include <algorithm>
#include <bfspath/grid.hpp>
#include <cmath>
#include <string>
#include <vector>

#include "grid_workloads.hpp"
#include "measure.hpp"
#include "peers/theta_star.hpp"

namespace bench {
namespace {

using peers::any_angle_effort;

any_angle_effort by_smoothing(const grid_map& grid, cell from, cell to) {
  const auto found = solve_cheapest(grid, from, to, bfspath::diagonal::no_corner);
  const std::vector<cell> points = smooth_path(grid, found.path, 0);
  double length = found ? 0 : HUGE_VAL;
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    if (!line_of_sight(grid, points[leg - 1], points[leg])) return {HUGE_VAL, 0};
    length += peers::straight_distance(points[leg - 1], points[leg]);
  }
  return {length, found.stats.expanded};
}

any_angle_effort total_of(const grid_workload& work, auto search) {
  any_angle_effort total{};
  for (const auto& [from, to] : work.queries) {
    const any_angle_effort one = search(work.grid, from, to);
    total = {total.length + one.length, total.expanded + one.expanded};
  }
  return total;
}

/// The answer is whether the paths are at most 1.5% longer than those of Theta*.
void add_search(const std::string& name, auto input, auto theta_length, auto search) {
  add(name, [=](State& state) {
    const grid_workload& work = input();
    const double yardstick = theta_length();
    any_angle_effort total{};
    measure(state, [&] {
      total = total_of(work, search);
      return total.length <= 1.015 * yardstick;
    });
    state.counters["cost"] = total.length / yardstick;
    state.counters["expanded"] =
        static_cast<double>(total.expanded) / static_cast<double>(work.queries.size());
  });
}

/// Finds the nearest wall in each column, then looks to both sides of each cell for as far as a
/// nearer wall could lie. Returns the sum of the distances.
double plain_distances(const grid_workload& work) {
  const grid_map& grid = work.grid;
  const auto cols = static_cast<std::size_t>(grid.cols());
  std::vector<double> away(static_cast<std::size_t>(grid.rows()) * cols);
  std::size_t next = 0;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col, ++next) {
      if (grid.is_open({row, col})) away[next] = row == 0 ? HUGE_VAL : away[next - cols] + 1;
    }
  }
  for (std::size_t at = away.size() - cols; at-- > 0;)
    away[at] = std::min(away[at], away[at + cols] + 1);
  double sum = 0;
  for (std::size_t first = 0; first < away.size(); first += cols) {
    const double* const row = &away[first];
    for (std::size_t col = 0; col < cols; ++col) {
      double least = row[col] * row[col];
      for (std::size_t step = 1; step < cols; ++step) {
        const auto across = static_cast<double>(step * step);
        if (across >= least) break;
        if (step <= col) least = std::min(least, across + row[col - step] * row[col - step]);
        if (col + step < cols) least = std::min(least, across + row[col + step] * row[col + step]);
      }
      sum += std::sqrt(least);
    }
  }
  return sum;
}

double library_distances(const grid_workload& work) {
  const bfspath::wall_distances clearance(work.grid);
  double sum = 0;
  for (int row = 0; row < work.grid.rows(); ++row) {
    for (int col = 0; col < work.grid.cols(); ++col) sum += clearance({row, col});
  }
  return sum;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::for_each_public_map([](const std::string& map, const auto& input) {
    const auto theta_length =
        bench::lazy([input] { return bench::total_of(input(), peers::theta_star).length; });
    bench::add_search(map + "-smooth/theta", input, theta_length, peers::theta_star);
    bench::add_search(map + "-smooth/smooth_path", input, theta_length, bench::by_smoothing);
    bench::add(map + "-clearance/plain", input, bench::plain_distances);
    bench::add(map + "-clearance/wall_distances", input, bench::library_distances);
  });
  return bench::run(argc, argv);
}
