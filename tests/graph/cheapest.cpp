#include <algorithm>
#include <bfspath/graph.hpp>
#include <bfspath/search/bidirectional.hpp>
#include <bfspath/search/cheapest.hpp>
#include <bfspath/search/cheapest_bidirectional.hpp>
#include <bfspath/search/k_cheapest.hpp>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "support/graph_answers.hpp"

using namespace bfspath;
using edge_lists::check_cheapest, edge_lists::is_among, edge_lists::least_cost_between,
    edge_lists::node_list, edge_lists::pick_nodes;

namespace {

/// The costs of all paths without loops that end at their first target, in order.
std::vector<int> all_path_costs(const edge_lists::sample& sample, const node_list& starts,
                                const node_list& targets) {
  std::vector<int> costs;
  std::vector<std::pair<node_list, int>> open;
  for (const int start : std::set(starts.begin(), starts.end())) open.push_back({{start}, 0});
  while (!open.empty()) {
    const auto [path, cost] = std::move(open.back());
    open.pop_back();
    if (is_among(targets, path.back())) {
      costs.push_back(cost);
      continue;
    }
    for (const auto& [next, step] : sample.least_cost.at(path.back())) {
      if (!is_among(path, next)) open.emplace_back(path, cost + step).first.push_back(next);
    }
  }
  std::ranges::sort(costs);
  return costs;
}

auto steps_of(int stride, int cost) {
  return [=](int from, auto&& add) { add(from + stride, cost); };
}

}  // namespace

TEST_CASE("a search by cost from both ends agrees with a plain one") {
  for (unsigned seed = 0; seed < 210; ++seed) {
    CAPTURE(seed);
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    const auto graph = sample.graph();
    graph_store store(graph);
    std::mt19937 random(seed);
    for (std::size_t query = 0; query < 9; ++query) {
      const node_list starts = pick_nodes(sample, random, 1 + query % 3);
      const node_list targets = pick_nodes(sample, random, 1 + query / 3);
      check_cheapest(
          sample,
          cheapest_path_bidirectional<double>(from_any(starts), graph.neighbors(),
                                              from_any(targets), graph.reverse_neighbors()),
          starts, targets, least_cost_between(sample, starts, targets));

      const int least = least_cost_between(sample, {starts[0]}, {targets[0]});
      const auto within = [&](const cost_limits& limit) {
        return solve_cheapest(graph, starts[0], targets[0], store, limit);
      };
      check_cheapest(sample, within({}), starts, targets, least);
      if (least < 0) continue;
      check_cheapest(sample, within({.max_cost = least}), starts, targets, least);
      REQUIRE(within({.max_cost = least - 1}).status == search_status::limit_reached);
      const auto cramped = within({.max_states = 12});
      REQUIRE(cramped.stats.discovered <= 12);
      if (cramped.status != search_status::limit_reached)
        check_cheapest(sample, cramped, starts, targets, least);
    }
  }
}

TEST_CASE("a search by cost from both ends expands fewer states") {
  const auto plane = [](std::pair<int, int> at, auto&& add) {
    for (const int step : {-1, 1}) {
      add(std::pair(at.first + step, at.second), 2);
      add(std::pair(at.first, at.second + step), 3);
    }
  };
  const auto both = cheapest_path_bidirectional(std::pair(0, 0), plane, std::pair(20, 20), plane);
  const auto one = cheapest_path(std::pair(0, 0), plane, std::pair(20, 20));
  CHECK(both.cost == 100);
  CHECK(3 * both.stats.expanded < 2 * one.stats.expanded);
}

TEST_CASE("a search by cost from both ends refuses bad input") {
  const auto onward = steps_of(1, 2);
  const auto status_with = [&](auto reverse, const cost_limits& limit = {}) {
    return cheapest_path_bidirectional(0, onward, 100, reverse, limit).status;
  };
  CHECK(status_with(steps_of(-1, 2)) == search_status::found);
  CHECK(status_with(steps_of(-1, 2), {.should_stop = [](const search_stats& stats) {
                      return stats.expanded > 9;
                    }}) == search_status::cancelled);
  for (const auto& wrong :
       {onward, steps_of(-2, 2), steps_of(-1, 1), steps_of(-1, 3), steps_of(-1, -1)})
    CHECK(status_with(wrong) == search_status::invalid_input);
  CHECK(status_with([](int /*to*/, auto&& /*add*/) {}) == search_status::invalid_input);
  CHECK(cheapest_path_bidirectional<std::int8_t>(0, onward, 100, steps_of(-1, 2)).status ==
        search_status::invalid_input);
  dense_store<int> store(200);
  CHECK(cheapest_path_bidirectional(0, onward, 9, steps_of(-1, 2), store, store).status ==
        search_status::invalid_input);
}

TEST_CASE("no reverse move need lead back to the start of a search by cost") {
  const auto back = [](int to, auto&& add) {
    if (to > 1) add(to - 1, 2);
  };
  for (int target = 0; target < 9; ++target)
    CHECK(cheapest_path_bidirectional(0, steps_of(1, 2), target, back).cost == 2LL * target);
}

