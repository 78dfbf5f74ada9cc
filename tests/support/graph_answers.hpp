#pragma once

// Checks a graph's cheapest paths between sets of nodes against a plain reference.

#include <algorithm>
#include <bfspath/core/result.hpp>
#include <cstddef>
#include <map>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/edge_lists.hpp"

namespace edge_lists {

using node_list = std::vector<int>;

/// Bellman and Ford's method. It gives -1 if there is no path.
inline int least_cost_between(const sample& graph, const node_list& starts,
                              const node_list& targets) {
  std::map<int, int> costs;
  for (const int start : starts) costs[start] = 0;
  for (node_list queue = starts; !queue.empty();) {
    for (const int from : std::exchange(queue, {})) {
      for (const auto& [to, step] : graph.least_cost.at(from)) {
        if (costs.contains(to) && costs[to] <= costs[from] + step) continue;
        costs[to] = costs[from] + step;
        queue.push_back(to);
      }
    }
  }
  int least = -1;
  for (const int to : targets) {
    if (costs.contains(to) && (least < 0 || costs[to] < least)) least = costs[to];
  }
  return least;
}

inline bool is_among(const node_list& nodes, int node) {
  return std::ranges::count(nodes, node) > 0;
}

void check_cheapest(const sample& graph, const auto& answer, const node_list& starts,
                    const node_list& targets, int expected) {
  using bfspath::search_status;
  REQUIRE(answer.status == (expected < 0 ? search_status::unreachable : search_status::found));
  if (!answer) return;
  const node_list& path = answer.path;
  REQUIRE(graph.has_path(path));
  int cost = 0;
  for (std::size_t at = 1; at < path.size(); ++at)
    cost += graph.least_cost.at(path[at - 1]).at(path[at]);
  REQUIRE(cost == expected);
  REQUIRE(static_cast<double>(answer.cost) == expected);
  REQUIRE((is_among(starts, path.front()) && is_among(targets, path.back())));
  REQUIRE(std::set(path.begin(), path.end()).size() == path.size());
}

inline node_list pick_nodes(const sample& graph, std::mt19937& random, std::size_t count) {
  node_list nodes(count);
  for (int& node : nodes) node = graph.nodes[random() % graph.nodes.size()];
  return nodes;
}

}  // namespace edge_lists
