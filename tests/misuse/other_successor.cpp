// the successors are not States

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(1, [](int, auto&& add) { add(std::string("a")); }, 9);
}
