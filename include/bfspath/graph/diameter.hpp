#pragma once

// A node's eccentricity is its greatest distance, and the diameter is the greatest of those. A
// search from one pivot p bounds it for every v that p reaches and is reached by:
//
//   d(v, p) <= e(v) <= d(v, p) + e(p)          (Takes and Kosters, 2011)
//
// A node is open while its upper bound exceeds the longest path so far. Pivots are alternately
// central, to close many nodes, and remote, to lengthen that path. In an undirected graph only
// pairs of open nodes matter, so the farthest open node stands in for e(p) (Crescenzi and others,
// 2013). In a directed one, e(v) is also at most 1 more than that of some child (Akiba, Iwata and
// Kawata, 2015).

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bfspath/graph/csr_graph.hpp"
#include "bfspath/graph/detail/depth_search.hpp"

namespace bfspath {
namespace detail {

class diameter_search {
 public:
  /// `hints` are the graph's own. It is undirected if `out` and `in` are one object.
  diameter_search(const edge_rows& out, const edge_rows& in, const parent_hints& hints,
                  const limits& limit)
      : out_(out),
        in_(in),
        is_directed_(&out != &in),
        allowed_(limit),
        reverse_hints_(is_directed_ ? parent_hints(in, out) : parent_hints()),
        forward_(out, in, hints),
        other_(in, out, is_directed_ ? reverse_hints_ : hints),
        bounds_(out.node_count()) {
    allowed_.mute_layers();
  }

  result<node_number> run() {
    if (is_directed_) {
      for (const node_number node : children_first()) close(node);
    }
    for (node_number node = 0; node < bounds_.size(); ++node) close(node);
    if (end_) return ended<result<node_number>>(end_, work_);
    return {longest_.empty() ? search_status::unreachable : search_status::found, longest_, work_};
  }

 private:
  static constexpr std::uint32_t unknown = UINT32_MAX;
  /// The best centre is seldom open, so this many of the first pivots may be closed nodes.
  static constexpr std::size_t pivots_among_all = 12;

  struct bounds {
    std::uint32_t lower = 0;  ///< `unknown` for a pivot, which is not to be chosen again.
    std::uint32_t upper = unknown;
  };

  [[nodiscard]] bool is_open(node_number node) const {
    return bounds_[node].upper >= longest_.size();
  }

  /// Roughly: the nodes that lead to a sink, or to the busiest node, nearest first.
  std::vector<node_number> children_first() {
    std::vector<node_number> ends;
    node_number hub = 0;
    const auto traffic = [&](node_number node) {
      return (std::min)(out_.degree(node), in_.degree(node));
    };
    for (node_number node = 0; node < bounds_.size(); ++node) {
      if (out_.degree(node) == 0) ends.push_back(node);
      if (traffic(node) > traffic(hub)) hub = node;
    }
    if (!bounds_.empty()) ends.push_back(hub);
    budget unlimited;
    other_.run(ends, unlimited);
    return {other_.reached().begin(), other_.reached().end()};
  }

  /// Closes a node, and all the nodes that it reaches and is reached by.
  void close(node_number node) {
    if (is_open(node)) bound_by_children(node);
    if (end_ || !is_open(node) || !search_from(node)) return;
    std::vector<node_number> members;
    for (const node_number reached : forward_.reached()) {
      if (towards_pivot().depth_of(reached) != depth_search::unreached) members.push_back(reached);
    }
    centre_eccentricity_ = unknown;
    for (std::size_t pivots = 1;; ++pivots) {
      tighten(members);
      if (pivots >= pivots_among_all)
        std::erase_if(members, [&](node_number member) { return !is_open(member); });
      const node_number remote = most_remote(members);
      if (remote == no_node || !search_from(pivots % 2 == 0 ? remote : most_central(members)))
        return;
    }
  }

  void bound_by_children(node_number node) {
    std::uint32_t most = 0;
    for (const node_number child : out_[node]) {
      if (child == node) continue;
      if (bounds_[child].upper == unknown) return;
      most = (std::max)(most, bounds_[child].upper + 1);
    }
    bounds_[node].upper = (std::min)(bounds_[node].upper, most);
  }

