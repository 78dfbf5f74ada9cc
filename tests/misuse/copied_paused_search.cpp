// deleted

#include <bfspath/search/resumable.hpp>

int main() {
  bfspath::hash_store<int> store;
  bfspath::bfs_search first(0, [](int n, auto&& add) { add(n + 1); }, 3, store);
  auto second = first;
}
