// Write the start in the wider type

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(1, [](int n, auto&& add) { add(n * 3LL); }, 9);
}
