// What 1.1 added to core/, store/ and search/. Saved tables are in tables_1_1.cpp.

#include <array>
#include <bfspath/grid.hpp>
#include <bfspath/search/all_paths.hpp>
#include <bfspath/search/cheapest.hpp>
#include <bfspath/search/cheapest_guided.hpp>
#include <bfspath/search/cheapest_paths.hpp>
#include <bfspath/search/cheapest_tree.hpp>
#include <bfspath/search/components.hpp>
#include <bfspath/search/deepening.hpp>
#include <bfspath/search/moves.hpp>
#include <bfspath/search/path.hpp>
#include <bfspath/search/tree.hpp>
#include <bfspath/search/with_cost.hpp>
#include <complex>
#include <deque>
#include <list>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <variant>

#include "expect.hpp"

using namespace bfspath;

namespace {

constexpr auto push = [](int n, auto&& add) {
  if (n > 0) add(n - 1, 'l');
  if (n < 3) add(n + 1, 'r');
};
constexpr auto priced = [](int n, auto&& add) {
  if (n > 0) add(n - 1, 1);
  if (n < 3) add(n + 1, 2, 'r');
};
constexpr auto bound = [](int n) { return 3 - n; };
constexpr auto never = [](const search_stats& /*so_far*/) { return false; };
const limits roomy{.max_depth = 9};
const cost_limits ample{.max_cost = 9.5,
                        .max_states = 9,
                        .deadline = std::chrono::steady_clock::time_point::max(),
                        .should_stop = never};

void cheapest() {
  hash_store<int> store;
  const cheapest_result<int> found = cheapest_path(0, priced, 2);
  static_assert(std::same_as<decltype(found.cost), std::int64_t>);
  EXPECT(found && found.status == search_status::found && found.path == std::vector{0, 1, 2});
  EXPECT(found.cost == 4 && found.length() == 2 && found.stats.expanded == 2);
  EXPECT(moves_along<char>(found.path, priced) == std::vector{'r', 'r'});
  EXPECT(cheapest_path(0, priced, 9, store, ample).cost == INT64_MAX);
  EXPECT(cheapest_path(0, priced, 3, {.max_cost = 5}).status == search_status::limit_reached);
  EXPECT(cheapest_path_guided(0, priced, 3, bound, ample).cost == 6 &&
         cheapest_path_guided<std::int64_t>(0, priced, 3, bound, store, ample).cost == 6);

  const auto pull = [](int n) { return std::array{std::pair(n + 1, 0.5)}; };
  const cheapest_result<int, double> halves = cheapest_path<double>(from_any({0, 1}), pull, 2);
  EXPECT(halves.cost == 0.5);
  const auto tolled = with_cost(push, [](int /*from*/, int to) { return to; });
  const auto paid = cheapest_path(0, tolled, 2);
  EXPECT(paid.cost == 3 && moves_along<char>(paid.path, tolled) == std::vector{'r', 'r'});
}

void cheapest_surveys() {
  const auto tree = cheapest_tree(0, priced, ample);
  EXPECT(tree.complete() && tree.status == search_status::found && tree.stats.discovered == 4);
  EXPECT(tree.contains(3) && tree.cost(3) == 6 && tree.predecessor(3) == 2);
  EXPECT(tree.path_to(3).cost == 6 && (*tree.begin()).state == 0 && (*tree.begin()).cost == 0);
  for (const auto [state, cost] : tree) EXPECT(cost == std::int64_t{2} * state);
  EXPECT(cheapest_tree<std::int64_t>(0, priced, hash_store<int>(), ample).complete());

  const auto all = cheapest_paths(0, priced, 1, ample);
  EXPECT(all && all.status == search_status::found && all.cost == 2 && all.count() == 1U);
  EXPECT(all.stats.discovered > 0 && all.states() == std::vector{0, 1});
  for (const std::vector<int>& path : all) EXPECT(path == all.states());
  EXPECT(cheapest_paths<std::int64_t>(0, priced, 1, hash_store<int>(), ample).cost == 2);
}

void by_moves() {
  EXPECT(bfs_path_deepening(0, push, 3, bound).length() == 3 &&
         bfs_path_deepening(0, push, 3, bound, roomy));
  EXPECT(shortest_paths(0, push, 2).states() == std::vector{0, 1, 2});
  const search_tree<int> tree = bfs_tree(0, push);
  for (const auto [state, depth] : tree) EXPECT(state == static_cast<int>(depth));
  EXPECT((*tree.begin()).state == 0 && (*tree.begin()).depth == 0);

  const auto parts = bfs_components(std::vector{2, 0}, push, roomy);
  EXPECT(parts.complete() && parts.status == search_status::found && parts.stats.discovered == 4);
  EXPECT(parts.count() == 1 && parts.size(0) == 4 && parts.component(3) == 0U);
  EXPECT(parts.connected(0, 3) && !parts.component(9));
  EXPECT(bfs_components(from_any({0}), push, hash_store<int>(), roomy).count() == 1);
}

struct plain {
  int at[2];  // NOLINT(*-avoid-c-arrays)
  std::set<int> set;
  std::map<int, int> map;
  std::unordered_set<int> unordered_set;
  std::unordered_map<int, int> unordered_map;
  std::deque<int> deque;
  std::list<std::optional<int>> list;
  std::variant<int, std::complex<double>> variant;
};

void states() {
  hash_store<plain> store;
  plain state{};
  EXPECT(store.insert_start(state) && store.contains(plain{}));
  state.list.emplace_back(1);
  EXPECT(!store.contains(state));
#ifdef __SIZEOF_INT128__
  __extension__ using wide = unsigned __int128;
  hash_store<wide> numbers;
  EXPECT(numbers.insert_start(wide{1} << 100U) && !numbers.contains(0));
#endif

  const auto right = [](cell at) { return std::array{cell(at.row, at.col + 1)}; };
  const auto no_bound = [](cell /*at*/) { return 0; };
  EXPECT(bfs_path_deepening({0, 0}, right, {0, 2}, no_bound).length() == 2);
  EXPECT(bfs_path({0, 0}, right, {0, 2}).length() == 2);
}

}  // namespace

int main() {
  cheapest();
  cheapest_surveys();
  by_moves();
  states();
}
