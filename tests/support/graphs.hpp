#pragma once

// Small directed graphs, and the plain search that everything is checked against.

#include <algorithm>
#include <bfspath/core/result.hpp>
#include <cstddef>
#include <map>
#include <optional>
#include <random>
#include <vector>

namespace support {

inline int roll(std::mt19937& dice, int sides) {
  return static_cast<int>(dice() % static_cast<unsigned>(sides));
}

struct graph {
  std::vector<std::vector<int>> edges;

  [[nodiscard]] int size() const { return static_cast<int>(edges.size()); }
  const std::vector<int>& operator()(int from) const {
    return edges[static_cast<std::size_t>(from)];
  }

  [[nodiscard]] graph reversed() const {
    graph back{std::vector<std::vector<int>>(edges.size())};
    for (int from = 0; from < size(); ++from) {
      for (const int to : (*this)(from)) back.edges[static_cast<std::size_t>(to)].push_back(from);
    }
    return back;
  }
};

/// With self-loops and repeated edges. Every eighth is large enough for the stores to grow and to
/// stage.
inline graph random_graph(std::mt19937& dice) {
  const int size = 1 + roll(dice, roll(dice, 8) == 0 ? 6000 : 40);
  const int most_edges = 3 + roll(dice, 4);
  graph made{std::vector<std::vector<int>>(static_cast<std::size_t>(size))};
  for (std::vector<int>& out : made.edges) {
    for (int left = roll(dice, most_edges); left > 0; --left) out.push_back(roll(dice, size));
  }
  return made;
}

inline graph chain_of_three() { return {{{1}, {0, 2}, {1}}}; }

/// 0, 1, 2 and so on for ever.
inline constexpr auto count_up = [](int n, auto&& add) { add(n + 1); };

/// Everything that can be reached, by the textbook method.
template <class State>
struct reference_search {
  std::vector<State> order;
  std::map<State, std::size_t> depth;
  std::map<State, State> parent;

  template <class Successors>
  reference_search(const std::vector<State>& starts, const Successors& successors) {
    for (const State& start : starts) {
      if (depth.emplace(start, 0).second) order.push_back(start);
    }
    for (std::size_t head = 0; head < order.size(); ++head) {
      const State from = order[head];
      for (const State& next : successors(from)) {
        if (!depth.emplace(next, depth[from] + 1).second) continue;
        parent.emplace(next, from);
        order.push_back(next);
      }
    }
  }

  [[nodiscard]] std::size_t distance(const State& to) const {
    return depth.contains(to) ? depth.at(to) : bfspath::no_path;
  }

  [[nodiscard]] std::size_t position(const State& state) const {
    return static_cast<std::size_t>(std::ranges::find(order, state) - order.begin());
  }

  [[nodiscard]] std::vector<State> path_to(const State& to) const {
    if (!depth.contains(to)) return {};
    std::vector<State> path{to};
    while (parent.contains(path.back())) path.push_back(parent.at(path.back()));
    std::ranges::reverse(path);
    return path;
  }

  /// What a search that stops on discovering `to` has done.
  [[nodiscard]] bfspath::search_stats stats_until(const State& to) const {
    if (!depth.contains(to)) return {order.size(), order.size()};
    return {position(to) + 1, parent.contains(to) ? position(parent.at(to)) + 1 : 0};
  }

  [[nodiscard]] std::vector<std::size_t> layer_sizes() const {
    std::vector<std::size_t> sizes;
    for (const State& state : order) {
      sizes.resize(depth.at(state) + 1);
      ++sizes.back();
    }
    return sizes;
  }

  /// The whole layers among the first `room` states.
  [[nodiscard]] std::vector<std::size_t> layers_within(std::size_t room) const {
    std::vector<std::size_t> sizes = layer_sizes();
    if (room < order.size()) sizes.resize(depth.at(order[room]));
    return sizes;
  }

  /// The whole layers of a search that stops on discovering `to`.
  [[nodiscard]] std::vector<std::size_t> layers_before(const State& to) const {
    return layers_within(position(to));
  }
};

template <class State, class Successors>
bool is_legal(const std::vector<State>& path, const State& from, const State& to,
              const Successors& successors) {
  if (path.empty() || path.front() != from || path.back() != to) return false;
  for (std::size_t step = 1; step < path.size(); ++step) {
    if (std::ranges::count(successors(path[step - 1]), path[step]) == 0) return false;
  }
  return true;
}

/// A graph, two of its states, and the reference search from the first.
struct random_question {
  graph edges;
  int start;
  int goal;
  reference_search<int> expected;

  explicit random_question(std::mt19937& dice)
      : edges(random_graph(dice)),
        start(roll(dice, edges.size())),
        goal(roll(dice, edges.size())),
        expected({start}, edges) {}

  [[nodiscard]] std::size_t distance() const { return expected.distance(goal); }
  [[nodiscard]] bfspath::search_status status() const {
    using enum bfspath::search_status;
    return distance() == bfspath::no_path ? unreachable : found;
  }

  /// Whether `answer` is some shortest path, or rightly says that there is none.
  [[nodiscard]] bool accepts(const bfspath::result<int>& answer) const {
    return answer.status == status() && answer.length() == distance() &&
           (!answer || is_legal(answer.path, start, goal, edges));
  }
};

}  // namespace support
