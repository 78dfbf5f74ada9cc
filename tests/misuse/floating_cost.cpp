// Name the cost type

#include <bfspath/search/cheapest.hpp>

int main() {
  bfspath::cheapest_path(1, [](int n, auto&& add) { add(n + 1, 0.5); }, 9);
}
