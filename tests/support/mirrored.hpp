#pragma once

// Random graphs that have a symmetry: the states x and -x are merged by their key.

#include <bfspath/search/moves.hpp>
#include <cstdlib>
#include <vector>

#include "support/catch.hpp"
#include "support/graphs.hpp"

namespace support {

struct image {
  int x;

  [[nodiscard]] int bfs_key() const { return std::abs(x); }
  bool operator<(const image& other) const { return bfs_key() < other.bfs_key(); }
};

/// State n of a random graph becomes the two images of n + 1, and some moves change the side.
struct mirrored_question {
  random_question plain;
  graph back = plain.edges.reversed();
  image start{-plain.start - 1};
  image goal{plain.goal + 1};

  explicit mirrored_question(std::mt19937& dice) : plain(dice) {}

  static image step(image from, int to, std::size_t move) {
    const bool crosses = (from.bfs_key() + to + static_cast<int>(move)) % 3 == 0;
    return {(from.x < 0) == crosses ? to + 1 : -to - 1};
  }

  /// A move's label is its place in the list.
  static auto moves_on(const graph& edges) {
    return [&edges](image from, auto&& add) {
      const std::vector<int>& targets = edges(from.bfs_key() - 1);
      for (std::size_t move = 0; move < targets.size(); ++move)
        add(step(from, targets[move], move), move);
    };
  }
  [[nodiscard]] auto moves() const { return moves_on(plain.edges); }
  [[nodiscard]] auto moves_back() const { return moves_on(back); }

  [[nodiscard]] bool is_playable(const std::vector<image>& path) const {
    const auto labels = bfspath::moves_along<std::size_t>(path, moves());
    if (!labels || path.front().x != start.x) return false;
    image at = start;
    for (std::size_t done = 0; const std::size_t move : *labels) {
      at = step(at, plain.edges(at.bfs_key() - 1).at(move), move);
      if (at.x != path[++done].x) return false;
    }
    return at.bfs_key() == goal.bfs_key();
  }

  void check(const bfspath::result<image>& answer) const {
    REQUIRE(answer.length() == plain.distance());
    REQUIRE((!answer || is_playable(answer.path)));
  }
};

}  // namespace support
