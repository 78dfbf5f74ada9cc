#pragma once

// Builds a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). The least
// important node is removed again and again. Each path through it gets a shortcut, unless a short
// witness search finds another that is as cheap. A node is the more important the higher it already
// stands, and the more arcs and hops its removal would add for those that it takes away.
//
// In a graph that has no hierarchy, such as a social network, the rest grows denser with each
// removal. So the work is counted, and the building gives up when that outruns its progress.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/graph/detail/hierarchy/hierarchy.hpp"

namespace bfspath::detail {

template <class Wide>
class contraction {
 public:
  template <class Cost>
  contraction(const costed_rows<Cost>& rows, const cost_limits& limit)
      : rows_(rows), allowed_(limit), nodes_(rows.node_count()), witness_(rows.node_count()) {
    double total = 1;
    for (node_number from = 0; from < nodes_.size(); ++from) {
      for (edge_id edge = rows.starts[from]; edge < rows.starts[from + 1]; ++edge) {
        const auto cost = static_cast<double>(rows.cost_at(edge));
        total += (std::min)(cost, static_cast<double>(beyond_reach<Wide>));
        if (total > largest_total) return;
        if (rows.ends[edge] != from)
          nodes_[from].links[0].push_back(
              {{static_cast<Wide>(rows.cost_at(edge)), rows.ends[edge], edge}, 1});
      }
      keep_cheapest_links(from);
    }
    built_.longest_path = static_cast<Wide>(2 * total);
  }

  /// Empty if the graph does not contract, if its sums could overflow, or if a limit is reached.
  std::optional<hierarchy<Wide>> run() && {
    if (built_.longest_path == 0) return std::nullopt;
    for (node_number node = 0; node < nodes_.size() && may_go_on(); ++node)
      queue_.emplace(importance_of(node), node);
    while (!queue_.empty() && may_go_on()) {
      // A node's importance is brought up to date only when it is about to be removed.
      const node_number node = queue_.top().second;
      queue_.pop();
      const ranked now(importance_of(node), node);
      queue_.empty() || now <= queue_.top() ? contract(node) : queue_.push(now);
    }
    if (!may_go_on()) return std::nullopt;
    list_by_rank();
    return std::move(built_);
  }

 private:
  static constexpr double largest_total = static_cast<double>(beyond_reach<Wide>) / 16;
  /// How many nodes a witness search may settle. One that fails only adds a needless shortcut.
  static constexpr std::size_t settled_to_estimate = 30;
  static constexpr std::size_t settled_to_contract = 500;
  /// A hub with more pairs of links than this is left for last, with no search.
  static constexpr std::uint64_t most_pairs_to_estimate = 2500;

  struct link : arc<Wide> {
    std::uint32_t hops;  ///< The graph's own edges that it stands for.
  };

  struct node_state {
    std::array<std::vector<link>, 2> links;  ///< Out and in. Once contracted, those that lead up.
    std::uint32_t level = 0;                 ///< Above that of every contracted neighbour.
  };

  /// Of parallel edges. It also lists each at its other end.
  void keep_cheapest_links(node_number from) {
    std::vector<link>& out = nodes_[from].links[0];
    std::sort(out.begin(), out.end(), [](const link& a, const link& b) {
      return std::pair(a.end, a.cost) < std::pair(b.end, b.cost);
    });
    const auto same_end = [](const link& a, const link& b) { return a.end == b.end; };
    out.erase(std::unique(out.begin(), out.end(), same_end), out.end());
    for (const link& one : out) nodes_[one.end].links[1].push_back({{one.cost, from, one.edge}, 1});
  }

  /// Roads and lattices take some hundreds of steps for each node and edge, and more of them the
  /// fewer nodes are left. The shortcuts are bounded too, so memory is linear.
  bool may_go_on() {
    const auto size = static_cast<double>(nodes_.size() + rows_.ends.size() + 1000);
    const double done =
        static_cast<double>(order_.size() + 1) / static_cast<double>(nodes_.size() + 1);
    const auto shortcuts = static_cast<double>(built_.shortcuts.size());
    has_failed_ = has_failed_ ||
                  static_cast<double>(steps_) > size * (600 + 6000 * done * done * done * done) ||
                  shortcuts > (std::min)(8 * size, double{largest_graph} / 2) ||
                  order_.size() > allowed_.capacity(0) || allowed_.poll({order_.size(), searches_});
    return !has_failed_;
  }

