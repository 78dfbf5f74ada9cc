// What 1.2 added to core/ and search/. The path on disk is in disk_1_2.cpp.

#include <bfspath/search/cheapest_bidirectional.hpp>
#include <bfspath/search/cheapest_search.hpp>
#include <bfspath/search/k_cheapest.hpp>
#include <bfspath/search/path.hpp>
#include <bfspath/search/zero_one.hpp>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "expect.hpp"

using namespace bfspath;

namespace {

// Four towns in a ring. A road costs the sum of its ends, so the moves are their own reverse.
constexpr auto ring = [](int town, auto&& add) {
  for (const int next : {(town + 1) % 4, (town + 3) % 4}) add(next, town + next);
};
constexpr auto bound = [](int town) { return town == 2 ? 0 : town == 0 ? 4 : 3; };
const cost_limits ample{.max_cost = 99};

static_assert(std::same_as<cost_result<int>, cheapest_result<int, std::size_t>>);

void both_ends() {
  const cheapest_result<int> found = cheapest_path_bidirectional(0, ring, 2, ring);
  EXPECT(found.cost == 4 && found.path == std::vector{0, 1, 2});
  EXPECT(cheapest_path_bidirectional(0, ring, 2, ring, {.max_cost = 3}).status ==
         search_status::limit_reached);
  hash_store<int> ahead;
  hash_store<int> behind;
  EXPECT(cheapest_path_bidirectional<std::int64_t>(0, ring, 2, ring, ahead, behind, ample));
}

void several_paths() {
  const k_cheapest_result<int> best = k_cheapest_paths(0, ring, 2, 5);
  EXPECT(best && best.status == search_status::found && best.stats.expanded > 0);
  EXPECT(best.paths.size() == 2 && best.paths[0].cost == 4);
  EXPECT(best.paths[1].cost == 8 && best.paths[1].path == std::vector{0, 3, 2});
  EXPECT(k_cheapest_paths<std::int64_t>(0, ring, 2, 1, ample).paths.size() == 1);
}

void pausing() {
  hash_store<int> store;
  auto guided = make_cheapest_search<std::int64_t>(0, ring, 2, bound, store);
  EXPECT(guided.closest().path.empty());
  EXPECT(guided.run({.max_cost = 3}).status == search_status::limit_reached);
  const cheapest_result<int> found = guided.run();
  EXPECT(found.cost == 4 && guided.closest().path == found.path);

  auto plain = make_cheapest_search(0, ring, 2);
  EXPECT(!plain.run({.max_cost = 3}) && plain.closest().path == std::vector{0});
  EXPECT(plain.run(ample).cost == 4);
}

void layers() {
  std::vector<std::size_t> sizes;
  const limits watched{.on_layer = [&](std::size_t depth, std::size_t size) {
    EXPECT(depth == sizes.size());
    sizes.push_back(size);
  }};
  // To this search the costs are only labels.
  EXPECT(bfs_path(0, ring, 2, watched).length() == 2 && sizes == std::vector<std::size_t>{1, 2});
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  both_ends();
  several_paths();
  pausing();
  layers();
}
