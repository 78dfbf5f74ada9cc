#include <bfspath/bfspath.hpp>
#include <climits>
#include <cmath>
#include <span>
#include <stdexcept>

#include "support/catch.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;

namespace {

/// Whether the line between two centres meets the closed square of a cell.
bool touches(cell from, cell to, cell square) {
  if (square.row < std::min(from.row, to.row) || square.row > std::max(from.row, to.row) ||
      square.col < std::min(from.col, to.col) || square.col > std::max(from.col, to.col)) {
    return false;
  }
  const int down = to.row - from.row;
  const int right = to.col - from.col;
  return 2 * std::abs(down * (square.col - from.col) - right * (square.row - from.row)) <=
         std::abs(down) + std::abs(right);
}

/// What a line pays, by clipping it to each cell's square in turn.
double clipped_cost(const grid_map& grid, cell from, cell to) {
  double paid = 0;
  for (const cell at : all_cells(grid)) {
    if (!touches(from, to, at)) continue;
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&cell::row, &cell::col}) {
      const double run = to.*axis - from.*axis;
      if (run == 0) continue;
      const double middle = (at.*axis - from.*axis) / run;
      enters = std::max(enters, middle - 0.5 / std::abs(run));
      leaves = std::min(leaves, middle + 0.5 / std::abs(run));
    }
    paid += (leaves - enters) * grid.cost(at);
  }
  return paid * std::hypot(to.row - from.row, to.col - from.col);
}

double clipped_cost(const grid_map& grid, std::span<const cell> points) {
  double paid = 0;
  for (std::size_t leg = 1; leg < points.size(); ++leg)
    paid += clipped_cost(grid, points[leg - 1], points[leg]);
  return paid;
}

/// Whether a square that slides along the line overlaps a cell's square, by clipping the line to
/// it.
bool sweeps(cell from, cell to, double width, cell square) {
  double enters = 0;
  double leaves = 1;
  for (const auto axis : {&cell::row, &cell::col}) {
    const double run = to.*axis - from.*axis;
    if (run == 0 && square.*axis != from.*axis) return false;
    if (run == 0) continue;
    const double middle = (square.*axis - from.*axis) / run;
    enters = std::max(enters, middle - (1 + width) / 2 / std::abs(run));
    leaves = std::min(leaves, middle + (1 + width) / 2 / std::abs(run));
  }
  return enters + 1e-9 < leaves;
}

/// The length of the shortest chain of lines in sight, among all the cells of a path.
double shortest_chain(const grid_map& grid, const std::vector<cell>& path) {
  std::vector<double> best(path.size(), infinity);
  best[0] = 0;
  for (std::size_t to = 1; to < path.size(); ++to) {
    for (std::size_t from = 0; from < to; ++from) {
      best[to] = std::min(
          best[to], best[from] + detail::line_cost(grid, path[from], path[to]).value_or(infinity));
    }
  }
  return best.back();
}

}  // namespace

TEST_CASE("a line is in sight if it touches no wall") {
  std::mt19937 dice(88);
  int seen = 0;
  for (int round = 0; round < 600; ++round) {
    const grid_map grid = generator::random(1 + round % 13, 1 + round % 17, dice(), 15);
    const cell from = any_cell(grid, dice);
    const cell to = any_cell(grid, dice);
    const bool clear = std::ranges::none_of(
        all_cells(grid), [&](cell at) { return !grid.is_open(at) && touches(from, to, at); });
    REQUIRE((line_of_sight(grid, from, to) == clear &&
             line_of_sight(view_of(grid), to, from) == clear));
    REQUIRE(!line_of_sight(grid, from, {INT_MIN, INT_MAX}));
    seen += clear ? 1 : 0;
  }
  CHECK((seen > 100 && seen < 500));
}

