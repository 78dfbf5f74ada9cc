// Fields, regions and `solve_cheapest` on the eleven grids, against the plain loop.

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
using bfspath::grid_moves;
using peers::slot;

/// A grid as the user holds it and as we do, plain and with costs from 1 to 9.
struct terrain {
  grid_workload work;
  peers::tile_map map{work.grid};
  std::vector<std::uint8_t> costs;
  grid_map muddy = work.grid;

  explicit terrain(grid_workload given) : work(std::move(given)) {
    std::mt19937_64 dice(1);
    for (int at = 0; at < std::ssize(map.tiles); ++at) {
      muddy.set_cost({at / map.cols, at % map.cols}, costs.emplace_back(1 + dice() % 9));
    }
  }

  [[nodiscard]] cell source() const { return work.queries[0].first; }
  [[nodiscard]] cell probe() const { return work.queries[0].second; }
};

struct muddy_moves {
  const terrain& ground;

  [[nodiscard]] std::size_t size() const { return ground.costs.size(); }
  void operator()(int from, auto&& visit) const {
    peers::four_way{ground.map}(from, [&](int to) { visit(to, ground.costs[slot(to)]); });
  }
};

double floating_cost(int mud) { return std::numbers::inv_pi * mud; }

struct floating_moves {
  muddy_moves whole;

  [[nodiscard]] std::size_t size() const { return whole.size(); }
  void operator()(int from, auto&& visit) const {
    whole(from, [&](int to, int mud) { visit(to, floating_cost(mud)); });
  }
};

struct octile_moves {
  const peers::tile_map& map;

  [[nodiscard]] std::size_t size() const { return map.tiles.size(); }
  void operator()(int from, auto&& visit) const {
    peers::eight_way{map}(from, [&](int to) {
      const int apart = std::abs(to - from);
      visit(to, apart == 1 || apart == map.cols ? 1 : std::numbers::sqrt2);
    });
  }
};

/// Coarse enough that rounding cannot make two right answers differ.
double digest(double cost) { return std::round(cost * 8); }

/// `plain(ground, source)` gives the cost of every cell.
void add_field(const std::string& name, auto input, grid_moves moves, bool muddy, auto plain) {
  add(name + "/plain", input, [plain](const terrain& ground) {
    return digest(
        plain(ground, ground.map.index(ground.source()))[slot(ground.map.index(ground.probe()))]);
  });
  const auto new_field = [](const terrain& /*ground*/) { return bfspath::grid_field(); };
  const auto fill = [moves](const terrain& ground, const auto& grid, bfspath::grid_field& field) {
    field.fill_from(grid, ground.source(), moves);
    return digest(field.cost(ground.probe()));
  };
  add_with_store(name + "/field", input, new_field, [=](const terrain& ground, auto& field) {
    return fill(ground, muddy ? ground.muddy : ground.work.grid, field);
  });
  add_with_store(name + "/field-view", input, new_field, [=](const terrain& ground, auto& field) {
    const peers::tile_map& map = ground.map;
    const auto is_open = [&](cell at) { return map.tile(at) != '#'; };
    const auto cost = [&](cell at) { return ground.costs[slot(map.index(at))]; };
    return muddy ? fill(ground, bfspath::grid_view(map.rows, map.cols, is_open, cost), field)
                 : fill(ground, bfspath::grid_view(map.rows, map.cols, is_open), field);
  });
}

void add_fields(const std::string& name, auto input) {
  add_field(name + "-four", input, {}, false, [](const terrain& ground, int from) {
    return peers::plain_distances(peers::four_way{ground.map}, from);
  });
  add_field(name + "-eight", input, {diagonal::no_corner, 1}, false,
            [](const terrain& ground, int from) {
              return peers::plain_distances(peers::eight_way{ground.map}, from);
            });
  add_field(name + "-mud", input, {}, true, [](const terrain& ground, int from) {
    return peers::plain_costs<int>(muddy_moves{ground}, from, peers::none, peers::no_bound).first;
  });
  add_field(name + "-sqrt2", input, {diagonal::no_corner}, false,
            [](const terrain& ground, int from) {
              return peers::plain_costs<double>(octile_moves{ground.map}, from, peers::none,
                                                peers::no_bound)
                  .first;
            });
}

