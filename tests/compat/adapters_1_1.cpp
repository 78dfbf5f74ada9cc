// What 1.1 added to the grids and the puzzles, and the texts that the readers learnt.

#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <bfspath/puzzle.hpp>
#include <cstddef>
#include <iterator>
#include <limits>
#include <numbers>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "expect.hpp"

using namespace bfspath;

namespace {

constexpr cell west{1, 0};
constexpr cell mud{1, 1};
constexpr cell east{1, 2};

grid_map muddy_map() {
  grid_map grid(3, 4);
  EXPECT(grid.set_wall({0, 1}, true) && grid.set_cost(mud, 5) && !grid.set_cost(mud, 256L));
  EXPECT(grid.cost(mud) == 5 && grid.cost(west) == 1 && grid.cost({3, 0}) == 0);
  return grid;
}

void cheapest(const grid_map& grid) {
  const grid_moves usual;
  EXPECT(usual.diagonals == diagonal::never && usual.diagonal_cost == std::numbers::sqrt2);
  const grid_moves moves{.diagonals = diagonal::always, .diagonal_cost = 1.5};
  const cheapest_result<cell, double> round = solve_cheapest(grid, west, east);
  EXPECT(round.cost == 4 && solve_cheapest(grid, west, east, moves).cost == 3);
  EXPECT(!solve_cheapest(grid, west, east, cost_limits{.max_cost = 3}));
  EXPECT(solve_cheapest(grid, west, east, diagonal::always, cost_limits{}).length() == 2);
  grid_store store(grid);
  EXPECT(solve_cheapest(grid, west, east, store, cost_limits{}).cost == 4 && store.contains(east));
  EXPECT(solve_cheapest(grid, west, east, moves, store, cost_limits{}).cost == 3);
}

void fields(const grid_map& grid) {
  grid_field field;
  EXPECT(field.fill_to(grid, {1, 1}) == search_status::found && field.cost({0, 0}) == 6);
  const std::optional<cell> next = field.step({0, 0});
  const cheapest_result<cell, double> way = field.path({0, 0});
  EXPECT(next == west && way.path.back() == mud && way.cost == 6);
  EXPECT(field.fill_from(grid, mud, cost_limits{.max_cost = 1}) == search_status::limit_reached);
  EXPECT(std::ranges::distance(field.reached()) == 4 && *field.reached().begin() != cell(0, 0));
  EXPECT(field.cost({0, 0}) == std::numeric_limits<double>::infinity());
  field.fill_to(grid, from_any({west, east}), diagonal::no_corner, cost_limits{});
  EXPECT(field.cost(mud) == 1);
  field.fill_from(grid, std::vector{west, east}, grid_moves{}, cost_limits{});
  EXPECT(field.cost(mud) == 5);
  field.fill_to(grid, std::vector{std::pair{west, -2.5}}, cost_limits{});
  EXPECT(field.cost(mud) == -1.5);
}

void routers(const grid_map& grid) {
  octile_router router(grid);
  const cheapest_result<cell, double> way = router.route(west, east);
  EXPECT(way.cost == 2 && router.set_wall(mud, true) && !router.map().is_open(mud));
  EXPECT(router.route(west, east, cost_limits{}).cost == 4);
}

void tools(const grid_map& grid) {
  const grid_regions regions(grid);
  const std::optional<std::size_t> number = regions.region(west);
  EXPECT(regions.count() == 1 && number == 0U && regions.size(0) == 11);
  EXPECT(grid_regions(grid, diagonal::always).connected(west, east));
  const grid_map inflated = inflate_walls(grid, 1.0);
  const grid_map fitted = fit_unit(grid, 2);
  EXPECT(!inflated.is_open(mud) && fitted.is_open(west) && !fitted.is_open({0, 0}));
  const std::vector<cell> stairs{west, mud, east, {2, 2}, {2, 3}};
  EXPECT(path_waypoints(stairs) == std::vector<cell>{west, east, {2, 2}, {2, 3}});
  EXPECT(smooth_path(grid, stairs) == std::vector<cell>{west, {2, 3}});
}

void views(const grid_map& grid) {
  const grid_view view(
      3, 4, [&](cell at) { return grid.is_open(at); }, [&](cell at) { return grid.cost(at); });
  EXPECT(view.cost(mud) == 5 && solve_cheapest(view, west, east).cost == 4);
  EXPECT(grid_field().fill_to(view, mud) == search_status::found);
  EXPECT(octile_router(view).route(west, east) && grid_regions(view, grid_moves{}).count() == 1);
  EXPECT(inflate_walls(view, 0) == grid && fit_unit(view, 1) == grid);
  EXPECT(smooth_path(view, {west, mud, east}).size() == 2);
}

void puzzles() {
  const sliding_puzzle puzzle(4, 4);
  const result<std::string> some = solve_any(puzzle, "xFEDCBA987654321");
  EXPECT(some && some.path.back() == puzzle.goal());
}

void readers() {
  std::istringstream in;
  const auto text = [&](const char* contents) -> std::istream& {
    return in = std::istringstream(contents);
  };
  const grid_map drawn = read_grid(text(".#.\n...\n")).grid;
  for (const char* same : {"P1\n3 2\n0 1 0\n0 0 0\n", ". # .\n. . .\n", "[\".#.\", \"...\"]"}) {
    EXPECT(read_grid(text(same)).grid == drawn);
  }
  const board_entry board = read_boards(text("2 3\n1 2 3\n4 0 5\n")).at(0);
  EXPECT(board.rows == 2 && board.cols == 3 && board.tiles == "1234x5");
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  const grid_map grid = muddy_map();
  cheapest(grid);
  fields(grid);
  routers(grid);
  tools(grid);
  views(grid);
  puzzles();
  readers();
}
