// Several includes of the library, and a header of the program's own that comes three times.

#ifdef NEVER_DEFINED
#include "roads.hpp"
#endif

#include <bfspath/search/cheapest.hpp>
#include <bfspath/store/hash_store.hpp>
#include <iostream>

#include "../bundle/roads.hpp"
#include "roads.hpp"

int main() {
  const auto found = bfspath::cheapest_path(0, roads_from, 3);
  std::cout << found.cost << ':';
  for (const int town : found.path) std::cout << ' ' << town;
  std::cout << '\n';
}
