// Give the start the owning type

#include <bfspath/search/path.hpp>

int main() {
  const auto grow = [](std::string_view word, auto&& add) { add(std::string(word) + 'a'); };
  bfspath::bfs_path(std::string_view("a"), grow, "aaa");
}
