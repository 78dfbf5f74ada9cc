// gives the address of an array

#include <bfspath/search/path.hpp>

struct board {
  int tiles[3];
  [[nodiscard]] auto bfs_key() const { return tiles; }
};

int main() {
  bfspath::bfs_path(board{}, [](board now, auto&& add) { add(now); }, board{});
}
