// A user's own struct, with both sides built at -O0.

#include <bfspath/search/path.hpp>

#include "level.hpp"
#include "measure.hpp"

namespace {

struct place {
  int row, col;
};

}  // namespace

int main(int argc, char** argv) {
  using bench::level;
  bench::add("debug/plain", bench::cluttered, [](const level& world) {
    return peers::plain_route(world.map, world.start, world.goal).size();
  });
  bench::add("debug/bfs_path", bench::cluttered, [](const level& world) {
    const auto moves = [&](place at, auto&& add) {
      for (const peers::cell step : peers::straight_steps) {
        const peers::cell next(at.row + step.row, at.col + step.col);
        if (world.map.is_open(next)) add(place{next.row, next.col});
      }
    };
    return bfspath::bfs_path(place{0, 0}, moves, {world.goal.row, world.goal.col}).path.size();
  });
  return bench::run(argc, argv);
}
