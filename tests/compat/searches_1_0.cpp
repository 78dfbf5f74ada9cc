#include <bfspath/bfspath.hpp>
#include <bfspath/scale/parallel.hpp>
#include <map>
#include <ranges>
#include <tuple>

#include "expect.hpp"

using namespace bfspath;
using sizes = std::vector<std::size_t>;

namespace {

constexpr auto push = [](int n, auto&& add) {
  if (n > 0) add(n - 1, 'l');
  if (n < 3) add(n + 1, 'r');
};
constexpr auto same = [](auto n) { return static_cast<int>(n); };
const limits roomy{.max_depth = 9,
                   .max_states = 9,
                   .deadline = std::chrono::steady_clock::time_point::max(),
                   .should_stop = [](const search_stats& so_far) {
                     return so_far.discovered + so_far.expanded > 99;
                   }};

struct keyed {
  int at;
  [[nodiscard]] auto bfs_key() const { return std::tie(at); }
};

void paths() {
  const result<int> found = bfs_path<int, decltype(push)>(0, push, 2);
  EXPECT(found && found.status == search_status::found && found.path == std::vector{0, 1, 2});
  EXPECT(found.length() == 2 && found.stats == search_stats{3, 2});
  EXPECT(moves_along<char>(found.path, push) == std::vector{'r', 'r'});
  EXPECT(bfs_path(0, std::ref(push), 9, roomy).status == search_status::unreachable);
  EXPECT(bfs_path(0, push, 9).length() == no_path);
  EXPECT(bfs_path(0, push, 3, {.max_depth = 1}).status == search_status::limit_reached);
  EXPECT(bfs_path(0, push, 3, {.should_stop = [](auto) { return true; }}).status ==
         search_status::cancelled);
  EXPECT(bfs_path(from_any({0, 1}), push, [](int n) { return n == 3; }).length() == 2);
  EXPECT(bfs_path(
             keyed{0}, [](keyed k) { return std::vector{keyed{k.at + 1}}; }, keyed{2})
             .length() == 2);
}

void stores() {
  hash_store<int, std::hash<int>, std::equal_to<>> hashed(std::hash<int>{}, std::equal_to<>{});
  static_assert(predecessor_store<hash_store<int>, int> && visited_store<bit_store<int>, int>);
  EXPECT(hashed.insert_start(0) && hashed.insert(1, 0) && hashed.contains(1) &&
         hashed.predecessor(1) == 0);
  hashed.clear();
  EXPECT(bfs_path(from_any(std::vector{0}), push, 3, hashed, roomy).length() == 3);
  EXPECT(bfs_path(0, push, 3, map_store<std::map<int, int>>()).length() == 3);
  EXPECT(bfs_path(0, push, 3, map_store(std::map<int, int>())).length() == 3);
  EXPECT(bfs_path(0, push, 3, dense_store<int>(3)).status == search_status::invalid_input);
  EXPECT(bfs_path(0, push, 3, make_dense_store<int>(4, same)).length() == 3);
  const distance_result apart = bfs_distance(0, push, 3, bit_store<int>(4), roomy);
  EXPECT(apart && apart.status == search_status::found && apart.length() == 3 &&
         apart.stats.discovered == 4);
  EXPECT(bfs_distance(0, push, 3, make_bit_store<int>(4, same)).length() ==
         bfs_distance(0, push, 3, roomy).length());
}

void other_paths() {
  hash_store<int> store;
  EXPECT(bfs_path_bidirectional(0, push, from_any({3}), push, roomy).length() == 3);
  EXPECT(bfs_path_bidirectional(from_any({0}), push, 3, push, store, dense_store<int>(4), roomy)
             .length() == 3);
  const auto toll = [](int /*from*/, int to) { return to == 2; };
  const cost_result<int> cheap = bfs_path_01(0, push, 3, toll, roomy);
  EXPECT(cheap.cost == 1 && cheap.length() == 3 &&
         bfs_path_01(0, push, 3, toll, store, roomy).cost == 1);
  const auto bound = [](int n) { return 3 - n; };
  EXPECT(bfs_path_guided(0, push, 3, bound, roomy) &&
         bfs_path_guided(0, push, 3, bound, store, roomy));
  bfs_search paused(0, push, 3, store);
  EXPECT(!paused.run({.max_states = 2}) && paused.run() && bfs_search(0, push, 3).run());
  const auto all = shortest_paths(0, push, 1, roomy);
  EXPECT(all && all.status == search_status::found && all.length() == 1 && all.count() == 1U);
  EXPECT(all.stats.discovered > 0 && *all.begin() == std::vector{0, 1} &&
         std::ranges::distance(all) == 1);
}

void surveys() {
  hash_store<int> store;
  const search_tree<int> tree = bfs_tree(0, push, roomy);
  EXPECT(tree.complete() && tree.status == search_status::found && tree.stats.discovered == 4);
  EXPECT(tree.contains(3) && tree.distance(3) == 3 && tree.predecessor(3) == 2);
  const search_tree<int, hash_store<int>&> borrowing = bfs_tree(0, push, store, roomy);
  EXPECT(borrowing.path_to(3).path == tree.nearest([](int n) { return -n; }).path);
  auto walk = bfs_traverse(0, push, roomy);
  for (const auto [state, depth] : walk) EXPECT(state == static_cast<int>(depth));
  EXPECT(walk.complete() && (*bfs_traverse(2, push, store, roomy).begin()).state == 2);
  const layers_result layers = bfs_layer_sizes(1, push, roomy);
  EXPECT(layers.complete() && layers.status == search_status::found && layers.stats.expanded == 4);
  EXPECT(layers.sizes == sizes{1, 2, 1} &&
         bfs_layer_sizes(1, push, store, roomy).sizes == layers.sizes);
}

void whole_spaces() {
  const auto table = make_distance_table(0, push, 4, same, same, roomy);
  EXPECT(table.complete() && table.status == search_status::found && table.stats.discovered == 4);
  EXPECT(table.sizes.size() == 4 && table.distance(3) == 3 &&
         table.path_from(1).path == std::vector{1, 0});
  EXPECT(parallel::make_distance_table(2, 0, push, 4, same, same, roomy).distance(3) == 3);
  EXPECT(parallel::bfs_path(2, 0, push, 3, roomy).length() == 3);
  EXPECT(parallel::bfs_layer_sizes(2, 1, push, roomy).sizes == sizes{1, 2, 1});
  std::vector<int> order(3);
  EXPECT(permutation_unrank(4, order) && order == std::vector{2, 0, 1} &&
         permutation_rank(order) == 4U);
}

}  // namespace

int main() {
  static_assert(
      BFSPATH_VERSION_MAJOR * 10000 + BFSPATH_VERSION_MINOR * 100 + BFSPATH_VERSION_PATCH >= 10000);
  paths();
  stores();
  other_paths();
  surveys();
  whole_spaces();
}
