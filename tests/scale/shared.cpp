// What may be used from many threads at once.

#include <array>
#include <bfspath/bfspath.hpp>
#include <thread>
#include <vector>

#include "grid_generator.hpp"
#include "support/catch.hpp"

using namespace bfspath;

TEST_CASE("one const grid, tree and puzzle serve many threads") {
  const grid_map maze = generator::maze(151, 151, 1);
  const auto tree = bfs_tree(cell{0, 0}, maze.neighbors());
  const sliding_puzzle puzzle(3, 3);
  const detail::shared_once<std::size_t> first;
  std::array<bool, 6> agreed{};
  std::array<const std::size_t*, 6> kept{};
  std::vector<std::thread> threads;
  threads.reserve(agreed.size());
  for (std::size_t number = 0; number < agreed.size(); ++number) {
    threads.emplace_back([&, number] {
      const cell to(150, 30 * number);
      kept[number] = first.offer(std::make_shared<std::size_t>(number));
      agreed[number] = solve(maze, {0, 0}, to).path == tree.path_to(to).path &&
                       grid_router(maze).route({0, 0}, to).length() == tree.distance(to) &&
                       solve(puzzle, "23415x768").length() == 19;
    });
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(std::ranges::count(agreed, true) == 6);
  CHECK(std::ranges::count(kept, first.get()) == 6);
}
