// the arguments go start, neighbors, goal

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(1, [](int n) { return n == 9; }, [](int n, auto&& add) { add(n + 1); });
}
