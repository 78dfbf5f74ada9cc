#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "grid_workloads.hpp"
#include "harness.hpp"
#include "peers/array_bfs.hpp"
#include "peers/boost_graph.hpp"

namespace bench {
namespace {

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

template <class Contender, class Workload>
void enter(const std::string& name, const std::string& contender, const Workload& workload) {
  add(name, contender, [workload]() -> job {
    return [&work = workload(), solver = std::make_shared<Contender>(workload().grid)] {
      std::size_t cells = 0;
      for (const auto& [from, to] : work.queries) cells += solver->route(from, to).size();
      return cells;
    };
  });
}

template <class Workload>
void race_router(const std::string& name, const Workload& workload, double target) {
  enter<peers::boost_graph>(name, "boost", workload);
  enter<warm_router>(name, "router", workload);
  compare(name + "/router", name + "/boost", target);
}

template <class Workload>
void race_solve(const std::string& name, const Workload& workload, double array_target) {
  enter<peers::array_bfs<false>>(name, "array", workload);
  enter<peers::array_bfs<true>>(name, "array-branch-free", workload);
  enter<warm_solve>(name, "solve", workload);
  compare(name + "/solve", name + "/boost", 1);
  compare(name + "/solve", name + "/array", array_target);
  compare(name + "/solve", name + "/array-branch-free", array_target);
}

template <class Workload>
void time_router_build(const std::string& name, const Workload& workload) {
  add(name + "-build", "router", [workload]() -> job {
    return [&grid = workload().grid] { return bfspath::grid_router(grid).map().is_open({0, 0}); };
  });
  compare(name + "-build/router", name + "/solve");
}

/// Short queries, and goals that are walled in, should cost the same on a map of any size.
void add_local_queries(const std::string& name, unsigned wall_percent, bool walled_in) {
  for (const int size : {200, 10'000}) {
    add(name, std::to_string(size), [=]() -> job {
      const auto router = std::make_shared<bfspath::grid_router>(generator::paint(
          size, size, [ground = generator::random(200, 200, 1, wall_percent)](int row, int col) {
            return !ground.is_open({row % 200, col % 200});
          }));
      for (int step = 0; walled_in && step <= 20; ++step) {
        for (const cell at :
             {cell{110, 110 + step}, {130, 110 + step}, {110 + step, 110}, {110 + step, 130}}) {
          router->set_wall(at, true);
        }
      }
      for (const cell end : {cell{100, 100}, {120, 120}}) router->set_wall(end, false);
      return [router] { return router->route({100, 100}, {120, 120}).path.size(); };
    });
  }
  compare(name + "/10000", name + "/200");
}

struct target {
  const char* grid;
  double times_boost;
};

}  // namespace

void add_grid_benchmarks() {
  for (const target aim : {target{"open", 600},
                           {"random20", 80},
                           {"random30", 70},
                           {"random38", 5},
                           {"maze", 4},
                           {"serpentine", 8}}) {
    const std::string name = aim.grid;
    const auto work = lazy([name] { return corner_to_corner(generated_grid(name)); });
    race_router(name, work, aim.times_boost);
    race_router(name + "-transposed", lazy([work] { return transposed(work()); }), aim.times_boost);
    race_router(name + "-mirrored", lazy([work] { return mirrored(work()); }), aim.times_boost);
    race_router(name + "-random-ends", lazy([work] { return random_ends(work().grid); }), 0);
    race_solve(name, work, 1 / 1.2);
    time_router_build(name, work);
  }
  add_local_queries("short-open", 0, false);
  add_local_queries("short-random20", 20, false);
  add_local_queries("walled-in-open", 0, true);
  add_local_queries("walled-in-random20", 20, true);
  if (std::string_view(DATA_DIR).empty()) return;
  for (const target aim : {target{"Boston_0_1024", 90},
                           {"brc202d", 20},
                           {"16room_000", 65},
                           {"maze512-32-0", 230},
                           {"maze512-1-0", 4}}) {
    const auto work = lazy([aim] { return random_ends(public_map(aim.grid)); });
    race_router(aim.grid, work, aim.times_boost);
    race_solve(aim.grid, work, 0);
  }
}

}  // namespace bench
