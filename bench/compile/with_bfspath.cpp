#include <bfspath/search/path.hpp>
#include <vector>

int main() {
  const std::vector<std::vector<int>> edges{{1}, {2}, {}};
  const auto out = [&](int from) -> const auto& { return edges[static_cast<std::size_t>(from)]; };
  return bfspath::bfs_path(0, out, 2).length() == 2 ? 0 : 1;
}
