// would be compared by its address

#include <bfspath/search/path.hpp>

struct visit {
  const char* town;
  int day;
};

int main() {
  bfspath::bfs_path(visit{"a", 0}, [](visit now, auto&& add) { add(now); }, {"b", 1});
}
