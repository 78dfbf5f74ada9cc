// these States cannot be compared

#include <bfspath/search/deepening.hpp>

struct board : std::string {
  int turn;
};

int main() {
  const auto stay = [](const board& now, auto&& add) { add(now); };
  bfspath::bfs_path_deepening(board{}, stay, board{}, [](const board&) { return 0; });
}
