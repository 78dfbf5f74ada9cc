#pragma once

#include <bfspath/search/cheapest.hpp>
#include <utility>
#include <vector>

inline std::vector<std::pair<int, int>> roads_from(int town) {
  if (town == 0) return {{3, 10}, {1, 2}};
  return {{town + 1, 3}};
}
