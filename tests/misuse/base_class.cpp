// a struct with a base class needs a key

#include <bfspath/search/path.hpp>

struct place {
  int x;
};
struct player : place {
  int keys;
};

int main() {
  bfspath::bfs_path(player{}, [](player p, auto&& add) { add(p); }, player{});
}
