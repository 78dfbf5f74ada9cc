// Whole, sliced and weighted A* on eight-way grids, against a heap A* on flat arrays. A weighted
// search may find another path, so its answer is whether it kept its guarantee.

#include <bfspath/bfspath.hpp>
#include <cmath>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "grid_workloads.hpp"
#include "measure.hpp"
#include "peers/heap_astar.hpp"
#include "peers/plain_loop.hpp"

namespace bench {
namespace {

using peers::slot;
constexpr auto rule = bfspath::diagonal::no_corner;

/// Patches of 16x16 cells that cost 1, 2 or 6.
grid_map with_terrain(grid_map grid) {
  std::mt19937_64 dice(1);
  for (int top = 0; top < grid.rows(); top += 16) {
    for (int left = 0; left < grid.cols(); left += 16) {
      const int cost = std::array{1, 1, 2, 6}[dice() % 4];
      for (int at = 0; at < 256; ++at) grid.set_cost({top + at / 16, left + at % 16}, cost);
    }
  }
  return grid;
}

/// The peer's map: a byte a cell, which is 0 for a wall, inside a border.
class padded_planner {
 public:
  explicit padded_planner(const grid_map& grid)
      : stride_(slot(grid.cols() + 2)),
        costs_(stride_ * slot(grid.rows() + 2)),
        search_(costs_.size()) {
    for (cell at; at.row < grid.rows(); ++at.row) {
      for (at.col = 0; at.col < grid.cols(); ++at.col)
        costs_[index(at)] = static_cast<std::uint8_t>(grid.is_open(at) ? grid.cost(at) : 0);
    }
  }

  double route(cell from, cell to, double weight) {
    const auto moves = [this](std::size_t at, auto add) {
      for (const std::size_t next : {at - stride_, at + 1, at + stride_, at - 1}) {
        if (costs_[next] != 0) add(next, costs_[next]);
      }
      for (const std::size_t row : {at - stride_, at + stride_}) {
        for (const std::size_t right : {std::size_t{1}, SIZE_MAX}) {
          if (costs_[row] != 0 && costs_[at + right] != 0 && costs_[row + right] != 0)
            add(row + right, costs_[row + right] * std::numbers::sqrt2);
        }
      }
    };
    const auto heuristic = [=, stride = static_cast<unsigned>(stride_)](std::size_t at) {
      const int rows = std::abs(static_cast<int>(static_cast<unsigned>(at) / stride) - 1 - to.row);
      const int cols = std::abs(static_cast<int>(static_cast<unsigned>(at) % stride) - 1 - to.col);
      return weight * (std::max(rows, cols) + (std::numbers::sqrt2 - 1) * std::min(rows, cols));
    };
    benchmark::DoNotOptimize(search_.route(index(from), index(to), moves, heuristic, false));
    return search_.cost(index(to));
  }

 private:
  [[nodiscard]] std::size_t index(cell at) const {
    return slot(at.row + 1) * stride_ + slot(at.col + 1);
  }

