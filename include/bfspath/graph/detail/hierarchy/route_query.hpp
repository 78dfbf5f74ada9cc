#pragma once

// A query on a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). A search
// goes upwards from each end, until neither can improve on the cheapest node at which they have
// met. The shortcuts on the path through that node are then unpacked into the graph's own edges.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "bfspath/graph/detail/hierarchy/hierarchy.hpp"
#include "bfspath/search/detail/best_first/best_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath::detail {

/// Where moves are free, the two halves of a path may cross. This cuts out what lies between.
inline void remove_loops(std::vector<node_number>& path) {
  state_set<node_number> seen;
  std::vector<std::size_t> last_position(path.size());
  for (std::size_t at = 0; at < path.size(); ++at)
    last_position[seen.insert(path[at], no_state, SIZE_MAX).id] = at;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < path.size(); at = last_position[seen.find(path[at])] + 1)
    path[kept++] = path[at];
  path.resize(kept);
}

/// The memory of queries, which is kept from one to the next.
template <class Wide>
class route_query {
 public:
  explicit route_query(std::size_t node_count)
      : sides_{node_search<Wide>(node_count), node_search<Wide>(node_count)} {}

  node_search<Wide>& side(direction way) { return sides_[static_cast<std::size_t>(way)]; }

  template <class Cost, class Total = path_cost<Cost>>
  cheapest_result<node_number, Total> run(const hierarchy<Wide>& graph,
                                          const costed_rows<Cost>& rows,
                                          std::span<const node_number> starts,
                                          std::span<const node_number> targets,
                                          const cost_limits& limit) {
    using Result = cheapest_result<node_number, Total>;
    budget allowed(limit);
    const cost_key max_cost = max_cost_key<Total>(limit, allowed);
    for (node_search<Wide>& search : sides_) search.clear();
    for (const node_number node : starts) side(direction::forward).add_start(graph.rank_of[node]);
    for (const node_number node : targets) side(direction::backward).add_start(graph.rank_of[node]);
    const stop_reason end = meet(graph, allowed);
    if (end != search_status::found) return ended<Result>(end, stats_);

    // The cost is added up again, in its own type and in the path's order.
    const node_number first_rank = unpack(graph, rows.ends.size());
    const node_number from = *std::find_if(starts.begin(), starts.end(), [&](node_number node) {
      return graph.rank_of[node] == first_rank;
    });
    Result answer{{search_status::found, std::vector<node_number>(edges_.size() + 1, from), stats_},
                  0};
    bool fits = true;
    bool has_free_move = false;
    for (std::size_t at = 0; at < edges_.size() && fits; ++at) {
      const Total before = answer.cost;
      fits = detail::add_step(before, rows.cost_at(edges_[at]), answer.cost);
      has_free_move = has_free_move || answer.cost == before;
      answer.path[at + 1] = rows.ends[edges_[at]];
    }
    if (!fits)
      return ended<Result>(
          max_cost < key_of_cost(highest_cost<Total>) ? past_max_cost : cost_overflow, stats_);
    if (key_of_cost(answer.cost) > max_cost) return ended<Result>(past_max_cost, stats_);
    if (has_free_move) remove_loops(answer.path);
    return answer;
  }

 private:
  stop_reason meet(const hierarchy<Wide>& graph, budget& allowed) {
    stats_ = {};
    top_ = no_node;
    Wide least = graph.longest_path;
    for (bool has_moved = true; std::exchange(has_moved, false);) {
      for (const direction way : {direction::forward, direction::backward}) {
        const node_number node = side(way).settle_below(least);
        if (node == no_node) continue;
        has_moved = true;
        if (const Wide total = side(way)[node].cost + side(opposite(way))[node].cost;
            total < least) {
          least = total;
          top_ = node;
        }
        if (const stop_reason end = allowed.poll(stats_)) return end;
        stats_.expanded += side(way).expand_upward(graph, node, way) ? 1U : 0U;
      }
      stats_.discovered = sides_[0].discovered() + sides_[1].discovered();
      if (stats_.discovered > allowed.capacity(0)) return allowed.why_full(0, stats_.discovered);
    }
    return top_ == no_node ? exhausted : succeeded;
  }

  /// Lists the graph's own edges along the path, which have the lowest ids. Returns its start.
  node_number unpack(const hierarchy<Wide>& graph, std::size_t own_edges) {
    const auto push_half = [&](const node_search<Wide>& search) {
      node_number at = top_;
      for (; search[at].parent != no_node; at = search[at].parent)
        stack_.push_back(search[at].edge);
      return at;
    };
    edges_.clear();
    stack_.clear();
    push_half(side(direction::backward));
    std::reverse(stack_.begin(), stack_.end());
    const node_number start = push_half(side(direction::forward));
    while (!stack_.empty()) {
      edge_id edge = stack_.back();
      stack_.pop_back();
      for (; edge >= own_edges; edge = graph.shortcuts[edge - own_edges].first)
        stack_.push_back(graph.shortcuts[edge - own_edges].second);
      edges_.push_back(edge);
    }
    return start;
  }

  std::array<node_search<Wide>, 2> sides_;
  std::vector<edge_id> edges_, stack_;
  node_number top_ = no_node;  // The highest node of the cheapest path so far.
  search_stats stats_;
};

}  // namespace bfspath::detail
