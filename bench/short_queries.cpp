// A query should cost what it explores, whatever the size of the map.

#include <bfspath/search/traverse.hpp>
#include <cstddef>
#include <memory>
#include <string>

#include "level.hpp"
#include "measure.hpp"

namespace bench {
namespace {

constexpr cell near_start{100, 100};
constexpr cell near_goal{120, 120};

void wall_in(grid_map& grid, cell centre) {
  for (int along = -10; along <= 10; ++along) {
    for (const int across : {-10, 10}) {
      grid.set_wall({centre.row + along, centre.col + across}, true);
      grid.set_wall({centre.row + across, centre.col + along}, true);
    }
  }
}

/// The ground repeats, so that the query meets the same walls at any size.
grid_map repeating_ground(int size, unsigned wall_percent, bool walled_in) {
  const grid_map ground = generator::random(200, 200, 1, wall_percent);
  grid_map grid = generator::paint(
      size, size, [&](int row, int col) { return !ground.is_open({row % 200, col % 200}); });
  if (walled_in) wall_in(grid, near_goal);
  for (const cell end : {near_start, near_goal}) grid.set_wall(end, false);
  return grid;
}

template <class Router>
void add_at_both_sizes(const std::string& name, unsigned wall_percent, bool walled_in) {
  for (const int size : {200, 10'000}) {
    const auto built = lazy(
        [=] { return std::make_unique<Router>(repeating_ground(size, wall_percent, walled_in)); });
    add(name + '/' + std::to_string(size), [built](State& state) {
      Router& router = *built();
      measure_warm(state, [&] { return router.route(near_start, near_goal).path.size(); });
    });
  }
}

void add_router_queries(const std::string& name, unsigned wall_percent, bool walled_in) {
  add_at_both_sizes<bfspath::grid_router>(name, wall_percent, walled_in);
  add_at_both_sizes<bfspath::octile_router>(name + "-octile", wall_percent, walled_in);
}

void add_six_steps() {
  const auto open = lazy([] {
    level world(generated_grid("open"));
    world.start = {500, 500};
    world.goal = {503, 503};
    return world;
  });
  add("six-steps/plain", open, [](const level& world) {
    return peers::plain_route(world.map, world.start, world.goal).size();
  });
  add_both("six-steps/solve", open, store_for, [](const level& world, auto&... store) {
    return solve(world.grid, world.start, world.goal, store...).path.size();
  });
}

cell nth_nearest(const grid_map& grid, cell start, std::size_t rank) {
  for (const auto& [at, depth] : bfs_traverse(start, grid.neighbors())) {
    if (--rank == 0) return at;
  }
  return start;
}

/// The cost of a cell must not jump when a query on a huge map grows a little.
void add_huge_maze() {
  const auto maze = lazy([] { return generator::maze(8001, 8001, 1); });
  for (const std::size_t cells : {55'000U, 70'000U}) {
    add("huge-maze-" + std::to_string(cells) + "/solve-store", [=](State& state) {
      const grid_map& grid = maze();
      const cell start{4000, 4000};
      const cell goal = nth_nearest(grid, start, cells);
      bfspath::grid_store store(grid);
      measure_warm(state, [&] { return solve(grid, start, goal, store).path.size(); });
      state.counters["work"] = static_cast<double>(cells);
    });
  }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_router_queries("short-open", 0, false);
  bench::add_router_queries("short-random20", 20, false);
  bench::add_router_queries("walled-in-open", 0, true);
  bench::add_router_queries("walled-in-random20", 20, true);
  bench::add_six_steps();
  bench::add_huge_maze();
  return bench::run(argc, argv);
}
