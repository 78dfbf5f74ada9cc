// Make one state of several values

#include <bfspath/search/path.hpp>

struct place {
  int x, y;
};

int main() {
  bfspath::bfs_path(place{}, [](place p, auto&& add) { add(p.x + 1, p.y); }, {2, 2});
}
