// this State has no hash. Give it one member.*std::hash

#include <bfspath/search/path.hpp>

struct place {
  explicit place(int /*x*/) {}
};

int main() {
  bfspath::bfs_path(place{0}, [](place p, auto&& add) { add(p); }, place{1});
}
