#pragma once

// Dijkstra's algorithm as a user writes it, and as Boost.Graph has it. `graph(from, visit)` calls
// `visit(to, cost)` for each move.

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <functional>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

#include "plain_loop.hpp"

namespace peers {

template <class Cost, class State>
using min_heap = std::priority_queue<std::pair<Cost, State>, std::vector<std::pair<Cost, State>>,
                                     std::greater<>>;

template <class Cost>
struct cheapest_way {
  Cost cost;
  std::vector<int> path;
};

/// With a `lower_bound` it is A*, and with no goal it reaches everything.
template <class Cost>
std::pair<std::vector<Cost>, std::vector<int>> plain_costs(const auto& graph, int start, int goal,
                                                           auto lower_bound) {
  std::vector<Cost> cost(graph.size(), std::numeric_limits<Cost>::max());
  std::vector<int> before(graph.size(), none);
  min_heap<Cost, int> queue;
  cost[slot(start)] = 0;
  before[slot(start)] = start;
  queue.emplace(lower_bound(start), start);
  while (!queue.empty() && queue.top().second != goal) {
    const Cost estimate = queue.top().first;
    const int at = queue.top().second;
    queue.pop();
    const Cost so_far = cost[slot(at)];
    if (estimate > so_far + lower_bound(at)) continue;
    graph(at, [&](int next, Cost step) {
      if (so_far + step >= cost[slot(next)]) return;
      cost[slot(next)] = so_far + step;
      before[slot(next)] = at;
      queue.emplace(so_far + step + lower_bound(next), next);
    });
  }
  return {std::move(cost), std::move(before)};
}

inline constexpr auto no_bound = [](int /*state*/) { return 0; };

template <class Cost, class Bound = decltype(no_bound)>
cheapest_way<Cost> plain_dijkstra(const auto& graph, int start, int goal, Bound lower_bound = {}) {
  const auto [cost, before] = plain_costs<Cost>(graph, start, goal, lower_bound);
  return {cost[slot(goal)], trace(before, goal)};
}

/// For states that have no numbers. Returns the cost and the path.
template <class State>
std::pair<std::int64_t, std::vector<State>> flat_map_dijkstra(const auto& graph, State start,
                                                              auto is_goal) {
  boost::unordered_flat_map<State, std::pair<std::int64_t, State>> best{{start, {0, start}}};
  min_heap<std::int64_t, State> queue;
  for (queue.emplace(0, start); !queue.empty();) {
    const std::int64_t so_far = queue.top().first;
    const State at = queue.top().second;
    queue.pop();
    if (so_far > best.at(at).first) continue;
    if (is_goal(at)) {
      std::vector<State> path{at};
      while (path.back() != start) path.push_back(best.at(path.back()).second);
      std::ranges::reverse(path);
      return {so_far, path};
    }
    graph(at, [&](State next, std::int64_t step) {
      const auto [entry, is_new] = best.try_emplace(next, so_far + step, at);
      if (!is_new && so_far + step >= entry->second.first) return;
      entry->second = {so_far + step, at};
      queue.emplace(so_far + step, next);
    });
  }
  return {};
}

/// On a ready-built 32-bit CSR graph, stopped at the goal, with its maps kept between queries.
template <class Cost>
class boost_dijkstra {
 public:
  explicit boost_dijkstra(const auto& source) : costs_(source.size()), before_(source.size()) {
    std::vector<std::pair<vertex, vertex>> edges;
    std::vector<Cost> weights;
    for (vertex from = 0; from < source.size(); ++from) {
      source(static_cast<int>(from), [&](int to, Cost cost) {
        edges.emplace_back(from, static_cast<vertex>(to));
        weights.push_back(cost);
      });
    }
    graph_ = graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(),
                   static_cast<vertex>(source.size()));
  }

  cheapest_way<Cost> route(int start, auto is_goal) {
    try {
      boost::dijkstra_shortest_paths(graph_, static_cast<vertex>(start),
                                     boost::weight_map(get(boost::edge_bundle, graph_))
                                         .distance_map(by_vertex(costs_))
                                         .predecessor_map(by_vertex(before_))
                                         .visitor(stopper<decltype(is_goal)>{{}, is_goal}));
    } catch (const arrived& end) {
      std::vector<int> path{static_cast<int>(end.at)};
      while (path.back() != start) path.push_back(static_cast<int>(before_[slot(path.back())]));
      std::ranges::reverse(path);
      return {costs_[end.at], path};
    }
    return {};
  }

 private:
  using vertex = std::uint32_t;
  using graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Cost,
                                                   boost::no_property, vertex, vertex>;

  struct arrived : std::exception {
    explicit arrived(vertex goal) : at(goal) {}
    vertex at;
  };

  template <class IsGoal>
  struct stopper : boost::default_dijkstra_visitor {
    IsGoal is_goal;

    void examine_vertex(vertex at, const graph& /*whole*/) const {
      if (is_goal(static_cast<int>(at))) throw arrived(at);
    }
  };

  auto by_vertex(auto& values) const {
    return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, graph_));
  }

  std::vector<Cost> costs_;
  std::vector<vertex> before_;
  graph graph_;
};

}  // namespace peers
