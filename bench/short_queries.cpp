// A query should cost what it explores, whatever the size of the map.

#include <memory>
#include <string>

#include "grid_workloads.hpp"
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

void add_router_queries(const std::string& name, unsigned wall_percent, bool walled_in) {
  for (const int size : {200, 10'000}) {
    const auto built = lazy([=] {
      return std::make_unique<bfspath::grid_router>(
          repeating_ground(size, wall_percent, walled_in));
    });
    add(name + '/' + std::to_string(size), [built](State& state) {
      bfspath::grid_router& router = *built();
      measure_warm(state, [&] { return router.route(near_start, near_goal).path.size(); });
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
  return bench::run(argc, argv);
}
