// a struct with a base class needs a key

#include <bfspath/search/path.hpp>
#include <vector>

struct board : std::vector<int> {
  char turn;
};

int main() {
  bfspath::bfs_path(board{}, [](const board& now, auto&& add) { add(now); }, board{});
}
