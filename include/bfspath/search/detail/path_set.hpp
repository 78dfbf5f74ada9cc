#pragma once

// All shortest paths, as the acyclic graph of the states that lie on one.

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/result.hpp"

namespace bfspath::detail {

/// Nodes are added after those that they lead to. The last is a root, which has no state and leads
/// to the starts. A node with no edges is a goal.
template <class State>
struct path_graph {
  std::vector<State> states;
  std::vector<std::optional<std::uint64_t>> counts;  ///< Of the paths onward; empty on overflow.
  std::vector<std::size_t> edges;
  std::vector<std::size_t> first_edge{0};  ///< For each node, and for the one being made.

  [[nodiscard]] bool has_new_edges() const { return edges.size() > first_edge.back(); }

  /// Makes a node of the edges that were added since the last one.
  std::size_t close_node() {
    std::uint64_t count = has_new_edges() ? 0 : 1;
    bool overflow = false;
    for (std::size_t edge = first_edge.back(); edge < edges.size(); ++edge) {
      const std::optional<std::uint64_t> more = counts[edges[edge]];
      overflow = overflow || !more || *more > UINT64_MAX - count;
      count += more.value_or(0);
    }
    counts.push_back(overflow ? std::nullopt : std::optional(count));
    first_edge.push_back(edges.size());
    return counts.size() - 1;
  }
};

/// Walks the graph like an odometer: its digits are the edges taken.
template <class State>
class path_iterator {
 public:
  using value_type = std::vector<State>;
  using difference_type = std::ptrdiff_t;

  path_iterator() = default;
  explicit path_iterator(const path_graph<State>& graph) : graph_(&graph) { descend(); }

  value_type operator*() const {
    value_type path;
    path.reserve(taken_.size());
    for (const std::size_t edge : taken_) path.push_back(graph_->states[graph_->edges[edge]]);
    return path;
  }

  path_iterator& operator++() {
    while (!taken_.empty()) {
      const std::size_t next = taken_.back() + 1;
      taken_.pop_back();
      if (next < graph_->first_edge[node() + 1]) {
        taken_.push_back(next);
        descend();
        break;
      }
    }
    return *this;
  }
  path_iterator operator++(int) {
    path_iterator before = *this;
    ++*this;
    return before;
  }

  bool operator==(const path_iterator& other) const { return taken_ == other.taken_; }

 private:
  [[nodiscard]] std::size_t node() const {
    return taken_.empty() ? graph_->states.size() : graph_->edges[taken_.back()];
  }

  void descend() {
    while (graph_->first_edge[node()] < graph_->first_edge[node() + 1]) {
      taken_.push_back(graph_->first_edge[node()]);
    }
  }

  const path_graph<State>* graph_ = nullptr;
  std::vector<std::size_t> taken_;
};

/// What `shortest_paths` returns: a range of the paths, each made when it is read.
template <class State>
class path_set {
 public:
  search_status status;
  search_stats stats;

  path_set(search_status end, search_stats work, std::size_t moves = no_path,
           path_graph<State> graph = {})
      : status(end), stats(work), moves_(moves), graph_(std::move(graph)) {}

  explicit operator bool() const { return status == search_status::found; }
  /// The number of moves, or `no_path`.
  [[nodiscard]] std::size_t length() const { return moves_; }
  /// Empty past 64 bits, and 0 unless found.
  [[nodiscard]] std::optional<std::uint64_t> count() const {
    return graph_.counts.empty() ? 0 : graph_.counts.back();
  }

  [[nodiscard]] path_iterator<State> begin() const {
    return graph_.counts.empty() ? end() : path_iterator<State>(graph_);
  }
  [[nodiscard]] path_iterator<State> end() const { return {}; }

 private:
  std::size_t moves_;
  path_graph<State> graph_;
};

}  // namespace bfspath::detail