/// A four-way fill of a field that has held costs.
void add_used_field(const std::string& name, auto input) {
  const auto used_field = [](const terrain& ground) {
    bfspath::grid_field field;
    field.fill_from(ground.muddy, ground.source(), diagonal::no_corner);
    return field;
  };
  add_with_store(name + "-four/field-used", input, used_field,
                 [](const terrain& ground, auto& field) {
                   field.fill_from(ground.work.grid, ground.source());
                   return digest(field.cost(ground.probe()));
                 });
}

void add_floating_field(const std::string& name, auto input) {
  add(name + "-floating/plain", input, [](const terrain& ground) {
    const auto costs =
        peers::plain_costs<double>(floating_moves{{ground}}, ground.map.index(ground.source()),
                                   peers::none, peers::no_bound)
            .first;
    return digest(costs[slot(ground.map.index(ground.probe()))]);
  });
  const auto new_field = [](const terrain& /*ground*/) { return bfspath::grid_field(); };
  add_with_store(
      name + "-floating/field", input, new_field, [](const terrain& ground, auto& field) {
        const peers::tile_map& map = ground.map;
        const auto is_open = [&](cell at) { return map.tile(at) != '#'; };
        const auto cost = [&](cell at) { return floating_cost(ground.costs[slot(map.index(at))]); };
        field.fill_from(bfspath::grid_view(map.rows, map.cols, is_open, cost), ground.source());
        return digest(field.cost(ground.probe()));
      });
}

int plain_region_count(const peers::tile_map& map) {
  std::vector<int> regions(map.tiles.size(), peers::none);
  std::queue<int> queue;
  int count = 0;
  const auto enter = [&](int at) {
    if (regions[slot(at)] != peers::none) return;
    regions[slot(at)] = count;
    queue.push(at);
  };
  for (int first = 0; first < std::ssize(regions); ++first) {
    if (map.tiles[slot(first)] == '#' || regions[slot(first)] != peers::none) continue;
    for (enter(first); !queue.empty(); queue.pop()) peers::four_way{map}(queue.front(), enter);
    ++count;
  }
  return count;
}

void add_regions(const std::string& name, auto input) {
  add(name + "-regions/plain", input,
      [](const terrain& ground) { return plain_region_count(ground.map); });
  add(name + "-regions/regions", input,
      [](const terrain& ground) { return bfspath::grid_regions(ground.work.grid).count(); });
}

void add_cheapest(const std::string& name, auto input) {
  const auto total = [](const terrain& ground, auto cost_between) {
    double sum = 0;
    for (const auto& [from, to] : ground.work.queries) sum += cost_between(from, to);
    return digest(sum);
  };
  add(name + "-cheapest/plain", input, [=](const terrain& ground) {
    const peers::tile_map& map = ground.map;
    return total(ground, [&](cell from, cell to) {
      const auto bound = [&](int at) {
        const auto [shorter, longer] =
            std::minmax({std::abs(at / map.cols - to.row), std::abs(at % map.cols - to.col)});
        return longer + (std::numbers::sqrt2 - 1) * shorter;
      };
      return peers::plain_dijkstra<double>(octile_moves{map}, map.index(from), map.index(to), bound)
          .cost;
    });
  });
  add_both(
      name + "-cheapest/solve_cheapest", input,
      [](const terrain& ground) { return bfspath::grid_store(ground.work.grid); },
      [=](const terrain& ground, auto&... store) {
        return total(ground, [&](cell from, cell to) {
          return solve_cheapest(ground.work.grid, from, to, diagonal::no_corner, store...).cost;
        });
      });
}

/// These should take as long whatever the size of the robot or the unit.
void add_clearance() {
  const auto input = lazy([] { return generator::random(side, side, 1, 1); });
  for (const int size : {2, 200}) {
    add("inflate/" + std::to_string(size), input,
        [size](const grid_map& grid) { return inflate_walls(grid, size).rows(); });
    add("fit/" + std::to_string(size), input,
        [size](const grid_map& grid) { return fit_unit(grid, size).rows(); });
  }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::for_each_grid([](const std::string& name, auto workload) {
    const auto input = bench::lazy([workload] { return bench::terrain(workload()); });
    bench::add_fields(name, input);
    if (name == "maze512-32-0") bench::add_used_field(name, input);
    bench::add_floating_field(name, input);
    bench::add_regions(name, input);
    bench::add_cheapest(name, input);
  });
  bench::add_clearance();
  return bench::run(argc, argv);
}
