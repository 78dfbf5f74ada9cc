#pragma once

// Spaces whose states are numbers. Each is a push function, which the plain loop calls too.

#include <array>
#include <bfspath/store/dense_store.hpp>
#include <cstddef>
#include <random>
#include <utility>
#include <vector>

#include "peers/plain_loop.hpp"

namespace bench {

/// A cube with six moves, and a fifth of its cells blocked.
class voxel_world {
 public:
  explicit voxel_world(int edge) : edge_(edge), blocked_(peers::slot(edge * edge * edge)) {
    std::mt19937_64 dice(1);
    for (char& voxel : blocked_) voxel = static_cast<char>(dice() % 5 == 0);
    blocked_.front() = blocked_.back() = 0;
  }

  [[nodiscard]] std::size_t size() const { return blocked_.size(); }
  [[nodiscard]] int last() const { return static_cast<int>(size()) - 1; }

  void operator()(int from, auto&& visit) const {
    const auto step = [&](bool inside, int to) {
      if (inside && blocked_[peers::slot(to)] == 0) visit(to);
    };
    const int x = from % edge_;
    const int y = from / edge_ % edge_;
    const int z = from / edge_ / edge_;
    step(x > 0, from - 1);
    step(x < edge_ - 1, from + 1);
    step(y > 0, from - edge_);
    step(y < edge_ - 1, from + edge_);
    step(z > 0, from - edge_ * edge_);
    step(z < edge_ - 1, from + edge_ * edge_);
  }

 private:
  int edge_;
  std::vector<char> blocked_;
};

struct adjacency_lists {
  std::vector<std::vector<int>> lists;

  adjacency_lists(std::size_t nodes, std::size_t degree) : lists(nodes, std::vector<int>(degree)) {
    std::mt19937_64 dice(1);
    for (std::vector<int>& list : lists) {
      for (int& next : list) next = static_cast<int>(dice() % nodes);
    }
  }

  [[nodiscard]] std::size_t size() const { return lists.size(); }
  [[nodiscard]] int last() const { return static_cast<int>(size()) - 1; }

  void operator()(int from, auto&& visit) const {
    for (const int next : lists[peers::slot(from)]) visit(next);
  }
};

struct knight_moves {
  static constexpr std::array<std::pair<int, int>, 8> jumps{
      {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

  [[nodiscard]] static std::size_t size() { return 64; }

  void operator()(int from, auto&& visit) const {
    for (const auto& [up, right] : jumps) {
      const int rank = from / 8 + up;
      const int file = from % 8 + right;
      if (rank >= 0 && rank < 8 && file >= 0 && file < 8) visit(rank * 8 + file);
    }
  }
};

inline constexpr auto dense_store_for = [](const auto& graph) {
  return bfspath::dense_store<int>(graph.size());
};

}  // namespace bench
