// which is std::nullopt for a start

#include <bfspath/search/path.hpp>
#include <optional>

struct store {
  void clear();
  bool insert_start(int state);
  bool insert(int state, int from);
  bool contains(int state) const;
  int predecessor(int state) const;
};

int main() {
  bfspath::bfs_path(0, [](int n, auto&& add) { add(n + 1); }, 3, store());
}
