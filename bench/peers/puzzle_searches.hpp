#pragma once

// Searches of a state space as people write them by hand.

#include <algorithm>
#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace peers {

/// The classic 8-puzzle program: the moves so far, as a string, for every board.
inline std::string classic_eight_puzzle(const std::string& start) {
  constexpr std::array<int, 4> down{-1, 0, 1, 0};
  constexpr std::array<int, 4> right{0, 1, 0, -1};
  std::unordered_map<std::string, std::string> moves{{start, ""}};
  std::queue<std::string> queue;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    const std::string& board = queue.front();
    const std::string& so_far = moves[board];
    if (board == "12345678x") return so_far;
    const std::size_t blank = board.find('x');
    for (std::size_t way = 0; way < 4; ++way) {
      const int row = static_cast<int>(blank / 3) + down[way];
      const int col = static_cast<int>(blank % 3) + right[way];
      if (row < 0 || row > 2 || col < 0 || col > 2) continue;
      const int target = row * 3 + col;
      std::string next = board;
      std::swap(next[blank], next[static_cast<std::size_t>(target)]);
      if (moves.contains(next)) continue;
      moves[next] = so_far + "urdl"[way];
      queue.push(next);
    }
  }
  return "unsolvable";
}

/// Predecessors in a flat hash map, and a vector as the queue, both kept between searches. It is
/// given the same neighbours function as bfs_path.
template <class State>
class flat_map_search {
 public:
  template <class Neighbors>
  std::vector<State> path(const State& start, Neighbors neighbors, const State& goal) {
    parents_.clear();
    parents_.emplace(start, start);
    queue_.assign(1, start);
    bool found = start == goal;
    for (std::size_t head = 0; head < queue_.size() && !found; ++head) {
      const State from = std::move(queue_[head]);
      neighbors(from, [&](const State& next, auto... /*move*/) {
        if (!parents_.try_emplace(next, from).second) return;
        queue_.push_back(next);
        found = found || next == goal;
      });
    }
    if (!found) return {};
    std::vector<State> states{goal};
    while (states.back() != start) states.push_back(parents_.at(states.back()));
    std::ranges::reverse(states);
    return states;
  }

  [[nodiscard]] std::size_t discovered() const { return parents_.size(); }

 private:
  boost::unordered_flat_map<State, State> parents_;
  std::vector<State> queue_;
};

}  // namespace peers
