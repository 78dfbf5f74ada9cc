// `solve` on the eleven grids, against hand-written searches. Boost.Graph is run in routers.cpp.

#include <string>

#include "grid_workloads.hpp"
#include "measure.hpp"
#include "peers/array_bfs.hpp"
#include "peers/plain_grid.hpp"
#include "race.hpp"

namespace bench {
namespace {

struct plain_loop {
  peers::tile_map map;

  explicit plain_loop(const grid_map& grid) : map(grid) {}
  [[nodiscard]] auto route(cell from, cell to) const { return peers::plain_route(map, from, to); }
};

struct cold_solve {
  const grid_map* grid;

  explicit cold_solve(const grid_map& given) : grid(&given) {}
  [[nodiscard]] auto route(cell from, cell to) const { return solve(*grid, from, to).path; }
};

void race_solve(const std::string& name, const auto& workload) {
  enter<peers::array_bfs<false>>(name + "/array", workload);
  enter<peers::array_bfs<true>>(name + "/array-branch-free", workload);
  enter<plain_loop, warming::none>(name + "/plain", workload);
  enter<warm_solve>(name + "/solve", workload);
  enter<cold_solve>(name + "/solve-cold", workload);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::for_each_grid([](const std::string& name, auto work) { bench::race_solve(name, work); });
  return bench::run(argc, argv);
}