TEST_CASE("solve_cheapest counts the edges of a graph with no costs") {
  const csr_graph<std::string> graph({{"a", "b"}, {"b", "c"}}, edge_kind::directed);
  const cheapest_result<std::string> trip = solve_cheapest(graph, "a", "c");
  CHECK(trip.cost == 2);
  CHECK(trip.path == std::vector<std::string>{"a", "b", "c"});
  CHECK(solve_cheapest(graph, "c", "a").status == search_status::unreachable);
  CHECK(solve_cheapest(graph, "a", "z").status == search_status::invalid_input);
}

TEST_CASE("k_cheapest_paths agrees with a list of all paths") {
  std::size_t compared = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    const edge_lists::sample sample = edge_lists::make_sample(seed);
    if (sample.edges.size() > 36 || (sample.nodes.size() > 14 && sample.edges.size() > 26))
      continue;
    const auto graph = sample.graph();
    std::mt19937 random(seed);
    for (std::size_t query = 0; query < 4; ++query) {
      const node_list starts = pick_nodes(sample, random, 1 + query % 2);
      const node_list targets = pick_nodes(sample, random, 1 + query / 2);
      const std::vector<int> costs = all_path_costs(sample, starts, targets);
      const auto check_within = [&](const cost_limits& limit) {
        const auto is_target = [&](int node) { return is_among(targets, node); };
        auto best = k_cheapest_paths(from_any(starts), graph.neighbors(), is_target, 30, limit);
        std::set<node_list> distinct;
        for (const auto& path : best.paths) {
          check_cheapest(sample, path, starts, targets, costs.at(distinct.size()));
          REQUIRE(distinct.insert(path.path).second);
        }
        if (best.status != search_status::limit_reached) {
          REQUIRE(best.status ==
                  (costs.empty() ? search_status::unreachable : search_status::found));
          REQUIRE(best.paths.size() == std::min<std::size_t>(costs.size(), 30));
        }
        return best;
      };
      const auto best = check_within({});
      REQUIRE(best.status != search_status::limit_reached);
      compared += best.paths.size();
      REQUIRE(check_within({.max_states = 40}).stats.discovered <= 40);
      REQUIRE(std::ssize(check_within({.max_cost = 12}).paths) ==
              std::min<std::ptrdiff_t>(std::ranges::upper_bound(costs, 12) - costs.begin(), 30));
    }
  }
  CHECK(compared > 1000);
}

TEST_CASE("k_cheapest_paths is not held up by an endless branch") {
  const auto onward = [](int from, auto&& add) {
    add(from + 1, 1);
    add(from + 2, 50);
  };
  const auto best = k_cheapest_paths(0, onward, 4, 5);
  REQUIRE(best.paths.size() == 5);
  CHECK((best.paths[0].cost == 4 && best.paths[3].cost == 52 && best.paths[4].cost == 100));
  const auto more = k_cheapest_paths(0, onward, 4, 6, {.max_states = 5000});
  CHECK((more.status == search_status::limit_reached && more.paths.size() == 5));
  const auto none = k_cheapest_paths(0, onward, 4, 0);
  CHECK((none && none.paths.empty()));
  CHECK(k_cheapest_paths(0, steps_of(1, -1), 4, 2).status == search_status::invalid_input);
}

TEST_CASE("k_cheapest_paths takes states that are not light") {
  const csr_graph<std::string, double> roads({{"a", "b", 0.5}, {"b", "c", 0.25}, {"a", "c", 1.0}},
                                             edge_kind::undirected);
  const auto best = k_cheapest_paths<double>(std::string("a"), roads.neighbors(), "c", 9);
  REQUIRE(best.paths.size() == 2);
  CHECK((best.paths[0].cost == 0.75 && best.paths[1].cost == 1));
  CHECK(cheapest_path_bidirectional<double>(std::string("a"), roads.neighbors(), "c",
                                            roads.reverse_neighbors())
            .path == best.paths[0].path);
}

TEST_CASE("a path that costs just max_cost, and ends in a free edge, is found") {
  const csr_graph<int, double> roads({{0, 2, 2}, {2, 5, 0}, {4, 4, 2}}, edge_kind::directed);
  CHECK(solve_cheapest(roads, 0, 5, {.max_cost = 2}).cost == 2);
  CHECK(solve_cheapest(roads, 0, 5, {.max_cost = 1.5}).reason == "max_cost was reached");
  CHECK(solve_cheapest(roads, 0, 9).reason == "a node is not in the graph");
}

TEST_CASE("checking the reverse moves round a hub takes linear work") {
  constexpr int leaves = 5000;
  std::size_t listed = 0;
  const auto star = [&](int from, auto&& add) {
    for (int to = 1; from == 0 && to <= leaves; ++to, ++listed) add(to, 1);
    if (from != 0) add(from > 0 ? 0 : -3 - from, 1);
  };
  CHECK(cheapest_path_bidirectional(1, star, -1, star).status == search_status::unreachable);
  CHECK(std::exchange(listed, 0) < std::size_t{100} * leaves);
  CHECK(bfs_path_bidirectional(1, star, -1, star).status == search_status::unreachable);
  CHECK(listed < std::size_t{100} * leaves);
}

TEST_CASE("the second path of a long chain takes linear work") {
  constexpr int last = 3000;
  const auto chain = [](int from, auto&& add) {
    if (from > 0) add(from - 1, 1);
    add(from + 1, 1);
  };
  const auto both = k_cheapest_paths(0, chain, last, 2);
  CHECK((both && both.paths.size() == 1 && both.stats.discovered < std::size_t{3} * last));
}
