#pragma once

// Seeded graphs of awkward shapes, and plain searches to check the graph adapter against.

#include <algorithm>
#include <bfspath/graph/csr_graph.hpp>
#include <cstddef>
#include <map>
#include <random>
#include <utility>
#include <vector>

namespace edge_lists {

struct edge {
  int from, to, cost;
};

struct sample {
  std::vector<edge> edges;
  std::vector<int> nodes;  ///< Some have no edge.
  bfspath::edge_kind kind;
  std::map<int, std::map<int, int>> least_cost;  ///< By `from`, then `to`.

  [[nodiscard]] bfspath::csr_graph<int, int> graph() const { return {edges, kind, nodes}; }

  [[nodiscard]] std::map<int, std::size_t> depths_from(std::vector<int> queue) const {
    std::map<int, std::size_t> depths;
    for (const int source : queue) depths[source] = 0;
    for (std::size_t at = 0; at < queue.size(); ++at) {
      for (const auto& [next, cost] : least_cost.at(queue[at])) {
        if (depths.emplace(next, depths[queue[at]] + 1).second) queue.push_back(next);
      }
    }
    return depths;
  }

  [[nodiscard]] bool has_path(const std::vector<int>& path) const {
    const auto is_gap = [&](int from, int to) { return !least_cost.at(from).contains(to); };
    return std::adjacent_find(path.begin(), path.end(), is_gap) == path.end();
  }
};

/// By turns a chain, a star, and sparse and dense graphs with loops and repeated edges; directed or
/// not; with nodes that are consecutive, have gaps, or lie far apart.
inline sample make_sample(unsigned seed) {
  std::mt19937 random(seed);
  const auto below = [&](int end) {
    return static_cast<int>(random() % static_cast<unsigned>(end));
  };
  const int count = 1 + below(seed % 7 == 0 ? 400 : 40);
  const int gap = std::vector{1, 3, 1000003}[seed % 3];
  const unsigned shape = seed / 2 % 5;
  sample made{
      {}, {}, seed % 2 == 0 ? bfspath::edge_kind::directed : bfspath::edge_kind::undirected, {}};
  for (int node = 0; node < count; ++node)
    made.least_cost[made.nodes.emplace_back((node - 5) * gap)];
  const auto join = [&](int from, int to) {
    const edge added = made.edges.emplace_back(edge{(from - 5) * gap, (to - 5) * gap, below(10)});
    const auto note = [&](int first, int second) {
      int& least = made.least_cost[first].emplace(second, added.cost).first->second;
      least = std::min(least, added.cost);
    };
    note(added.from, added.to);
    if (made.kind == bfspath::edge_kind::undirected) note(added.to, added.from);
  };
  for (int node = 1; shape < 2 && node < count; ++node) join(shape == 0 ? node - 1 : 0, node);
  for (int left = shape < 2 ? 0 : count * std::vector{1, 3, 10}[shape - 2] / 2; left > 0; --left) {
    const int from = below(count);
    join(from, below(count));
  }
  return made;
}

}  // namespace edge_lists
