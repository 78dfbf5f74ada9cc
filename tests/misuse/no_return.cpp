// Add a `return`

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(1, [](int n) { std::vector next{n + 1}; }, 9);
}
