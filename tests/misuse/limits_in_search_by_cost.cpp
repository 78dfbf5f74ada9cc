// a search by cost takes cost_limits

#include <bfspath/search/cheapest.hpp>

int main() {
  bfspath::cheapest_path(
      0, [](int n, auto&& add) { add(n + 1, 2); }, 3, bfspath::limits{.max_states = 9});
}
