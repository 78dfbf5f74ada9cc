#pragma once

// Breadth-first loops over compressed sparse rows.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace peers {

class plain_rows {
 public:
  using node = std::uint32_t;
  static constexpr node none = ~node{0};

  plain_rows(node count, const std::vector<std::pair<node, node>>& edges, bool directed)
      : starts_(count + 1) {
    for (const auto& [from, to] : edges) {
      ++starts_[from + 1];
      if (!directed) ++starts_[to + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    targets_.resize(starts_.back());
    std::vector<std::uint32_t> next = starts_;
    for (const auto& [from, to] : edges) {
      targets_[next[from]++] = to;
      if (!directed) targets_[next[to]++] = from;
    }
  }

  [[nodiscard]] node node_count() const { return static_cast<node>(starts_.size() - 1); }
  [[nodiscard]] std::span<const node> row(node at) const {
    return {targets_.data() + starts_[at], targets_.data() + starts_[at + 1]};
  }

  /// Finds the depth of every node, and returns how many are at each depth.
  [[nodiscard]] std::vector<std::size_t> layer_sizes(node source) const {
    std::vector<node> depths(node_count(), none);
    std::vector<node> queue(node_count());
    std::vector<std::size_t> sizes;
    depths[source] = 0;
    queue[0] = source;
    for (std::size_t head = 0, tail = 1; head < tail;) {
      sizes.push_back(tail - head);
      const auto depth = static_cast<node>(sizes.size());
      for (const std::size_t end = tail; head < end; ++head) {
        for (const node next : row(queue[head])) {
          if (depths[next] != none) continue;
          depths[next] = depth;
          queue[tail++] = next;
        }
      }
    }
    return sizes;
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<node> targets_;
};

/// Searches an undirected graph from both ends, a layer at a time on the side whose layer has fewer
/// edges. It keeps its arrays, and clears only what it wrote.
class two_ended_loop {
 public:
  using node = plain_rows::node;

  explicit two_ended_loop(const plain_rows& rows) : rows_(&rows) {
    for (side& each : sides_) each.parents.assign(rows.node_count(), none);
  }

  std::vector<node> route(node from, node to) {
    auto& [forward, backward] = sides_;
    restart(forward, from);
    restart(backward, to);
    node meeting = from == to ? from : none;
    while (meeting == none && forward.edges > 0 && backward.edges > 0) {
      meeting = forward.edges <= backward.edges ? grow(forward, backward) : grow(backward, forward);
    }
    if (meeting == none) return {};
    std::vector<node> path{meeting};
    while (path.back() != from) path.push_back(forward.parents[path.back()]);
    std::ranges::reverse(path);
    while (path.back() != to) path.push_back(backward.parents[path.back()]);
    return path;
  }

 private:
  static constexpr node none = plain_rows::none;

  struct side {
    std::vector<node> parents;
    std::vector<node> queue;
    std::size_t head = 0;
    std::size_t edges = 0;
  };

  void restart(side& own, node root) const {
    for (const node at : own.queue) own.parents[at] = none;
    own.queue.assign(1, root);
    own.parents[root] = root;
    own.head = 0;
    own.edges = rows_->row(root).size();
  }

  /// Returns the node at which the sides met, if they did.
  node grow(side& own, const side& other) const {
    own.edges = 0;
    for (const std::size_t end = own.queue.size(); own.head < end; ++own.head) {
      const node at = own.queue[own.head];
      for (const node next : rows_->row(at)) {
        if (own.parents[next] != none) continue;
        own.parents[next] = at;
        own.queue.push_back(next);
        if (other.parents[next] != none) return next;
        own.edges += rows_->row(next).size();
      }
    }
    return none;
  }

  const plain_rows* rows_;
  std::array<side, 2> sides_;
};

}  // namespace peers