  std::size_t stride_;
  std::vector<std::uint8_t> costs_;
  peers::heap_astar search_;
};

double total_cost(const grid_workload& work, auto route) {
  double total = 0;
  for (const auto& [from, to] : work.queries) total += route(from, to);
  return total;
}

double in_slices(const grid_map& grid, cell from, cell to, bfspath::grid_store& store) {
  auto search = bfspath::make_cheapest_search<double>(from, costed_neighbors(grid, rule), to,
                                                      cost_bound(grid, to, rule), store);
  for (std::size_t states = 5000;; states += 5000) {
    if (const auto found = search.run({.max_states = states})) return found.cost;
  }
}

/// `route(grid, from, to, memory)` gives a path's cost.
void add_contender(const std::string& name, auto input, double weight, auto make_memory,
                   auto route) {
  add(name, [=](State& state) {
    const grid_workload& work = input();
    auto memory = make_memory(work.grid);
    const double least = weight == 1 ? 0 : total_cost(work, [&](cell from, cell to) {
      return solve_cheapest(work.grid, from, to, rule).cost;
    });
    measure_warm(state, [&] {
      const double total =
          total_cost(work, [&](cell from, cell to) { return route(work.grid, from, to, memory); });
      return weight == 1 ? std::round(total) : static_cast<double>(total <= weight * least);
    });
  });
}

void add_map(const std::string& name, auto input) {
  const auto planner = [](const grid_map& grid) { return padded_planner(grid); };
  const auto store = [](const grid_map& grid) { return bfspath::grid_store(grid); };
  const auto guided = [](auto weigh) {
    return [=](const grid_map& grid, cell from, cell to, auto& memory) {
      return bfspath::cheapest_path_guided<double>(from, costed_neighbors(grid, rule), to,
                                                   weigh(cost_bound(grid, to, rule)), memory)
          .cost;
    };
  };
  for (const auto& [suffix, weight] : {std::pair("-astar/plain", 1.0), {"-weighted/plain", 1.5}}) {
    add_contender(name + suffix, input, weight, planner,
                  [by = weight](const grid_map&, cell from, cell to, auto& peer) {
                    return peer.route(from, to, by);
                  });
  }
  add_contender(name + "-astar/solve_cheapest", input, 1, store,
                [](auto& grid, cell from, cell to, auto&) {
                  return solve_cheapest(grid, from, to, rule).cost;
                });
  add_contender(name + "-astar/solve_cheapest-store", input, 1, store,
                [](auto& grid, cell from, cell to, auto& memory) {
                  return solve_cheapest(grid, from, to, rule, memory).cost;
                });
  add_contender(name + "-astar/cheapest_path_guided-store", input, 1, store,
                guided([](auto bound) { return bound; }));
  add_contender(name + "-astar/make_cheapest_search-store", input, 1, store, in_slices);
  add_contender(name + "-weighted/cheapest_path_guided-store", input, 1.5, store,
                guided([](auto bound) { return bfspath::with_weight(bound, 1.5); }));
}

/// A lattice with random costs, whose heuristic is exact or 0 at random.
struct erratic_lattice {
  static constexpr std::size_t side = 447;
  std::vector<double> costs = std::vector<double>(side * side);
  std::vector<double> estimates = costs;

  erratic_lattice() {
    std::mt19937_64 dice(1);
    for (double& cost : costs) cost = static_cast<double>(1 + dice() % 100);
    for (const auto [state, cost] : bfspath::cheapest_tree<double>(last(), std::cref(*this)))
      estimates[state] = dice() % 2 == 0 ? cost : 0;
  }

  [[nodiscard]] static std::size_t last() { return side * side - 1; }
  void operator()(std::size_t from, auto&& visit) const {
    const auto step = [&](std::size_t to) { visit(to, costs[from] + costs[to]); };
    if (from >= side) step(from - side);
    if (from % side < side - 1) step(from + 1);
    if (from + side <= last()) step(from + side);
    if (from % side > 0) step(from - 1);
  }
};

void add_inconsistent() {
  using lattice = erratic_lattice;
  const auto input = lazy([] { return lattice(); });
  add_with_store(
      "inconsistent/plain", input,
      [](const lattice& map) { return peers::heap_astar(map.costs.size()); },
      [](const lattice& map, auto& search) {
        benchmark::DoNotOptimize(search.route(
            0, lattice::last(), std::cref(map), [&](std::size_t at) { return map.estimates[at]; },
            true));
        return search.cost(lattice::last());
      });
  add_with_store(
      "inconsistent/cheapest_path_guided-store", input,
      [](const lattice& map) { return bfspath::dense_store<std::size_t>(map.costs.size()); },
      [](const lattice& map, auto& store) {
        const auto heuristic = [&](std::size_t at) { return map.estimates[at]; };
        return bfspath::cheapest_path_guided<double>(std::size_t{0}, std::cref(map),
                                                     lattice::last(), heuristic, store)
            .cost;
      });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  using namespace bench;
  for (const std::string map : {"Boston_0_1024", "AR0011SR", "16room_000", "maze512-32-0"}) {
    if (data_dir().empty()) break;
    add_map(map, lazy([map] { return random_ends(public_map(map)); }));
    add_map(map + "-terrain", lazy([map] { return random_ends(with_terrain(public_map(map))); }));
  }
  add_inconsistent();
  return run(argc, argv);
}
