// Give the start the owning type

#include <bfspath/search/tree.hpp>

int main() {
  const auto grow = [](auto at) { return std::array{std::pair(std::string(at.first) + 'a', 1)}; };
  bfspath::bfs_tree(std::pair(std::string_view("a"), 0), grow);
}
