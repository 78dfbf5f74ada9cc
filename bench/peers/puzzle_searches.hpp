#pragma once

// Searches of a state space as people write them by hand.

#include <algorithm>
#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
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

/// The textbook IDA*: recursive, and looking along the path for a state that it has met.
template <class State, class Neighbors, class Bound>
class recursive_ida_star {
 public:
  recursive_ida_star(Neighbors neighbors, Bound bound) : neighbors_(neighbors), bound_(bound) {}

  std::vector<State> path(const State& start, const State& goal) {
    path_.assign(1, start);
    for (std::size_t threshold = bound_(start); threshold != SIZE_MAX; threshold = least_cut_) {
      least_cut_ = SIZE_MAX;
      if (reaches(goal, threshold)) return path_;
    }
    return {};
  }

 private:
  bool reaches(const State& goal, std::size_t threshold) {
    const State here = path_.back();
    if (const std::size_t moves = path_.size() - 1 + bound_(here); moves > threshold) {
      least_cut_ = std::min(least_cut_, moves);
      return false;
    }
    bool found = here == goal;
    neighbors_(here, [&](const State& next) {
      if (found || std::find(path_.rbegin(), path_.rend(), next) != path_.rend()) return;
      path_.push_back(next);
      found = reaches(goal, threshold);
      if (!found) path_.pop_back();
    });
    return found;
  }

  Neighbors neighbors_;
  Bound bound_;
  std::vector<State> path_;
  std::size_t least_cut_ = SIZE_MAX;
};

}  // namespace peers
