// The public searches that the everyday calls leave out, against the plain loop.

#include <bfspath/bfspath.hpp>
#include <bfspath/scale/parallel.hpp>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

#include "graphs.hpp"
#include "level.hpp"
#include "measure.hpp"

namespace bench {
namespace {

std::size_t total_depth(const std::vector<std::size_t>& sizes) {
  std::size_t total = 0;
  for (std::size_t depth = 0; depth < sizes.size(); ++depth) total += depth * sizes[depth];
  return total;
}

void add_distance() {
  add("distance/plain", cluttered, [](const level& world) {
    const int goal = world.goal_index();
    return plain_distances(peers::four_way{world.map}, world.start_index(),
                           goal)[peers::slot(goal)];
  });
  add_both("distance/bfs_distance", cluttered, store_for, [](const level& world, auto&... store) {
    return bfs_distance(world.start, world.grid.neighbors(), world.goal, store...).length();
  });
}

void add_guided() {
  constexpr auto steps_left = [](const level& world, cell at) {
    return std::abs(world.goal.row - at.row) + std::abs(world.goal.col - at.col);
  };
  add("guided/plain", cluttered, [=](const level& world) {
    const auto bound = [&](int at) {
      return steps_left(world, {at / world.map.cols, at % world.map.cols});
    };
    return plain_a_star(peers::four_way{world.map}, world.start_index(), world.goal_index(), bound)
        .size();
  });
  add_both("guided/bfs_path_guided", cluttered, store_for, [=](const level& world, auto&... store) {
    const auto bound = [&](cell at) { return steps_left(world, at); };
    return bfs_path_guided(world.start, world.grid.neighbors(), world.goal, bound, store...)
        .path.size();
  });
}

void add_resumable() {
  add("resumable/plain", cluttered, [](const level& world) {
    return peers::plain_route(world.map, world.start, world.goal).size();
  });
  add_both("resumable/bfs_search", cluttered, store_for, [](const level& world, auto&... store) {
    bfspath::bfs_search search(world.start, world.grid.neighbors(), world.goal, store...);
    return search.run().path.size();
  });
}

void add_traversal() {
  add("traversal/plain", cluttered, [](const level& world) {
    std::size_t total = 0;
    plain_distances(peers::four_way{world.map}, world.start_index(), peers::none,
                    [&](std::size_t depth) { total += depth; });
    return total;
  });
  add_both("traversal/bfs_traverse", cluttered, store_for, [](const level& world, auto&... store) {
    std::size_t total = 0;
    for (const auto& [at, depth] : bfs_traverse(world.start, world.grid.neighbors(), store...)) {
      total += depth;
    }
    return total;
  });
}

/// Its layers have the thousands of states that threads need.
const voxel_world& cube() {
  static const voxel_world made(100);
  return made;
}

void add_layers() {
  add("cube-layers/plain", cube,
      [](const voxel_world& world) { return total_depth(peers::plain_layer_sizes(world, 0)); });
  add_both("cube-layers/bfs_layer_sizes", cube, dense_store_for,
           [](const voxel_world& world, auto&... store) {
             return total_depth(bfspath::bfs_layer_sizes(0, std::ref(world), store...).sizes);
           });
  add("cube-layers/parallel-bfs_layer_sizes", cube, [](const voxel_world& world) {
    return total_depth(bfspath::parallel::bfs_layer_sizes(2, 0, std::ref(world)).sizes);
  })->UseRealTime();
}

void add_parallel_path() {
  add("cube-path/plain", cube,
      [](const voxel_world& world) { return peers::plain_path(world, 0, world.last()).size(); });
  add("cube-path/parallel-bfs_path", cube, [](const voxel_world& world) {
    return bfspath::parallel::bfs_path(2, 0, std::ref(world), world.last()).path.size();
  })->UseRealTime();
}

void add_table() {
  constexpr auto index_of = [](int voxel) { return static_cast<std::size_t>(voxel); };
  constexpr auto state_of = [](std::size_t index) { return static_cast<int>(index); };
  add("cube-table/plain", cube,
      [](const voxel_world& world) { return peers::plain_distances(world, 0).back(); });
  add("cube-table/make_distance_table", cube, [=](const voxel_world& world) {
    return bfspath::make_distance_table(0, std::ref(world), world.size(), index_of, state_of)
        .distance(world.last());
  });
  add("cube-table/parallel-make_distance_table", cube, [=](const voxel_world& world) {
    return bfspath::parallel::make_distance_table(2, 0, std::ref(world), world.size(), index_of,
                                                  state_of)
        .distance(world.last());
  })->UseRealTime();
  add("cube-table/load_distance_table", [=](State& state) {
    const voxel_world& world = cube();
    std::stringstream file;
    bfspath::make_distance_table(0, std::ref(world), world.size(), index_of, state_of).save(file);
    measure(state, [&] {
      return bfspath::load_distance_table(file.seekg(0), std::ref(world), world.size(), index_of,
                                          state_of)
          .distance(world.last());
    });
  });
}

/// A square's layers are diagonals, with each state far from the next in the table.
void add_square_table(const std::string& workload, std::size_t side) {
  add(workload + "/make_distance_table", [=](State& state) {
    const std::size_t cells = side * side;
    const auto steps = [=](std::size_t at, auto&& step) {
      if (at >= side) step(at - side);
      if (at % side > 0) step(at - 1);
      if (at % side + 1 < side) step(at + 1);
      if (at + side < cells) step(at + side);
    };
    measure(state, [&] {
      const std::identity same;
      return bfspath::make_distance_table(std::size_t{0}, steps, cells, same, same).sizes.size();
    });
    state.counters["work"] = static_cast<double>(cells);
  });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_distance();
  bench::add_guided();
  bench::add_resumable();
  bench::add_traversal();
  bench::add_layers();
  bench::add_parallel_path();
  bench::add_table();
  bench::add_square_table("square-table-1e6", 1000);
  bench::add_square_table("square-table-1e7", 3162);
  return bench::run(argc, argv);
}
