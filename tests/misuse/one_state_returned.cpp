// returns one state, and not a range

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path(std::vector{1, 2}, [](std::vector<int> now) { return now; }, {2, 1});
}
