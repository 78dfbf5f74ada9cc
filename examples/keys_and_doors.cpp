// A struct as the state: where the player stands, and which keys they hold. Key `a` opens door `A`.

#include <bfspath/bfspath.hpp>
#include <iostream>
#include <string_view>

constexpr std::size_t width = 11;
constexpr std::string_view dungeon =
    "###########"
    "#@..A...#b#"
    "#.#####.#.#"
    "#..a#$B...#"
    "###########";

struct player {
  std::size_t place;
  unsigned keys;
};

int main() {
  const auto steps = [](const player& now, auto&& add) {
    for (const std::size_t to :
         {now.place - width, now.place + 1, now.place + width, now.place - 1}) {
      const char tile = dungeon[to];
      const bool is_key = tile >= 'a' && tile <= 'z';
      const bool locked = tile >= 'A' && tile <= 'Z' && (now.keys & (1U << (tile - 'A'))) == 0;
      if (tile != '#' && !locked) add({to, is_key ? now.keys | 1U << (tile - 'a') : now.keys});
    }
  };
  const auto at_treasure = [](const player& now) { return dungeon[now.place] == '$'; };

  const auto found = bfspath::bfs_path(player{dungeon.find('@'), 0}, steps, at_treasure);
  std::cout << found.length() << " steps to the treasure\n";
}
