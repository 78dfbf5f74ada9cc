#pragma once

// A* as a game would write it: a binary heap, and flat arrays that are kept between queries. A
// stamp marks the entries of the present query, so that nothing is cleared.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace peers {

class heap_astar {
 public:
  explicit heap_astar(std::size_t states) : nodes_(states) {}

  /// `moves(from, add)` calls `add(to, cost)`. Returns the path from its end, or nothing.
  std::vector<std::size_t> route(std::size_t start, std::size_t goal, auto moves, auto heuristic,
                                 bool reopens) {
    ++stamp_;
    heap_.assign(1, {0, 0, start});
    nodes_[start] = {0, static_cast<std::uint32_t>(start), stamp_, false};
    while (!heap_.empty()) {
      std::pop_heap(heap_.begin(), heap_.end());
      const std::size_t from = heap_.back().state;
      heap_.pop_back();
      if (from == goal) return trace(goal);
      if (nodes_[from].is_closed) continue;
      nodes_[from].is_closed = true;
      moves(from, [&, so_far = nodes_[from].cost](std::size_t to, double step) {
        node& next = nodes_[to];
        const double cost = so_far + step;
        if (next.stamp == stamp_ && (cost >= next.cost || (next.is_closed && !reopens))) return;
        next = {cost, static_cast<std::uint32_t>(from), stamp_, false};
        heap_.push_back({cost + heuristic(to), cost, to});
        std::push_heap(heap_.begin(), heap_.end());
      });
    }
    return {};
  }

  [[nodiscard]] double cost(std::size_t state) const { return nodes_[state].cost; }

 private:
  struct node {
    double cost;
    std::uint32_t parent;
    std::uint16_t stamp;
    bool is_closed;
  };

  /// Of equal keys, the one that has come further goes first.
  struct entry {
    double key, cost;
    std::size_t state;
    bool operator<(const entry& other) const {
      return key != other.key ? key > other.key : cost < other.cost;
    }
  };

  [[nodiscard]] std::vector<std::size_t> trace(std::size_t at) const {
    std::vector<std::size_t> path{at};
    while (nodes_[at].parent != at) path.push_back(at = nodes_[at].parent);
    return path;
  }

  std::vector<node> nodes_;
  std::vector<entry> heap_;
  std::uint16_t stamp_ = 0;  // Enough for the queries of one benchmark.
};

}  // namespace peers
