// Everyday calls on states that are numbers, against the plain loop.

#include <bfspath/bfspath.hpp>
#include <cstddef>
#include <functional>
#include <vector>

#include "graphs.hpp"
#include "inputs.hpp"
#include "measure.hpp"

namespace bench {
namespace {

void add_voxels() {
  const auto voxels = lazy([] { return voxel_world(200); });
  add("voxels/plain", voxels,
      [](const voxel_world& world) { return peers::plain_path(world, 0, world.last()).size(); });
  add_both("voxels/bfs_path", voxels, dense_store_for,
           [](const voxel_world& world, auto&... store) {
             return bfspath::bfs_path(0, std::ref(world), world.last(), store...).path.size();
           });
}

void add_lists() {
  const auto lists = lazy([] { return adjacency_lists(1'000'000, 8); });
  add("lists/plain", lists, [](const adjacency_lists& graph) {
    return peers::trace(peers::plain_predecessors(graph, 0), graph.last()).size();
  });
  add_both("lists/bfs_tree", lists, dense_store_for,
           [](const adjacency_lists& graph, auto&... store) {
             const auto out = [&](int from) -> const std::vector<int>& {
               return graph.lists[peers::slot(from)];
             };
             return bfspath::bfs_tree(0, out, store...).path_to(graph.last()).path.size();
           });
}

std::size_t total_over_all_pairs(auto path) {
  std::size_t squares = 0;
  for (int from = 0; from < 64; ++from) {
    for (int to = 0; to < 64; ++to) squares += path(from, to).size();
  }
  return squares;
}

void add_knight() {
  const auto board = [] { return knight_moves(); };
  add("knight/plain", board, [](knight_moves moves) {
    return total_over_all_pairs(
        [&](int from, int to) { return peers::plain_path(moves, from, to); });
  });
  add_both("knight/bfs_path", board, dense_store_for, [](knight_moves moves, auto&... store) {
    return total_over_all_pairs(
        [&](int from, int to) { return bfspath::bfs_path(from, moves, to, store...).path; });
  });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_voxels();
  bench::add_lists();
  bench::add_knight();
  return bench::run(argc, argv);
}