TEST_CASE("floating costs are smoothed as whole ones in the same proportion") {
  std::mt19937 dice(89);
  for (int round = 0; round < 200; ++round) {
    const grid_map grid = random_terrain(dice);
    const double scale = std::ldexp(1, roll(dice, 80) - 60);
    const grid_view scaled(
        grid.rows(), grid.cols(), [](cell) { return true; },
        [&](cell at) { return grid.is_open(at) ? grid.cost(at) * scale : infinity; });
    const auto path = solve(grid, {0, 0}, any_cell(grid, dice), diagonal::no_corner).path;
    const std::vector<cell> points = smooth_path(scaled, path);
    REQUIRE(points == smooth_path(grid, path));
    for (std::size_t leg = 1; leg < points.size(); ++leg)
      REQUIRE(line_of_sight(scaled, points[leg - 1], points[leg]));
  }
}

TEST_CASE("smoothing refuses a floating cost that is not above 0") {
  for (const double bad : {0.0, -1.0, std::nan("")}) {
    const grid_view view(1, 2, [](cell) { return true; }, [bad](cell) { return bad; });
    CHECK_THROWS_AS(smooth_path(view, {{0, 0}, {0, 1}}), std::invalid_argument);
  }
}

TEST_CASE("waypoints are the ends and the turns") {
  using path = std::vector<cell>;
  CHECK(path_waypoints({{0, 0}, {0, 1}, {0, 2}, {1, 3}, {2, 4}, {1, 3}}) ==
        path{{0, 0}, {0, 2}, {2, 4}, {1, 3}});
  CHECK((path_waypoints({}).empty() && path_waypoints({{1, 1}}) == path{{1, 1}}));
  const grid_map open(9, 30);
  CHECK((smooth_path(open, {}).empty() &&
         smooth_path(open, solve(open, {0, 0}, {8, 29}).path) == path{{0, 0}, {8, 29}}));
}

TEST_CASE("a smoothed path touches no wall, not even at a corner") {
  std::mt19937 dice(84);
  for (int round = 0; round < 400; ++round) {
    const grid_map grid = random_terrain(dice);
    const auto rule = static_cast<diagonal>(round % 3);
    const std::vector<cell> path = solve(grid, {0, 0}, any_cell(grid, dice), rule).path;
    if (path.empty()) continue;
    const std::vector<cell> points = smooth_path(grid, path);
    REQUIRE((points.front() == path.front() && points.back() == path.back()));
    REQUIRE((rule == diagonal::one_corner || points.size() <= path_waypoints(path).size()));
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
      REQUIRE(std::ranges::none_of(all_cells(grid), [&](cell at) {
        return !grid.is_open(at) && touches(points[leg - 1], points[leg], at);
      }));
    }
  }
}

TEST_CASE("a smoothed path keeps out of a swamp that the path went round") {
  grid_map grid(15, 21);
  for (const cell at : all_cells(grid)) {
    if (at.row > 2 && at.col > 4 && at.col < 16) grid.set_cost(at, 200);
  }
  const auto plan = solve_cheapest(grid, {7, 0}, {7, 20});
  REQUIRE(plan.cost == 30);
  const std::vector<cell> points = smooth_path(grid, plan.path);
  CHECK((clipped_cost(grid, points) <= 30 && points == smooth_path(view_of(grid), plan.path)));
}

TEST_CASE("no line of a smoothed path costs more than the stretch that it replaces") {
  std::mt19937 dice(85);
  int shortened = 0;
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const grid_map grid = random_terrain(dice);
    const auto rule = static_cast<diagonal>(round % 2);
    const cell goal = any_cell(grid, dice);
    const std::vector<cell> path = round % 3 == 0 ? solve(grid, {0, 0}, goal, rule).path
                                                  : solve_cheapest(grid, {0, 0}, goal, rule).path;
    const std::vector<cell> points = smooth_path(grid, path);
    auto from = path.begin();
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
      const auto to = std::find(from, path.end(), points[leg]);
      REQUIRE(to != path.end());
      const double line = clipped_cost(grid, *from, *to);
      const double stretch = clipped_cost(grid, {from, to + 1});
      REQUIRE((line <= stretch + 1e-6 &&
               is_close(detail::line_cost(grid, *from, *to).value_or(0), line)));
      shortened += line < stretch - 1e-6 ? 1 : 0;
      from = to;
    }
  }
  CHECK(shortened > 100);
}

