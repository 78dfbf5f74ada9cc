#pragma once

// What a competent user writes in five minutes: a std::queue, and a flat vector made for each call.
// States are numbers below `graph.size()`, and `graph(from, visit)` visits the neighbours of one.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

namespace peers {

/// Not seen yet; or, as a goal, that the search is to reach everything.
inline constexpr int none = -1;

constexpr std::size_t slot(int state) { return static_cast<std::size_t>(state); }

/// The start is its own predecessor.
inline std::vector<int> trace(const std::vector<int>& before, int goal) {
  if (before[slot(goal)] == none) return {};
  std::vector<int> path{goal};
  for (int at = goal; before[slot(at)] != at; at = before[slot(at)])
    path.push_back(before[slot(at)]);
  std::ranges::reverse(path);
  return path;
}

std::vector<int> plain_predecessors(const auto& graph, int start, int goal = none) {
  std::vector<int> before(graph.size(), none);
  std::queue<int> queue;
  before[slot(start)] = start;
  queue.push(start);
  while (!queue.empty() && queue.front() != goal) {
    const int at = queue.front();
    queue.pop();
    graph(at, [&](int next) {
      if (before[slot(next)] != none) return;
      before[slot(next)] = at;
      queue.push(next);
    });
  }
  return before;
}

std::vector<int> plain_path(const auto& graph, int start, int goal) {
  return trace(plain_predecessors(graph, start, goal), goal);
}

/// Calls `reached(depth)` for each state that it expands.
std::vector<int> plain_distances(const auto& graph, int start, int goal, auto reached) {
  std::vector<int> distance(graph.size(), none);
  std::queue<int> queue;
  distance[slot(start)] = 0;
  queue.push(start);
  while (!queue.empty() && queue.front() != goal) {
    const int at = queue.front();
    queue.pop();
    const int depth = distance[slot(at)];
    reached(slot(depth));
    graph(at, [&](int next) {
      if (distance[slot(next)] != none) return;
      distance[slot(next)] = depth + 1;
      queue.push(next);
    });
  }
  return distance;
}

std::vector<int> plain_distances(const auto& graph, int start, int goal = none) {
  return plain_distances(graph, start, goal, [](std::size_t /*depth*/) {});
}

std::vector<std::size_t> plain_layer_sizes(const auto& graph, int start) {
  std::vector<std::size_t> sizes;
  plain_distances(graph, start, none, [&](std::size_t depth) {
    if (depth == sizes.size()) sizes.push_back(0);
    ++sizes[depth];
  });
  return sizes;
}

inline constexpr std::uint64_t too_many = std::numeric_limits<std::uint64_t>::max();

struct path_count {
  std::size_t length;
  std::uint64_t count;
};

/// The count of shortest paths stops at `too_many`.
path_count plain_count_paths(const auto& graph, int start, int goal) {
  std::vector<int> distance(graph.size(), none);
  std::vector<std::uint64_t> ways(graph.size());
  std::queue<int> queue;
  distance[slot(start)] = 0;
  ways[slot(start)] = 1;
  queue.push(start);
  while (!queue.empty() && queue.front() != goal) {
    const std::size_t at = slot(queue.front());
    graph(queue.front(), [&](int next) {
      if (distance[slot(next)] == none) {
        distance[slot(next)] = distance[at] + 1;
        queue.push(next);
      }
      if (distance[slot(next)] != distance[at] + 1) return;
      ways[slot(next)] += std::min(ways[at], too_many - ways[slot(next)]);
    });
    queue.pop();
  }
  return {slot(distance[slot(goal)]), ways[slot(goal)]};
}

struct costed_path {
  std::vector<int> path;
  int cost;
};

costed_path plain_path_01(const auto& graph, int start, int goal, auto cost_to_enter) {
  std::vector<int> cost(graph.size(), std::numeric_limits<int>::max());
  std::vector<int> before(graph.size(), none);
  std::deque<int> queue{start};
  cost[slot(start)] = 0;
  before[slot(start)] = start;
  while (!queue.empty() && queue.front() != goal) {
    const int at = queue.front();
    queue.pop_front();
    graph(at, [&](int next) {
      const int step = cost_to_enter(next);
      if (cost[slot(at)] + step >= cost[slot(next)]) return;
      cost[slot(next)] = cost[slot(at)] + step;
      before[slot(next)] = at;
      if (step == 0) {
        queue.push_front(next);
      } else {
        queue.push_back(next);
      }
    });
  }
  return {trace(before, goal), cost[slot(goal)]};
}

/// Of equal estimates it takes the deepest, as is usual on a grid.
std::vector<int> plain_a_star(const auto& graph, int start, int goal, auto lower_bound) {
  std::vector<int> distance(graph.size(), std::numeric_limits<int>::max());
  std::vector<int> before(graph.size(), none);
  // The queue gives its largest first, so estimates are negated.
  std::priority_queue<std::tuple<int, int, int>> queue;
  distance[slot(start)] = 0;
  before[slot(start)] = start;
  queue.emplace(-lower_bound(start), 0, start);
  while (!queue.empty()) {
    const int depth = std::get<1>(queue.top());
    const int at = std::get<2>(queue.top());
    queue.pop();
    if (at == goal) break;
    if (depth > distance[slot(at)]) continue;
    graph(at, [&](int next) {
      if (depth + 1 >= distance[slot(next)]) return;
      distance[slot(next)] = depth + 1;
      before[slot(next)] = at;
      queue.emplace(-(depth + 1 + lower_bound(next)), depth + 1, next);
    });
  }
  return trace(before, goal);
}

}  // namespace peers
