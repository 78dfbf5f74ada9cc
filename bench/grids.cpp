// `solve` and `grid_router` on the eleven grids, against Boost.Graph and hand-written searches.

#include <cstddef>
#include <string>
#include <type_traits>

#include "grid_workloads.hpp"
#include "measure.hpp"
#include "peers/array_bfs.hpp"
#include "peers/boost_graph.hpp"
#include "peers/plain_grid.hpp"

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

class warm_solve {
 public:
  explicit warm_solve(const grid_map& grid) : grid_(&grid), store_(grid) {}
  auto route(cell from, cell to) { return solve(*grid_, from, to, store_).path; }

 private:
  const grid_map* grid_;
  bfspath::grid_store store_;
};

class warm_router {
 public:
  explicit warm_router(const grid_map& grid) : router_(grid) {}
  auto route(cell from, cell to) { return router_.route(from, to).path; }

 private:
  bfspath::grid_router router_;
};

/// A spare run of the slowest peers is long, and leaves them no warmer.
template <class Contender>
constexpr bool needs_warming =
    !std::is_same_v<Contender, peers::boost_graph> && !std::is_same_v<Contender, plain_loop>;

template <class Contender>
void enter(const std::string& name, const auto& workload) {
  add(name, [workload](State& state) {
    const grid_workload& work = workload();
    Contender solver(work.grid);
    const auto route_all = [&] {
      std::size_t cells = 0;
      for (const auto& [from, to] : work.queries) cells += solver.route(from, to).size();
      return cells;
    };
    if constexpr (needs_warming<Contender>) route_all();
    measure(state, route_all);
  });
}

void race_router(const std::string& name, const auto& workload) {
  enter<peers::boost_graph>(name + "/boost", workload);
  enter<warm_router>(name + "/router", workload);
}

void race_solve(const std::string& name, const auto& workload) {
  enter<peers::array_bfs<false>>(name + "/array", workload);
  enter<peers::array_bfs<true>>(name + "/array-branch-free", workload);
  enter<plain_loop>(name + "/plain", workload);
  enter<warm_solve>(name + "/solve", workload);
  enter<cold_solve>(name + "/solve-cold", workload);
}

void add_generated_grid(const std::string& name) {
  const auto work = lazy([name] { return corner_to_corner(generated_grid(name)); });
  race_router(name, work);
  race_solve(name, work);
  race_router(name + "-transposed", lazy([work] { return transposed(work()); }));
  race_router(name + "-mirrored", lazy([work] { return mirrored(work()); }));
  race_router(name + "-random-ends", lazy([work] { return random_ends(work().grid); }));
  add(name + "-build/router", work, [](const grid_workload& given) {
    return bfspath::grid_router(given.grid).map().is_open({0, 0});
  });
}

void add_aisles() {
  const auto work = lazy([] { return dead_end_aisles(); });
  enter<warm_solve>("aisles/solve", work);
  enter<warm_router>("aisles/router", work);
}

void add_public_map(const std::string& name) {
  if (data_dir().empty()) return;
  const auto work = lazy([name] { return random_ends(public_map(name)); });
  race_router(name, work);
  race_solve(name, work);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  for (const char* name : {"open", "random20", "random30", "random38", "maze", "serpentine"}) {
    bench::add_generated_grid(name);
  }
  for (const char* name :
       {"Boston_0_1024", "brc202d", "16room_000", "maze512-32-0", "maze512-1-0"}) {
    bench::add_public_map(name);
  }
  bench::add_aisles();
  return bench::run(argc, argv);
}