TEST_CASE("smoothed paths are within a hundredth of the best choice among their cells") {
  std::mt19937 dice(86);
  double smoothed = 0;
  double best = 0;
  for (unsigned round = 0; round < 30; ++round) {
    const grid_map grid = generator::random(40, 60, dice(), 1 + round % 12);
    const std::vector<cell> path = solve_cheapest(grid, {0, 0}, {39, 59}, diagonal::no_corner).path;
    if (path.empty()) continue;
    smoothed += clipped_cost(grid, smooth_path(grid, path, 0));
    best += shortest_chain(grid, path);
  }
  CHECK((best > 0 && smoothed <= 1.01 * best));
}

TEST_CASE("smoothing a long staircase looks at each cell a bounded number of times") {
  constexpr std::size_t side = 20'000;
  std::size_t asked = 0;
  const grid_view open(side, side,
                       [&](cell at) { return ++asked > 0 && at != cell(side / 2, side - 2); });
  std::vector<cell> stairs(side);
  for (std::size_t col = 0; col < side; ++col) stairs[col] = {col / 2, col};
  stairs.emplace_back(side / 2, side - 1);  // Behind the one wall, out of sight of the start.
  CHECK(smooth_path(open, stairs, 0).size() == 3);
  CHECK(std::exchange(asked, 0) < 400 * side);
  CHECK(smooth_path(open, stairs).size() == 3);
  CHECK(asked < 1200 * side);
}

TEST_CASE("a step that no line can mend stays in a smoothed path") {
  using path = std::vector<cell>;
  const path slip{{0, 0}, {0, 1}, {1, 2}, {1, 3}};
  CHECK(smooth_path(draw("..#./.#.."), slip) == slip);
  const path outside{{-9, 0}, {0, 0}, {0, 70}};
  CHECK(smooth_path(grid_map(2, 2), outside) == outside);
}

TEST_CASE("smoothing keeps both ends of a jump through a wall") {
  bfspath::grid_map map(1, 8);
  map.set_wall({0, 3}, true);
  using cells = std::vector<bfspath::cell>;
  CHECK(bfspath::smooth_path(map, {{0, 0}, {0, 1}, {0, 2}, {0, 5}, {0, 6}, {0, 7}}) ==
        cells{{0, 0}, {0, 2}, {0, 5}, {0, 7}});
}

TEST_CASE("a line is clear for a unit exactly if its square overlaps no wall") {
  std::mt19937 dice(87);
  int clear = 0;
  for (int round = 0; round < 1500; ++round) {
    const grid_map grid = generator::random(1 + round % 13, 1 + round % 17, dice(), 8);
    const cell from = any_cell(grid, dice);
    const cell to = any_cell(grid, dice);
    const double width = (1 + round % 4) / 4.0;
    const bool expected = std::ranges::none_of(
        all_cells(grid), [&](cell at) { return !grid.is_open(at) && sweeps(from, to, width, at); });
    REQUIRE((from == to || detail::is_clear_for(grid, from, to, width) == expected));
    clear += expected ? 1 : 0;
  }
  CHECK((clear > 300 && clear < 1200));
}

TEST_CASE("a large unit can follow a path that was smoothed on its own map") {
  std::mt19937 dice(90);
  std::size_t saved = 0;
  for (int round = 0; round < 150; ++round) {
    const grid_map grid = generator::random(25, 30, dice(), 4);
    const grid_map fitted = fit_unit(grid, 2);
    const auto rule = static_cast<diagonal>(round % 3);
    const auto path = solve_cheapest(fitted, any_cell(grid, dice), any_cell(grid, dice), rule).path;
    const std::vector<cell> points = smooth_path(fitted, path);
    saved += path_waypoints(path).size() > points.size() ? 1U : 0U;
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
      for (const cell part : {cell(0, 0), cell(0, 1), cell(1, 0), cell(1, 1)}) {
        REQUIRE(std::ranges::none_of(all_cells(grid), [&](cell at) {
          return !grid.is_open(at) && sweeps(points[leg - 1] + part, points[leg] + part, 1, at);
        }));
      }
    }
  }
  CHECK(saved > 30);
  for (const double bad : {-0.1, 1.1, std::nan("")})
    CHECK_THROWS_AS(smooth_path(grid_map(1, 1), {{0, 0}}, bad), std::invalid_argument);
}