  /// Searches in both directions. False if a limit ends it, or if it gives no bounds for other
  /// nodes.
  bool search_from(node_number pivot) {
    const bool is_longest = search(forward_, pivot);
    bounds_[pivot] = {unknown, eccentricity(forward_)};
    if (is_directed_ && is_longest) search(other_, forward_.reached().back());
    const auto is_reached = [&](node_number parent) {
      return parent != pivot && forward_.depth_of(parent) != depth_search::unreached;
    };
    if (std::none_of(in_[pivot].begin(), in_[pivot].end(), is_reached)) return false;
    if (is_directed_) search(other_, pivot);
    return !end_;
  }

  /// Whether it found a longer path.
  bool search(depth_search& side, node_number source) {
    if (end_) return false;
    allowed_.share_with({0, work_.expanded});
    const layers_result layers = side.run({&source, 1}, allowed_);
    work_ = {(std::max)(work_.discovered, layers.stats.discovered),
             work_.expanded + layers.stats.expanded};
    if (!layers.complete()) end_ = why_ended(layers);
    if (end_ || layers.sizes.size() <= longest_.size()) return false;
    longest_ = side.path_to(side.reached().back());
    if (&side != &forward_) std::reverse(longest_.begin(), longest_.end());
    return true;
  }

  static std::uint32_t eccentricity(const depth_search& side) {
    return side.reached().empty() ? 0 : side.depth_of(side.reached().back());
  }
  [[nodiscard]] const depth_search& towards_pivot() const {
    return is_directed_ ? other_ : forward_;
  }

  void tighten(std::span<const node_number> members) {
    if (is_directed_) return tighten(members, other_, eccentricity(forward_));
    tighten(members, forward_, farthest_open(members, forward_));
    if (eccentricity(forward_) < centre_eccentricity_) {
      centre_eccentricity_ = eccentricity(forward_);
      std::swap(forward_, other_);
    }
    tighten(members, other_, farthest_open(members, other_));
  }

  void tighten(std::span<const node_number> members, const depth_search& to_pivot,
               std::uint32_t beyond) {
    for (const node_number node : members) {
      const std::uint32_t depth = to_pivot.depth_of(node);
      bounds_[node] = {(std::max)(bounds_[node].lower, depth),
                       (std::min)(bounds_[node].upper, depth + beyond)};
    }
  }

  [[nodiscard]] std::uint32_t farthest_open(std::span<const node_number> members,
                                            const depth_search& side) const {
    std::uint32_t most = 0;
    for (const node_number node : members) {
      if (is_open(node)) most = (std::max)(most, side.depth_of(node));
    }
    return most;
  }

  /// `no_node` if none is open.
  [[nodiscard]] node_number most_remote(std::span<const node_number> members) const {
    const auto rank = [&](node_number node) {
      return std::pair(bounds_[node].upper, bounds_[node].lower);
    };
    const auto best =
        std::max_element(members.begin(), members.end(),
                         [&](node_number a, node_number b) { return rank(a) < rank(b); });
    return best != members.end() && is_open(*best) ? *best : no_node;
  }

  [[nodiscard]] node_number most_central(std::span<const node_number> members) const {
    const auto rank = [&](node_number node) {
      return std::pair(bounds_[node].lower, ~out_.degree(node));
    };
    return *std::min_element(members.begin(), members.end(),
                             [&](node_number a, node_number b) { return rank(a) < rank(b); });
  }

  const edge_rows& out_;
  const edge_rows& in_;
  bool is_directed_;
  budget allowed_;
  parent_hints reverse_hints_;
  depth_search forward_;
  depth_search other_;  // Runs backwards or, if that is the same, keeps the best centre's depths.
  std::uint32_t centre_eccentricity_ = unknown;
  std::vector<bounds> bounds_;
  std::vector<node_number> longest_;
  search_stats work_;
  stop_reason end_;
};

}  // namespace detail

/// A longest shortest path, among the pairs of nodes that have one. It counts edges. `max_depth`
/// and `max_states` apply to each of the searches that it takes.
template <class Node, class Cost, class Label>
[[nodiscard]] result<Node> diameter(const csr_graph<Node, Cost, Label>& graph,
                                    const limits& limit = {}) {
  const auto& parts = detail::graph_access::parts_of(graph);
  return parts.with_nodes(detail::diameter_search(parts.out, parts.in(), parts.hints, limit).run());
}

}  // namespace bfspath
