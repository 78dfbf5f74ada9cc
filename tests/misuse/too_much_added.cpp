// write add.next. or add.next, move.

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(1, [](int n, auto&& add) { add(n + 1, 5, 'r'); }, 9);
}
