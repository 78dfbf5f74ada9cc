#pragma once

// Random graphs with costs, and the plain Dijkstra that the searches by cost are checked against.

#include <algorithm>
#include <bfspath/core/result.hpp>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "support/graphs.hpp"

namespace support {

template <class Cost>
struct weighted_graph {
  std::vector<std::vector<std::pair<int, Cost>>> edges;

  /// `price()` gives each edge its cost, so repeated edges differ.
  weighted_graph(const graph& plain, auto price) : edges(plain.edges.size()) {
    for (std::size_t from = 0; from < edges.size(); ++from) {
      for (const int to : plain.edges[from]) edges[from].emplace_back(to, price());
    }
  }

  const std::vector<std::pair<int, Cost>>& operator()(int from) const {
    return edges[static_cast<std::size_t>(from)];
  }

  [[nodiscard]] weighted_graph reversed() const {
    weighted_graph back = *this;
    for (auto& out : back.edges) out.clear();
    for (int from = 0; from < std::ssize(edges); ++from) {
      for (const auto& [to, cost] : (*this)(from))
        back.edges[static_cast<std::size_t>(to)].emplace_back(from, cost);
    }
    return back;
  }

  /// The cost of each state that can be reached.
  [[nodiscard]] std::map<int, Cost> dijkstra(int start) const {
    std::map<int, Cost> settled;
    for (std::set<std::pair<Cost, int>> waiting{{0, start}}; !waiting.empty();) {
      const auto [cost, from] = waiting.extract(waiting.begin()).value();
      if (!settled.emplace(from, cost).second) continue;
      for (const auto& [to, step] : (*this)(from)) waiting.emplace(cost + step, to);
    }
    return settled;
  }

  /// What a path costs by its cheapest moves; as if unreached if a step is not legal.
  [[nodiscard]] Cost cost_along(const std::vector<int>& path) const {
    const Cost none = bfspath::cheapest_result<int, Cost>().cost;
    Cost total = 0;
    for (std::size_t step = 1; step < path.size(); ++step) {
      Cost least = none;
      for (const auto& [to, cost] : (*this)(path[step - 1])) {
        if (to == path[step]) least = std::min(least, cost);
      }
      if (least == none) return none;
      total += least;
    }
    return total;
  }
};

}  // namespace support
