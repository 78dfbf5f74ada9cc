// a search that counts moves takes limits

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(
      0, [](int n, auto&& add) { add(n + 1); }, 3, bfspath::hash_store<int>(),
      bfspath::cost_limits{});
}
