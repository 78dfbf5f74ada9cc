// Make one state of several values

#include <bfspath/search/cheapest.hpp>

struct place {
  place(int at_x = 0, int at_y = 0) : x(at_x), y(at_y) {}
  [[nodiscard]] auto bfs_key() const { return std::tie(x, y); }
  int x, y;
};

int main() {
  bfspath::cheapest_path(place{}, [](place p, auto&& add) { add(p.x + 1, p.y, 1); }, {2, 2});
}