  /// Calls `add(in, out)` for each pair of links through `node` that needs a shortcut.
  void for_each_shortcut(node_number node, std::size_t most_settled, auto add) {
    const auto& [outs, ins] = nodes_[node].links;
    for (const link& in : ins) {
      if (!may_go_on()) return;
      search_round(node, in, most_settled);
      for (const link& out : outs) {
        const Wide through = in.cost + out.cost;
        if (through < witness_[out.end].cost && through <= built_.longest_path) add(in, out);
      }
    }
  }

  /// Looks for witnesses from the far end of `in`, until each way on is matched or out of reach.
  void search_round(node_number avoided, const link& in, std::size_t most_settled) {
    const auto bound = [&] {
      Wide most = 0;
      for (const link& out : nodes_[avoided].links[0]) {
        if (in.cost + out.cost < witness_[out.end].cost)
          most = (std::max)(most, in.cost + out.cost);
      }
      steps_ += nodes_[avoided].links[0].size();
      return most;
    };
    ++searches_;
    witness_.clear();
    witness_.add_start(in.end);
    for (std::size_t settled = 0; settled < most_settled; ++settled) {
      const Wide most = bound();
      const node_number from = witness_.settle_below(most);
      if (from == no_node) return;
      const Wide so_far = witness_[from].cost;
      for (const link& next : nodes_[from].links[0]) {
        if (next.end != avoided && so_far + next.cost <= most)
          witness_.relax(next.end, {so_far + next.cost});
      }
      steps_ += nodes_[from].links[0].size();
    }
  }

  float importance_of(node_number node) {
    const auto& [outs, ins] = nodes_[node].links;
    const std::uint64_t pairs = std::uint64_t{outs.size()} * ins.size();
    if (pairs > most_pairs_to_estimate) return static_cast<float>(pairs);
    float added = 0;
    float added_hops = 0;
    for_each_shortcut(node, settled_to_estimate, [&](const link& in, const link& out) {
      ++added;
      added_hops += static_cast<float>(in.hops) + static_cast<float>(out.hops);
    });
    const auto removed = static_cast<float>(1 + outs.size() + ins.size());
    float removed_hops = 1;
    for (const std::vector<link>& links : nodes_[node].links) {
      for (const link& one : links) removed_hops += static_cast<float>(one.hops);
    }
    return static_cast<float>(nodes_[node].level) + added / removed + added_hops / removed_hops;
  }

  void contract(node_number node) {
    for_each_shortcut(node, settled_to_contract, [this](const link& in, const link& out) {
      const auto edge = static_cast<edge_id>(rows_.ends.size() + built_.shortcuts.size());
      built_.shortcuts.push_back({in.edge, out.edge});
      put(nodes_[in.end].links[0], {{in.cost + out.cost, out.end, edge}, in.hops + out.hops});
      put(nodes_[out.end].links[1], {{in.cost + out.cost, in.end, edge}, in.hops + out.hops});
    });
    order_.push_back(node);
    for (const std::size_t side : {0U, 1U}) {
      for (const link& one : nodes_[node].links[side]) {
        node_state& other = nodes_[one.end];
        steps_ += other.links[1 - side].size();
        std::erase_if(other.links[1 - side], [node](const link& back) { return back.end == node; });
        other.level = (std::max)(other.level, nodes_[node].level + 1);
      }
    }
  }

  /// In place of any link to the same node, which the witness search has shown to cost more.
  void put(std::vector<link>& links, const link& added) {
    steps_ += links.size();
    const auto old = std::find_if(links.begin(), links.end(),
                                  [&](const link& one) { return one.end == added.end; });
    old == links.end() ? links.push_back(added) : static_cast<void>(*old = added);
  }

  /// The highest nodes, which every search reads, then lie together in memory.
  void list_by_rank() {
    built_.rank_of.resize(nodes_.size());
    for (node_number rank = 0; rank < order_.size(); ++rank) built_.rank_of[order_[rank]] = rank;
    built_.starts.push_back(0);
    for (const node_number node : order_) {
      for (const std::vector<link>& links : nodes_[node].links) {
        for (const link& one : links)
          built_.arcs.push_back({one.cost, built_.rank_of[one.end], one.edge});
        built_.starts.push_back(built_.arcs.size());
      }
    }
  }

  using ranked = std::pair<float, node_number>;

  const edge_rows& rows_;
  budget allowed_;
  std::vector<node_state> nodes_;
  node_search<Wide> witness_;
  std::priority_queue<ranked, std::vector<ranked>, std::greater<>> queue_;
  std::vector<node_number> order_;
  hierarchy<Wide> built_;
  std::uint64_t steps_ = 0;
  std::size_t searches_ = 0;
  bool has_failed_ = false;
};

}  // namespace bfspath::detail
