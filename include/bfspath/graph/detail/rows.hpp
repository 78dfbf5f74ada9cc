#pragma once

// A graph as its searches see it: nodes are numbers from 0, and the edges of each lie in one row of
// one array. These are compressed sparse rows.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/core/detail/stop_reason.hpp"

namespace bfspath::detail {

using node_number = std::uint32_t;
inline constexpr node_number no_node = UINT32_MAX;

/// The most edges, and the most nodes. An undirected edge lies in two rows.
inline constexpr std::size_t largest_graph = INT32_MAX;

inline constexpr stop_reason unknown_node = invalid("a node is not in the graph");

struct edge_rows {
  std::vector<std::uint32_t> starts;  ///< Of each row in `ends`, and then the end of the last.
  std::vector<node_number> ends;

  [[nodiscard]] std::size_t node_count() const { return starts.empty() ? 0 : starts.size() - 1; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t degree(std::size_t node) const {
    return starts[node + 1] - starts[node];
  }
  BFSPATH_DETAIL_INLINE std::span<const node_number> operator[](std::size_t node) const {
    return {ends.data() + starts[node], degree(node)};
  }
};

/// Whether it has a twentieth of the nodes or of the edges (Shun and Blelloch, 2013). Few layers of
/// one search can, so a pass over the whole graph for each leaves the search linear.
inline bool is_large_layer(std::span<const node_number> layer, const edge_rows& rows) {
  constexpr std::size_t share = 20;
  if (layer.size() > rows.node_count() / share) return true;
  std::size_t edges = 0;
  for (const node_number node : layer) edges += rows.degree(node);
  return edges > (rows.ends.size() + rows.node_count()) / share;
}

/// The type in which the costs of a graph are added up.
template <class Cost>
using path_cost = std::conditional_t<std::is_void_v<Cost>, std::int64_t, Cost>;

/// Rows, with a cost beside each end. If `Cost` is `void`, none is kept, and each edge costs 1.
template <class Cost>
struct costed_rows : edge_rows {
  std::vector<path_cost<Cost>> costs;
  std::vector<std::uint32_t> positions;  ///< Of each edge in the user's list, if it has a label.

  [[nodiscard]] BFSPATH_DETAIL_INLINE path_cost<Cost> cost_at(
      [[maybe_unused]] std::size_t edge) const {
    if constexpr (std::is_void_v<Cost>) {
      return 1;
    } else {
      return costs[edge];
    }
  }
};

/// The rows as a neighbours function on numbers, with costs.
template <class Cost>
struct costed_row_neighbors {
  const costed_rows<Cost>* rows;

  BFSPATH_DETAIL_INLINE void operator()(node_number node, auto&& add) const {
    for (std::size_t edge = rows->starts[node], end = rows->starts[node + 1]; edge < end; ++edge)
      add(rows->ends[edge], rows->cost_at(edge));
  }
};

/// A bit for each node.
struct node_bits {
  std::vector<std::uint64_t> words;

  node_bits() = default;
  explicit node_bits(std::size_t count) : words((count + 63) / 64) {}

  /// 0 or 1.
  BFSPATH_DETAIL_INLINE std::uint64_t operator[](std::size_t node) const {
    return words[node / 64] >> node % 64 & 1U;
  }
  BFSPATH_DETAIL_INLINE void set(std::size_t node) {
    words[node / 64] |= std::uint64_t{1} << node % 64;
  }
};

/// Calls `visit` with the position of each bit that is set, from the lowest.
BFSPATH_DETAIL_INLINE void for_each_bit(std::uint64_t word, auto visit) {
  for (; word != 0; word &= word - 1) visit(static_cast<unsigned>(std::countr_zero(word)));
}

/// What a search from the bottom up wants to know of the edges that lead into each node.
struct parent_hints {
  node_bits has_any;
  std::vector<node_number> likeliest;  ///< The parent with the most edges, which is reached early.

  parent_hints() = default;
  parent_hints(const edge_rows& out, const edge_rows& in)
      : has_any(in.node_count()), likeliest(in.node_count()) {
    for (std::size_t node = 0; node < likeliest.size(); ++node) {
      std::size_t most = 0;
      for (const node_number parent : in[node]) {
        if (out.degree(parent) <= most) continue;
        most = out.degree(parent);
        likeliest[node] = parent;
      }
      if (most > 0) has_any.set(node);
    }
  }
};

}  // namespace bfspath::detail
