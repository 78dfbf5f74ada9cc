#include <bfspath/grid/map.hpp>
#include <bfspath/search/all_paths.hpp>
#include <functional>
#include <ranges>
#include <set>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

using path_list = std::vector<std::vector<int>>;

/// Lengthens every path that is still a shortest one, until some end at a goal.
path_list reference_paths(const std::vector<int>& starts, const graph& edges, auto is_goal) {
  const reference_search<int> expected(starts, edges);
  path_list paths;
  const auto add_new = [](path_list& list, const std::vector<int>& path) {
    if (std::ranges::count(list, path) == 0) list.push_back(path);
  };
  for (const int start : starts) add_new(paths, {start});
  const auto arrives = [&](const std::vector<int>& path) { return is_goal(path.back()); };
  while (!paths.empty() && std::ranges::none_of(paths, arrives)) {
    path_list longer;
    for (const std::vector<int>& path : paths) {
      for (const int next : edges(path.back())) {
        std::vector<int> more = path;
        more.push_back(next);
        if (expected.distance(next) == path.size()) add_new(longer, more);
      }
    }
    paths = longer;
  }
  std::erase_if(paths, std::not_fn(arrives));
  return paths;
}

}  // namespace

TEST_CASE("shortest_paths lists and counts what the reference does") {
  std::mt19937 dice(17);
  for (int round = 0; round < 600; ++round) {
    const random_question q(dice);
    if (q.edges.size() > 200) continue;
    const std::vector starts{q.start, roll(dice, q.edges.size()), q.start};
    const auto is_goal = [&](int state) { return state % 11 == q.goal; };
    const auto many = shortest_paths(from_any(starts), q.edges, is_goal);
    static_assert(std::ranges::forward_range<decltype(many)>);
    const path_list expected = reference_paths(starts, q.edges, is_goal);
    REQUIRE(std::ranges::equal(many, expected));
    REQUIRE(many.count() == expected.size());
    std::set<int> on_a_path;
    for (const std::vector<int>& path : expected) on_a_path.insert(path.begin(), path.end());
    REQUIRE(std::ranges::is_permutation(many.states(), on_a_path));

    const auto one = shortest_paths(q.start, q.edges, q.goal);
    REQUIRE(one.status == q.status());
    REQUIRE(one.length() == q.distance());
    REQUIRE(std::ranges::equal(
        one, reference_paths({q.start}, q.edges, [&](int n) { return n == q.goal; })));
  }
}

TEST_CASE("a count that overflows is reported, and the paths can still be listed") {
  const auto across = [](int side) {
    const grid_map open(side, side);
    return shortest_paths(cell{0, 0}, open.neighbors(), {side - 1, side - 1});
  };
  CHECK(across(3).count() == 6U);
  CHECK(across(19).count() == 9'075'135'300U);
  CHECK(across(34).count() == 7'219'428'434'016'265'740U);
  const auto huge = across(35);
  CHECK_FALSE(huge.count().has_value());
  CHECK(huge.states().size() == 1225);
  CHECK((*std::ranges::next(huge.begin(), 1000)).size() == 69);
}

TEST_CASE("shortest_paths honours its limits") {
  const auto cut = shortest_paths(0, chain_of_three(), 2, {.max_depth = 1});
  CHECK(cut.status == limit_reached);
  CHECK(cut.begin() == cut.end());
  CHECK(shortest_paths(0, chain_of_three(), 2, {.max_depth = 2}).count() == 1U);
  const limits on_way_back{.should_stop = [](auto so_far) { return so_far.expanded > 12; }};
  CHECK(shortest_paths(0, count_up, 10, on_way_back).status == cancelled);
}
