#pragma once

// Dijkstra's search with a binary heap, and Yen's on top of it, as the textbooks give them.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <queue>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace peers {

class plain_roads {
 public:
  using node = std::uint32_t;
  /// A cost and its nodes. With no path, it is 0 and none.
  using costed_path = std::pair<int, std::vector<node>>;

  plain_roads(node count, const std::vector<std::tuple<node, node, int>>& arcs) : rows_(count) {
    for (const auto& [from, to, cost] : arcs) rows_[from].emplace_back(to, cost);
  }

  [[nodiscard]] costed_path route(node from, node to) const { return extend({0, {from}}, to, {}); }

  [[nodiscard]] std::vector<costed_path> k_routes(node from, node to, std::size_t k) const {
    std::vector<costed_path> best;
    std::set<costed_path> candidates;
    const auto offer = [&](costed_path path) {
      if (!path.second.empty()) candidates.insert(std::move(path));
    };
    offer(route(from, to));
    while (!candidates.empty()) {
      best.push_back(std::move(candidates.extract(candidates.begin()).value()));
      if (best.size() == k) break;
      const std::vector<node>& last = best.back().second;
      costed_path root;
      for (std::size_t i = 0; i + 1 < last.size(); ++i) {
        root.second.push_back(last[i]);
        offer(extend(root, to, steps_after(root.second, best)));
        root.first += std::ranges::find(rows_[last[i]], last[i + 1], &arc::first)->second;
      }
    }
    return best;
  }

 private:
  using arc = std::pair<node, int>;

  /// Where each of the paths that begin with `root` goes next.
  static std::vector<node> steps_after(const std::vector<node>& root,
                                       const std::vector<costed_path>& paths) {
    std::vector<node> steps;
    for (const auto& [cost, path] : paths) {
      if (path.size() > root.size() && std::equal(root.begin(), root.end(), path.begin())) {
        steps.push_back(path[root.size()]);
      }
    }
    return steps;
  }

  /// The cheapest path without a loop that begins with `root`, and next takes no `barred` node.
  [[nodiscard]] costed_path extend(const costed_path& root, node to,
                                   const std::vector<node>& barred) const {
    using entry = std::pair<int, node>;
    std::vector<int> costs(rows_.size(), std::numeric_limits<int>::max());
    std::vector<node> parents(rows_.size());
    std::priority_queue<entry, std::vector<entry>, std::greater<>> open;
    const node spur = root.second.back();
    for (const node at : root.second) costs[at] = root.first;
    open.emplace(root.first, spur);
    while (!open.empty() && open.top().second != to) {
      const auto [cost, at] = open.top();
      open.pop();
      if (cost > costs[at]) continue;
      for (const auto& [next, step] : rows_[at]) {
        if (cost + step >= costs[next]) continue;
        if (at == spur && std::ranges::count(barred, next) > 0) continue;
        costs[next] = cost + step;
        parents[next] = at;
        open.emplace(cost + step, next);
      }
    }
    if (open.empty()) return {};
    std::vector<node> path;
    for (node at = to; at != spur; at = parents[at]) path.push_back(at);
    path.insert(path.end(), root.second.rbegin(), root.second.rend());
    std::ranges::reverse(path);
    return {costs[to], std::move(path)};
  }

  std::vector<std::vector<arc>> rows_;
};

}  // namespace peers
