// Give the start the derived type

#include <bfspath/search/path.hpp>

struct place {
  int x;
};
struct player : place {
  int keys;
};

int main() {
  bfspath::bfs_path(place{}, [](place p, auto&& add) { add(player{p, 1}); }, place{1});
}
