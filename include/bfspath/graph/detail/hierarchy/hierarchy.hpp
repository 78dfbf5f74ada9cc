#pragma once

// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). The nodes are ranked,
// and shortcuts are added so that between any two nodes some cheapest path goes only up in rank and
// then only down. Searches from its two ends then follow only the arcs that lead upwards.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "bfspath/graph/detail/rows.hpp"
#include "bfspath/search/detail/best_first/cost.hpp"

namespace bfspath::detail {

/// The type in which a hierarchy adds up costs. It is built only if its sums stay far below
/// `beyond_reach`, so they need no check for overflow.
template <class Cost>
using wide_cost = std::conditional_t<std::floating_point<Cost>, double, std::int64_t>;

template <class Wide>
inline constexpr Wide beyond_reach = static_cast<Wide>(std::floating_point<Wide> ? 1e300 : 0x1p62);

/// A position in the graph's own rows or, past those, a shortcut.
using edge_id = std::uint32_t;

struct shortcut {
  edge_id first, second;
};

template <class Wide>
struct arc {
  Wide cost;
  node_number end;
  edge_id edge;
};

enum class direction : std::size_t { forward, backward };

constexpr direction opposite(direction way) {
  return way == direction::forward ? direction::backward : direction::forward;
}

template <class Wide>
struct hierarchy {
  std::vector<node_number> rank_of;  ///< By a node's number. All else is by rank.
  std::vector<std::size_t> starts;   ///< Of each node's two rows in `arcs`, and then the end.
  std::vector<arc<Wide>> arcs;
  std::vector<shortcut> shortcuts;
  Wide longest_path = 0;  ///< No cheapest path costs more.

  /// The arcs to higher nodes: those that leave the node, or those that enter it.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::span<const arc<Wide>> upward(node_number rank,
                                                                        direction way) const {
    const std::size_t row = 2 * std::size_t{rank} + static_cast<std::size_t>(way);
    return {arcs.data() + starts[row], arcs.data() + starts[row + 1]};
  }
};

/// Dijkstra's algorithm with its labels in an array by node. A hierarchy's searches settle some
/// dozens of nodes, and mostly read the costs of others, which here takes one load. With so
/// few, a binary heap is a tenth faster than `open_list`.
template <class Wide>
class node_search {
 public:
  struct label {
    Wide cost = beyond_reach<Wide>;
    node_number parent = no_node;
    edge_id edge = 0;  ///< From the parent.
  };

  explicit node_search(std::size_t node_count) : labels_(node_count) {}

  void clear() {
    for (const node_number node : reached_) labels_[node].cost = beyond_reach<Wide>;
    reached_.clear();
    open_.clear();
  }
  void add_start(node_number node) { relax(node, {0, no_node, 0}); }

  BFSPATH_DETAIL_INLINE const label& operator[](node_number node) const { return labels_[node]; }
  [[nodiscard]] std::size_t discovered() const { return reached_.size(); }

  BFSPATH_DETAIL_INLINE void relax(node_number node, const label& offered) {
    label& known = labels_[node];
    if (offered.cost >= known.cost) return;
    if (known.cost == beyond_reach<Wide>) reached_.push_back(node);
    known = offered;
    open_.push_back({offered.cost, node});
    std::push_heap(open_.begin(), open_.end(), comes_later);
  }

  /// Takes the cheapest open node, if that costs less than `bound`. Otherwise gives `no_node`.
  BFSPATH_DETAIL_INLINE node_number settle_below(Wide bound) {
    while (!open_.empty() && open_.front().cost < bound) {
      const entry next = open_.front();
      std::pop_heap(open_.begin(), open_.end(), comes_later);
      open_.pop_back();
      if (next.cost <= labels_[next.node].cost) return next.node;
    }
    return no_node;
  }

  /// Relaxes a settled node's upward arcs. It does not, and returns false, if a higher node shows
  /// that this one was not reached by a cheapest path. That is stall-on-demand.
  BFSPATH_DETAIL_INLINE bool expand_upward(const hierarchy<Wide>& graph, node_number node,
                                           direction way) {
    const Wide cost = labels_[node].cost;
    for (const arc<Wide>& down : graph.upward(node, opposite(way))) {
      if (key_of_cost(labels_[down.end].cost + down.cost) + rounding<Wide> < key_of_cost(cost))
        return false;
    }
    for (const arc<Wide>& up : graph.upward(node, way))
      relax(up.end, {cost + up.cost, node, up.edge});
    return true;
  }

 private:
  struct entry {
    Wide cost;
    node_number node;
  };

  static constexpr auto comes_later = [](const entry& a, const entry& b) {
    return a.cost > b.cost;
  };

  std::vector<label> labels_;
  std::vector<node_number> reached_;
  std::vector<entry> open_;
};

}  // namespace bfspath::detail
