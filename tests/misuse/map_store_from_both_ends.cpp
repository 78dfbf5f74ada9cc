// each side must look up the costs of the other

#include <bfspath/search/cheapest_bidirectional.hpp>
#include <bfspath/store/map_store.hpp>
#include <map>

int main() {
  using Store = bfspath::map_store<std::map<int, int>>;
  const auto moves = [](int n, auto&& add) { add(n ^ 1, 1); };
  bfspath::cheapest_path_bidirectional(0, moves, 1, moves, Store(), Store());
}
