// bfs_key must be const

#include <bfspath/search/path.hpp>

struct place {
  int x;
  int bfs_key() { return x; }
};

int main() {
  bfspath::bfs_path(place{0}, [](place p, auto&& add) { add(p); }, place{1});
}
