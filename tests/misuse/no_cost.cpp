// each move needs a cost

#include <bfspath/search/cheapest.hpp>

int main() {
  bfspath::cheapest_path(1, [](int n) { return std::array{n + 1}; }, 9);
}
