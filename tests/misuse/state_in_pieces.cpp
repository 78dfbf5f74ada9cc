// Make one state of several values

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(std::pair(0, 0), [](auto at, auto&& add) { add(at.first, at.second + 1); },
                    {0, 9});
}
