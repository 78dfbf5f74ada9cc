// the arguments go start, neighbors, goal

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(1, 9, [](int n) { return std::vector{n + 1}; });
}
