// The routers on the eleven grids, against Boost.Graph, whose search is four-way.

#include <bfspath/grid.hpp>
#include <string>

#include "grid_workloads.hpp"
#include "measure.hpp"
#include "peers/boost_graph.hpp"
#include "race.hpp"

namespace bench {
namespace {

void race_routers(const std::string& name, const auto& work) {
  enter<peers::boost_graph, warming::none>(name + "/boost", work);
  enter<bfspath::grid_router>(name + "/router", work);
  enter<bfspath::octile_router>(name + "-octile/router", work,
                                [](const auto& answer) { return answer.cost; });
}

void add_variants(const std::string& name, const auto& work) {
  race_routers(name + "-transposed", lazy([work] { return transposed(work()); }));
  race_routers(name + "-mirrored", lazy([work] { return mirrored(work()); }));
  race_routers(name + "-random-ends", lazy([work] { return random_ends(work().grid); }));
}

void add_build(const std::string& name, const auto& work) {
  add(name + "-build/router", work, [](const grid_workload& given) {
    const bfspath::grid_router router(given.grid);
    return router.map().is_open({0, 0});
  });
}

void add_grids() {
  for_each_generated_grid([&](const std::string& name, const auto& work) {
    race_routers(name, work);
    add_variants(name, work);
    add_build(name, work);
  });
  for_each_public_map([](const std::string& name, const auto& work) { race_routers(name, work); });
}

void add_aisles() {
  const auto work = lazy([] { return dead_end_aisles(); });
  enter<warm_solve>("aisles/solve", work);
  enter<bfspath::grid_router>("aisles/router", work);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_grids();
  bench::add_aisles();
  return bench::run(argc, argv);
}
