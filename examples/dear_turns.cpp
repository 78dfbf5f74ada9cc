// Moves that cost different amounts: a maze in which a step costs 1 and a turn 1,000. It prints the
// least cost, and marks the cells that lie on any best path.

#include <array>
#include <bfspath/bfspath.hpp>
#include <iostream>
#include <string>

constexpr std::size_t width = 12;
constexpr std::array<std::size_t, 4> ahead{1, width, 0 - std::size_t{1}, 0 - width};

struct walker {
  std::size_t place;
  std::size_t heading;
};

int main() {
  std::string maze =
      "###########\n"
      "#........E#\n"
      "#.#...###.#\n"
      "#.###.#...#\n"
      "#.....#.#.#\n"
      "#.#.#.#.#.#\n"
      "#S....#...#\n"
      "###########\n";
  const auto moves = [&](walker now, auto&& add) {
    const std::size_t next = now.place + ahead[now.heading];
    if (maze[next] != '#') add({next, now.heading}, 1);
    for (const std::size_t turn : {1U, 3U}) add({now.place, (now.heading + turn) % 4}, 1000);
  };
  const auto at_exit = [&](walker now) { return maze[now.place] == 'E'; };

  const auto best = bfspath::cheapest_paths(walker{maze.find('S'), 0}, moves, at_exit);
  for (const walker on_the_way : best.states()) maze[on_the_way.place] = 'o';
  std::cout << "cost " << best.cost << ", best paths " << best.count().value_or(0) << '\n' << maze;
}
