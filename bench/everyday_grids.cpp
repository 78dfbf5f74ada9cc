// Everyday calls on a grid, against the plain loop.

#include <bfspath/bfspath.hpp>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>

#include "level.hpp"
#include "measure.hpp"

namespace bench {
namespace {

template <class Moves>
std::size_t plain_cells(const level& world) {
  return peers::plain_route<Moves>(world.map, world.start, world.goal).size();
}

void add_solve() {
  add("four-way/plain", cluttered, plain_cells<peers::four_way>);
  add_both("four-way/solve", cluttered, store_for, [](const level& world, auto&... store) {
    return solve(world.grid, world.start, world.goal, store...).path.size();
  });
  add_both("four-way/solve-view", cluttered, store_for, [](const level& world, auto&... store) {
    const peers::tile_map& map = world.map;
    const bfspath::grid_view view(map.rows, map.cols, [&](cell at) { return map.tile(at) != '#'; });
    return solve(view, world.start, world.goal, store...).path.size();
  });
  add("eight-way/plain", cluttered, plain_cells<peers::eight_way>);
  add_both("eight-way/solve", cluttered, store_for, [](const level& world, auto&... store) {
    return solve(world.grid, world.start, world.goal, bfspath::diagonal::no_corner, store...)
        .path.size();
  });
}

void add_path() {
  add_both("four-way/bfs_path", cluttered, store_for, [](const level& world, auto&... store) {
    return bfs_path(world.start, world.grid.neighbors(), world.goal, store...).path.size();
  });
  add_both("four-way/bfs_path-predicate", cluttered, store_for,
           [](const level& world, auto&... store) {
             const auto is_exit = [&](cell at) { return at == world.goal; };
             return bfs_path(world.start, world.grid.neighbors(), is_exit, store...).path.size();
           });
}

void add_bidirectional() {
  const auto search = [](const level& world, auto&... stores) {
    const auto moves = world.grid.neighbors();
    return bfs_path_bidirectional(world.start, moves, world.goal, moves, stores...).path.size();
  };
  add("four-way/bfs_path_bidirectional", cluttered, search);
  add("four-way/bfs_path_bidirectional-store", [search](State& state) {
    const level& world = cluttered();
    bfspath::grid_store forward(world.grid);
    bfspath::grid_store backward(world.grid);
    measure_warm(state, [&] { return search(world, forward, backward); });
  });
}

/// Small enough for a counter, which is a double, to hold exactly.
std::uint64_t digest(std::size_t length, std::uint64_t count) {
  return length * 1'000'000 + count % 1'000'000;
}

void add_all_paths() {
  add("all-paths/plain", cluttered, [](const level& world) {
    const auto paths =
        plain_count_paths(peers::four_way{world.map}, world.start_index(), world.goal_index());
    return digest(paths.length, paths.count);
  });
  add("all-paths/shortest_paths", cluttered, [](const level& world) {
    const auto paths = shortest_paths(world.start, world.grid.neighbors(), world.goal);
    return digest(paths.length(), paths.count().value_or(peers::too_many));
  });
}

const level& serpentine() {
  static const level made(generated_grid("serpentine"));
  return made;
}

void add_tree() {
  add("serpentine-tree/plain", serpentine, [](const level& world) {
    const auto before = plain_predecessors(peers::four_way{world.map}, world.start_index());
    return before[peers::slot(world.goal_index())];
  });
  add_both("serpentine-tree/bfs_tree", serpentine, store_for,
           [](const level& world, auto&... store) {
             const auto tree = bfs_tree(world.start, world.grid.neighbors(), store...);
             return world.map.index(tree.predecessor(world.goal).value_or(world.start));
           });
}

constexpr char mud = '~';

/// Half of the open tiles are mud, which costs 1 to enter.
level muddy_level() {
  level world = cluttered();
  std::mt19937_64 dice(2);
  for (char& tile : world.map.tiles) {
    if (tile == '.' && dice() % 2 == 0) tile = mud;
  }
  return world;
}

void add_zero_one() {
  const auto muddy = lazy(muddy_level);
  add("mud/plain", muddy, [](const level& world) {
    const auto cost = [&](int to) { return world.map.tiles[peers::slot(to)] == mud ? 1 : 0; };
    auto found =
        plain_path_01(peers::four_way{world.map}, world.start_index(), world.goal_index(), cost);
    benchmark::DoNotOptimize(found);
    return found.cost;
  });
  add_both("mud/bfs_path_01", muddy, store_for, [](const level& world, auto&... store) {
    const auto cost = [&](cell /*from*/, cell to) { return world.map.tile(to) == mud ? 1 : 0; };
    auto found = bfs_path_01(world.start, world.grid.neighbors(), world.goal, cost, store...);
    benchmark::DoNotOptimize(found);
    return found.cost;
  });
}

/// The user writes the moves, on cells.
template <const auto& Steps>
void add_own_moves(const std::string& name, auto input) {
  add(name + "/plain", input, plain_cells<peers::stepping<Steps>>);
  add_both(name + "/bfs_path", input, store_for, [](const level& world, auto&... store) {
    const auto moves = [&](cell at, auto&& visit) {
      for (const cell step : Steps) {
        const cell next(at.row + step.row, at.col + step.col);
        if (world.map.is_open(next)) visit(next);
      }
    };
    return bfs_path(world.start, moves, world.goal, store...).path.size();
  });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_solve();
  bench::add_path();
  bench::add_bidirectional();
  bench::add_all_paths();
  bench::add_tree();
  bench::add_zero_one();
  bench::add_own_moves<peers::straight_steps>("own-moves", bench::cluttered);
  bench::add_own_moves<peers::straight_steps>("own-serpentine", bench::serpentine);
  bench::add_own_moves<peers::hex_steps>("hex", bench::cluttered);
  return bench::run(argc, argv);
}
