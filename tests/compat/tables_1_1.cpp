// Opens a table that was saved in version 1 of the format. Run it in this folder.

#include <algorithm>
#include <bfspath/bfspath.hpp>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <sstream>
#include <vector>

#include "expect.hpp"

int main() {
  // A line from -59 to 59, numbered by the absolute value below 70, with the goals 0 and 50.
  const auto along = [](int n, auto&& add) {
    if (std::abs(n) >= 60) return;
    if (n < 59) add(n + 1);
    if (n > -59) add(n - 1);
  };
  const auto index_of = [](int n) { return std::abs(n); };
  const auto state_of = [](std::size_t index) { return static_cast<int>(index); };

  std::ifstream file("line_1_1.table", std::ios::binary);
  const auto table = bfspath::load_distance_table(file, along, 70, index_of, state_of);
  EXPECT(table.complete());
  EXPECT(table.sizes.size() == 26 && table.sizes[0] == 2 && table.sizes[9] == 3);
  EXPECT(table.stats.discovered == 60 && table.stats.expanded == 120);
  for (int n = -59; n <= 59; ++n) {
    const int to_goal = std::min(std::abs(n), std::abs(std::abs(n) - 50));
    EXPECT(table.distance(n) == static_cast<std::size_t>(to_goal));
  }
  EXPECT(table.path_from(-48).path == std::vector{-48, -49, -50});
  EXPECT(table.path_from(65).status == bfspath::search_status::unreachable);

  std::stringstream copy;
  EXPECT(table.save(copy));
  EXPECT(
      bfspath::load_distance_table<int>(copy, along, 70, index_of, std::identity()).distance(7) ==
      7);
}
