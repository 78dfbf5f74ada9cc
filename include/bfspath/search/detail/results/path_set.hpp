#pragma once

// All shortest paths, as the acyclic graph of the states that lie on one.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/core/detail/stop_reason.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

/// Nodes are added after those that they lead to. The last is a root, which has no state and leads
/// to the starts. A node with no edges is a goal.
template <class State>
struct path_graph {
  stable_list<State> states;
  stable_list<std::uint32_t> edges;
  stable_list<std::size_t> edge_ends;
  std::optional<std::uint64_t> count = 0;  ///< Of the paths; empty on overflow.

  /// Set only where a move was seen to lead to a state that is only equivalent to the one kept. It
  /// gives the successor of the first state that the second stands for.
  std::function<State(const State&, const State&)> real_successor;

  [[nodiscard]] std::size_t first_edge(std::size_t node) const {
    return node == 0 ? 0 : edge_ends[node - 1];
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
    for (const std::size_t edge : taken_) {
      const State& kept = graph_->states[graph_->edges[edge]];
      if (graph_->real_successor && !path.empty()) {
        path.push_back(graph_->real_successor(path.back(), kept));
      } else {
        path.push_back(kept);
      }
    }
    return path;
  }

  path_iterator& operator++() {
    while (!taken_.empty()) {
      const std::size_t next = taken_.back() + 1;
      taken_.pop_back();
      if (next < graph_->edge_ends[node()]) {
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
    while (graph_->first_edge(node()) < graph_->edge_ends[node()]) {
      taken_.push_back(graph_->first_edge(node()));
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
  std::string_view reason;

  path_set(stop_reason end, search_stats work, std::size_t moves = no_path,
           path_graph<State> graph = {})
      : status(end.status()),
        stats(work),
        reason(end.text()),
        moves_(moves),
        graph_(std::move(graph)) {}

  explicit operator bool() const { return status == search_status::found; }
  /// The number of moves, or `no_path`.
  [[nodiscard]] std::size_t length() const { return moves_; }
  /// Empty past 64 bits, and 0 unless found.
  [[nodiscard]] std::optional<std::uint64_t> count() const { return graph_.count; }

  /// The states that lie on any of the paths, each once, from the starts to the goals.
  [[nodiscard]] std::vector<State> states() const {
    std::vector<State> all;
    all.reserve(graph_.states.size());
    for (std::size_t node = graph_.states.size(); node-- > 0;) all.push_back(graph_.states[node]);
    return all;
  }

  [[nodiscard]] path_iterator<State> begin() const {
    return graph_.states.size() == 0 ? end() : path_iterator<State>(graph_);
  }
  [[nodiscard]] path_iterator<State> end() const { return {}; }

 private:
  std::size_t moves_;
  path_graph<State> graph_;
};

}  // namespace bfspath::detail
