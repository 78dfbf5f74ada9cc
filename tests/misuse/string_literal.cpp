// Write std::string

#include <bfspath/search/path.hpp>

int main() {
  bfspath::bfs_path("a", [](const std::string& s, auto&& add) { add(s + "a"); }, "aa");
}
