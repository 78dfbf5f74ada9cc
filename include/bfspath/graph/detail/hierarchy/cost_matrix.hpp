#pragma once

// The costs from many nodes to many, by buckets (Knopp, Sanders, Schultes, Schulz and Wagner,
// 2007). An upward search from each target leaves its cost in a bucket at every node that it
// settles. An upward search from each source then reads the buckets of the nodes that it settles.

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/graph/detail/hierarchy/hierarchy.hpp"
#include "bfspath/search/detail/best_first/cost_search.hpp"
#include "bfspath/store/dense_store.hpp"
#include "bfspath/store/detail/hash_index.hpp"

namespace bfspath::detail {

/// What `graph_router::cost_matrix` returns.
template <cost_type Cost>
class cost_matrix {
 public:
  search_status status = search_status::found;  ///< `found` if complete, or else why not.
  search_stats stats;
  std::string_view reason;

  cost_matrix(stop_reason end, search_stats work, std::size_t sources, std::size_t targets,
              std::vector<Cost> costs)
      : status(end.status()),
        stats(work),
        reason(end.text()),
        sources_(sources),
        targets_(targets),
        costs_(std::move(costs)) {
    if (status == search_status::invalid_input) costs_.clear();
  }

  /// Whether every pair that has a path has its cost.
  [[nodiscard]] bool complete() const { return status == search_status::found; }

  /// From a source to a target, by their positions. Infinity, or the greatest integer, if unknown.
  [[nodiscard]] Cost operator()(std::size_t source, std::size_t target) const {
    const bool is_inside = source < sources_ && target < targets_;
    if (!is_inside) reject_argument("bfspath: a position is outside the cost matrix");
    return is_inside && source < costs_.size() / targets_ ? costs_[source * targets_ + target]
                                                          : unreached_cost<Cost>();
  }

 private:
  std::size_t sources_;
  std::size_t targets_;
  std::vector<Cost> costs_;  // The rows that were finished.
};

template <cost_type Cost>
class matrix_search {
  using Wide = wide_cost<Cost>;

 public:
  matrix_search(std::span<const node_number> sources, std::span<const node_number> targets,
                const cost_limits& limit)
      : sources_(sources),
        targets_(targets),
        allowed_(limit),
        max_cost_(max_cost_key<Cost>(limit, allowed_)) {}

  cost_matrix<Cost> by_buckets(const hierarchy<Wide>& graph, node_search<Wide>& search) && {
    state_set<node_number> bucket_nodes;
    std::vector<std::vector<std::pair<std::size_t, Wide>>> buckets;
    for (std::size_t target = 0; target < targets_.size() && !end_; ++target) {
      search_upward(graph, search, targets_[target], direction::backward,
                    [&](node_number node, Wide cost) {
                      const state_id bucket = bucket_nodes.insert(node, no_state, SIZE_MAX).id;
                      if (bucket == buckets.size()) buckets.emplace_back();
                      buckets[bucket].emplace_back(target, cost);
                    });
    }
    std::vector<Wide> row;
    for (std::size_t source = 0; source < sources_.size() && !end_; ++source) {
      row.assign(targets_.size(), beyond_reach<Wide>);
      search_upward(graph, search, sources_[source], direction::forward,
                    [&](node_number node, Wide cost) {
                      const state_id bucket = bucket_nodes.find(node);
                      if (bucket == no_state) return;
                      for (const auto& [target, rest] : buckets[bucket])
                        row[target] = (std::min)(row[target], cost + rest);
                    });
      for (std::size_t target = 0; target < row.size() && !end_; ++target) add_entry(row[target]);
    }
    return finish();
  }

  /// For a graph with no hierarchy: Dijkstra's algorithm from each source, until it has the
  /// targets.
  template <class Moves>
  cost_matrix<Cost> by_plain_search(Moves moves, std::size_t node_count) && {
    state_set<node_number> wanted;
    for (const node_number target : targets_) wanted.add(target);
    dense_store<node_number> store(node_count);
    for (std::size_t source = 0; source < sources_.size() && !targets_.empty(); ++source) {
      cost_search<Cost, node_number, costed_moves<Cost, Moves>, by_cost, dense_store<node_number>&>
          search(sources_[source], {moves}, {}, store);
      auto is_last = [&, left = wanted.size()](node_number node) mutable {
        return wanted.contains(node) && --left == 0;
      };
      allowed_.share_with(stats_);
      const stop_reason end = search.run(is_last, allowed_, max_cost_);
      stats_ = sum(stats_, search.stats());
      if (end == past_max_cost) {
        left_out_ = end;
      } else if (without_goal(end) != search_status::found) {
        end_ = end;
        break;
      }
      const auto loop = search.loop();
      for (const node_number target : targets_) {
        const state_id id = loop.table().find(target);
        costs_.push_back(id != no_state && loop.is_closed(id) ? loop.cost(id)
                                                              : unreached_cost<Cost>());
      }
    }
    return finish();
  }

 private:
  /// Calls `visit(rank, cost)` for each node that is settled, and not stalled.
  void search_upward(const hierarchy<Wide>& graph, node_search<Wide>& search, node_number start,
                     direction way, auto visit) {
    const std::size_t discovered_before = stats_.discovered;
    search.clear();
    search.add_start(graph.rank_of[start]);
    for (node_number node = 0;
         !end_ && (node = search.settle_below(graph.longest_path)) != no_node;) {
      end_ = allowed_.poll(stats_);
      if (!search.expand_upward(graph, node, way)) continue;
      visit(node, search[node].cost);
      stats_ = {discovered_before + search.discovered(), stats_.expanded + 1};
      if (stats_.discovered > allowed_.capacity(0)) end_ = allowed_.why_full(0, stats_.discovered);
    }
  }

  void add_entry(Wide total) {
    Cost cost{};
    if (total == beyond_reach<Wide>) {
      cost = unreached_cost<Cost>();
    } else if (const bool fits = detail::add_step(Cost{0}, total, cost);
               !fits || key_of_cost(cost) > max_cost_) {
      cost = unreached_cost<Cost>();
      left_out_ = max_cost_ < key_of_cost(highest_cost<Cost>) ? past_max_cost : cost_overflow;
    }
    costs_.push_back(cost);
  }

  cost_matrix<Cost> finish() {
    const stop_reason end = end_ ? end_ : left_out_ ? left_out_ : succeeded;
    return {end, stats_, sources_.size(), targets_.size(), std::move(costs_)};
  }

  std::span<const node_number> sources_;
  std::span<const node_number> targets_;
  budget allowed_;
  cost_key max_cost_;
  std::vector<Cost> costs_;
  search_stats stats_;
  stop_reason end_;
  stop_reason left_out_;  // Why some pair that may have a path was given no cost.
};

}  // namespace bfspath::detail
