// Take it as const State

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(1, [](int& n, auto&& add) { add(++n); }, 9);
}
