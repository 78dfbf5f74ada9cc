// Call cheapest_path

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(0, [](int n) { return std::vector{std::pair(n + 1, 2.5)}; }, 3);
}
