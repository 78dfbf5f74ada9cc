// Weighted A*, against a heap A* that never reopens. Their paths
// may differ, so each reports its cost over the least, and the states that it expands in a query.

#include <bfspath/bfspath.hpp>
#include <cmath>
#include <numbers>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

#include "level.hpp"
#include "measure.hpp"

namespace bench {
namespace {

using peers::slot;

struct effort {
  double cost;
  std::size_t expanded;
};

double octile(cell a, cell b) {
  const int rows = std::abs(a.row - b.row);
  const int cols = std::abs(a.col - b.col);
  return std::max(rows, cols) + (std::numbers::sqrt2 - 1) * std::min(rows, cols);
}

auto moves_on(const grid_map& grid) {
  return with_cost(grid.neighbors(bfspath::diagonal::no_corner), [](cell from, cell to) {
    return from.row != to.row && from.col != to.col ? std::numbers::sqrt2 : 1;
  });
}

effort by_heap(const grid_map& grid, cell from, cell to, double weight) {
  const auto index = [&](cell at) { return slot(at.row * grid.cols() + at.col); };
  std::vector<double> costs(slot(grid.rows() * grid.cols()), HUGE_VAL);
  std::vector<char> closed(costs.size());
  std::priority_queue<std::tuple<double, double, cell>> queue;
  std::size_t expanded = 0;
  costs[index(from)] = 0;
  for (queue.emplace(0, 0, from); std::get<2>(queue.top()) != to;) {
    const cell at = std::get<2>(queue.top());
    queue.pop();
    if (std::exchange(closed[index(at)], 1) != 0) continue;
    ++expanded;
    moves_on(grid)(at, [&](cell next, double step, char /*label*/) {
      const double cost = costs[index(at)] + step;
      if (closed[index(next)] != 0 || cost >= costs[index(next)]) return;
      costs[index(next)] = cost;
      queue.emplace(-cost - weight * octile(next, to), cost, next);
    });
  }
  return {costs[index(to)], expanded};
}

effort by_library(const grid_map& grid, cell from, cell to, double weight) {
  const auto bound = bfspath::with_weight([=](cell at) { return octile(at, to); }, weight);
  const auto found = bfspath::cheapest_path_guided<double>(from, moves_on(grid), to, bound);
  return {found.cost, found.stats.expanded};
}

void add_search(const std::string& name, auto input, double weight, auto search) {
  add(name, [=](State& state) {
    const grid_workload& work = input();
    bfspath::octile_router router(work.grid);
    double least = 0;
    for (const auto& [from, to] : work.queries) least += router.route(from, to).cost;
    effort total{};
    measure(state, [&] {
      total = {};
      for (const auto& [from, to] : work.queries) {
        const effort one = search(work.grid, from, to, weight);
        total = {total.cost + one.cost, total.expanded + one.expanded};
      }
      return total.cost >= least * (1 - 1e-9) && total.cost <= least * weight;
    });
    state.counters["cost"] = total.cost / least;
    state.counters["expanded"] =
        static_cast<double>(total.expanded) / static_cast<double>(work.queries.size());
  });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::for_each_public_map([](const std::string& map, const auto& input) {
    if (map != "16room_000" && map != "Boston_0_1024") return;
    for (const std::string weight : {"1.001", "1.5", "3"}) {
      const std::string name = map + "-times-" + weight;
      bench::add_search(name + "/plain", input, std::stod(weight), bench::by_heap);
      bench::add_search(name + "/cheapest_path_guided", input, std::stod(weight),
                        bench::by_library);
    }
  });
  return bench::run(argc, argv);
}
