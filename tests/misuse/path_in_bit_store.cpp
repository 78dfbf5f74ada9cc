// A bit_store has none

#include <bfspath/bfspath.hpp>

int main() {
  bfspath::bfs_path(0, [](int n, auto&& add) { add(n + 1); }, 3, bfspath::bit_store<int>(9));
}
