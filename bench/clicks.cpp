// `solve_cheapest` on costly and on floating costs, and `solve_nearest`, on a city map.

#include <bfspath/grid.hpp>
#include <cmath>
#include <numbers>
#include <random>

#include "grid_workloads.hpp"
#include "measure.hpp"
#include "peers/dijkstra.hpp"
#include "peers/plain_grid.hpp"

namespace bench {
namespace {

using bfspath::diagonal;
using peers::slot;

/// Walls in the goal of the first query, so that its diagonal neighbours are the nearest cells.
grid_map with_closed_goal(const grid_workload& work) {
  grid_map grid = work.grid;
  const cell to = work.queries[0].second;
  for (const int side_step : {-1, 1}) {
    grid.set_wall({to.row + side_step, to.col}, true);
    grid.set_wall({to.row, to.col + side_step}, true);
  }
  return grid;
}

struct city {
  grid_workload work;
  peers::tile_map map{work.grid};
  grid_map costly = work.grid;
  grid_map closed = with_closed_goal(work);
  peers::tile_map closed_map{closed};
  std::vector<double> costs;  ///< From 1 to 3.

  explicit city(grid_workload given) : work(std::move(given)) {
    std::mt19937_64 dice(1);
    for (int at = 0; at < std::ssize(map.tiles); ++at) {
      costly.set_cost({at / map.cols, at % map.cols}, 50);
      costs.push_back(1 + static_cast<double>(dice() % 2000) / 1000);
    }
  }
};

template <class CostOf>
struct priced_moves {
  const peers::tile_map& map;
  CostOf cost_of;

  [[nodiscard]] std::size_t size() const { return map.tiles.size(); }
  void operator()(int from, auto&& visit) const {
    peers::eight_way{map}(from, [&](int to) {
      const int apart = std::abs(to - from);
      visit(to, cost_of(to) * (apart == 1 || apart == map.cols ? 1 : std::numbers::sqrt2));
    });
  }
};

/// Coarse enough that rounding cannot make two right answers differ.
double digest(double cost) { return std::round(cost * 8); }

double total(const city& town, auto cost_between) {
  double sum = 0;
  for (const auto& [from, to] : town.work.queries) sum += cost_between(from, to);
  return digest(sum);
}

bfspath::grid_store new_store(const city& town) { return bfspath::grid_store(town.work.grid); }

void add_costly(const std::string& name, auto input) {
  for (const int price : {1, 50}) {
    add(name + "-costly/" + std::to_string(price), input, [price](const city& town) {
      const grid_map& grid = price == 1 ? town.work.grid : town.costly;
      return total(town, [&](cell from, cell to) {
        return solve_cheapest(grid, from, to, diagonal::no_corner).cost / price;
      });
    });
  }
}

void add_nearest(const std::string& name, auto input) {
  add(name + "-nearest/plain", input, [](const city& town) {
    const peers::tile_map& map = town.closed_map;
    const auto [from, to] = town.work.queries[0];
    const auto one = [](int /*at*/) { return 1.0; };
    const auto costs = peers::plain_costs<double>(priced_moves<decltype(one)>{map, one},
                                                  map.index(from), peers::none, peers::no_bound)
                           .first;
    std::pair best(std::numeric_limits<int>::max(), 0.0);
    for (int at = 0; at < std::ssize(costs); ++at) {
      if (costs[slot(at)] == std::numeric_limits<double>::max()) continue;
      const cell apart(at / map.cols - to.row, at % map.cols - to.col);
      best = std::min(best, {apart.row * apart.row + apart.col * apart.col, costs[slot(at)]});
    }
    return digest(best.second);
  });
  add_both(name + "-nearest/solve_nearest", input, new_store, [](const city& town, auto&... store) {
    const auto [from, to] = town.work.queries[0];
    return digest(solve_nearest(town.closed, from, to, diagonal::no_corner, store...).cost);
  });
}

void add_floating(const std::string& name, auto input) {
  add(name + "-floating-pairs/plain", input, [](const city& town) {
    const peers::tile_map& map = town.map;
    const auto cost = [&](int at) { return town.costs[slot(at)]; };
    return total(town, [&](cell from, cell to) {
      const auto bound = [&](int at) {
        const auto [shorter, longer] =
            std::minmax({std::abs(at / map.cols - to.row), std::abs(at % map.cols - to.col)});
        return longer + (std::numbers::sqrt2 - 1) * shorter;
      };
      return peers::plain_dijkstra<double>(priced_moves<decltype(cost)>{map, cost}, map.index(from),
                                           map.index(to), bound)
          .cost;
    });
  });
  add_both(name + "-floating-pairs/solve_cheapest", input, new_store,
           [](const city& town, auto&... store) {
             const peers::tile_map& map = town.map;
             const bfspath::grid_view view(
                 map.rows, map.cols, [&](cell at) { return map.tile(at) != '#'; },
                 [&](cell at) { return town.costs[slot(map.index(at))]; });
             const bfspath::grid_moves moves{.diagonals = diagonal::no_corner, .least_cost = 1};
             return total(town, [&](cell from, cell to) {
               return solve_cheapest(view, from, to, moves, store...).cost;
             });
           });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::for_each_public_map([](const std::string& name, auto workload) {
    if (name != "Boston_0_1024") return;
    const auto input = bench::lazy([workload] { return bench::city(workload()); });
    bench::add_costly(name, input);
    bench::add_nearest(name, input);
    bench::add_floating(name, input);
  });
  return bench::run(argc, argv);
}
