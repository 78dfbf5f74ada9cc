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
void race_solve(const std::string& name, const Workload& workload, double array_target) {
  enter<peers::boost_graph>(name, "boost", workload);
  enter<peers::array_bfs<false>>(name, "array", workload);
  enter<peers::array_bfs<true>>(name, "array-branch-free", workload);
  enter<warm_solve>(name, "solve", workload);
  compare(name + "/solve", name + "/boost");
  compare(name + "/solve", name + "/array", array_target);
  compare(name + "/solve", name + "/array-branch-free", array_target);
}

}  // namespace

void add_grid_benchmarks() {
  for (const std::string name :
       {"open", "random20", "random30", "random38", "maze", "serpentine"}) {
    race_solve(name, lazy([name] { return corner_to_corner(generated_grid(name)); }), 1 / 1.2);
  }
}

}  // namespace bench
