#pragma once

// Reads a user's range of edges in place, and sorts it into rows.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/graph/detail/node_index.hpp"
#include "bfspath/search/detail/best_first/costed_moves.hpp"

namespace bfspath::detail {

/// What braces make of an edge. Its constructor, unlike an aggregate, takes no fewer parts.
template <class... Parts>
struct edge_of {
  std::tuple<Parts...> parts;

  edge_of(Parts... given) : parts(std::move(given)...) {}  // NOLINT(*-explicit-*)
};

template <class Node, class Cost, class Label>
using braced_edge = std::conditional_t<
    std::is_void_v<Label>,
    std::conditional_t<std::is_void_v<Cost>, edge_of<Node, Node>, edge_of<Node, Node, Cost>>,
    std::conditional_t<std::is_void_v<Cost>, edge_of<Node, Node, Label>,
                       edge_of<Node, Node, Cost, Label>>>;

/// It can be gone through more than once.
template <class Range>
concept lasting_range = requires(Range& range) {
  { std::ranges::begin(range) } -> std::forward_iterator;
};

/// An edge such as an `std::vector<int>`, whose type does not say how many parts it has.
template <class Edge>
concept listed_edge = !requires { std::tuple_size<Edge>::value; } &&
                      requires(const Edge& edge) { edge[std::size(edge)]; };

/// Calls `visit` with the parts of an edge, unless it has another number of them.
template <std::size_t Count, class Edge>
BFSPATH_DETAIL_INLINE bool visit_parts(const Edge& edge, auto visit) {
  if constexpr (requires { std::tuple_size<Edge>::value; }) {
    static_assert(
        std::tuple_size_v<Edge> == Count,
        "bfspath: csr_graph<Node> takes edges of {from, to}, csr_graph<Node, Cost> takes {from, "
        "to, cost}, and csr_graph<Node, Cost, Label> takes {from, to, cost, label}");
  }
  if constexpr (listed_edge<Edge>) {
    if (std::size(edge) != Count) return false;
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      visit(edge[Index]...);
    }(std::make_index_sequence<Count>());
  } else if constexpr (Count == 2) {
    const auto& [from, to] = edge;
    visit(from, to);
  } else if constexpr (Count == 3) {
    const auto& [from, to, third] = edge;
    visit(from, to, third);
  } else {
    const auto& [from, to, cost, label] = edge;
    visit(from, to, cost, label);
  }
  return true;
}

template <std::size_t Count, class... Parts>
bool visit_parts(const edge_of<Parts...>& edge, auto visit) {
  return detail::visit_parts<Count>(edge.parts, visit);
}

template <class Node, class Cost, class Label, class Edges>
class edge_list {
  static constexpr bool has_costs = !std::is_void_v<Cost>;
  static constexpr bool has_labels = !std::is_void_v<Label>;

 public:
  explicit edge_list(Edges& edges) : edges_(edges) {}

  /// Why no graph can be made of them, or null. Comes first, and counts them.
  const char* find_fault() {
    constexpr const char* too_many = "bfspath: a graph has at most 2^31 - 1 edges";
    if constexpr (requires { std::ranges::size(edges_); }) {
      if (static_cast<std::uint64_t>(std::ranges::size(edges_)) > largest_graph) return too_many;
    }
    const char* fault = nullptr;
    const auto check = [&](const auto& from, const auto& to, const auto& cost,
                           const auto&... /*label*/) {
      if (!detail::keeps_value<Node>(from) || !detail::keeps_value<Node>(to))
        fault = "bfspath: an edge names a node that the graph's type of node cannot hold";
      if (!is_cost(cost))
        fault = "bfspath: an edge's cost is negative, not finite, or too large for its type";
    };
    for (const auto& edge : edges_) {
      if (!visit_edge(edge, check)) return "bfspath: an edge has too many parts, or too few";
      if (++size_ > largest_graph) return too_many;
      if (fault != nullptr) break;
    }
    return fault;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls `visit(from, to, cost)`.
  void for_each(auto visit) const {
    for (const auto& edge : edges_) {
      visit_edge(edge,
                 [&](const auto& from, const auto& to, const auto& cost, const auto&... /*label*/) {
                   visit(detail::as_state<Node>(from), detail::as_state<Node>(to),
                         static_cast<path_cost<Cost>>(cost));
                 });
    }
  }

  [[nodiscard]] auto labels() const {
    std::vector<Label> all;
    all.reserve(size_);
    for (const auto& edge : edges_) {
      visit_edge(edge, [&](const auto& /*from*/, const auto& /*to*/, const auto& /*cost*/,
                           const auto& label) { all.emplace_back(label); });
    }
    return all;
  }

  /// A counting sort, which keeps the order of the list within each row. For an undirected graph,
  /// `out` and `in` are one object.
  void sort_into(costed_rows<Cost>& out, costed_rows<Cost>& in,
                 const node_index<Node>& index) const {
    // The entry after a row's own is its count, then its next free slot, and at last its end.
    out.starts.assign(index.nodes().size() + 1, 0);
    in.starts = out.starts;
    for_each_arc(out, in, index,
                 [](auto& rows, std::size_t from, auto... /*rest*/) { ++rows.starts[from + 1]; });
    make_room(out);
    if (&out != &in) make_room(in);
    for_each_arc(out, in, index,
                 [](auto& rows, std::size_t from, node_number to, [[maybe_unused]] auto cost,
                    [[maybe_unused]] std::uint32_t position) {
                   const std::size_t slot = rows.starts[from + 1]++;
                   rows.ends[slot] = to;
                   if constexpr (has_costs) rows.costs[slot] = cost;
                   if constexpr (has_labels) rows.positions[slot] = position;
                 });
  }

 private:
  struct numbered_edge {
    node_number from;
    node_number to;
    path_cost<Cost> cost;
  };

  /// Calls `visit(rows, from, to, cost, position)` for each direction of each edge. The edges are
  /// numbered in batches, so that the cache misses for their rows overlap.
  void for_each_arc(costed_rows<Cost>& out, costed_rows<Cost>& in, const node_index<Node>& index,
                    auto visit) const {
    std::array<numbered_edge, 64> batch{};
    std::size_t count = 0;
    std::uint32_t position = 0;
    const auto flush = [&] {
      for (const auto& [from, to, cost] : std::span(batch).first(std::exchange(count, 0))) {
        visit(out, from, to, cost, position);
        if (&out != &in || from != to) visit(in, to, from, cost, position);
        ++position;
      }
    };
    for_each([&](const Node& first, const Node& second, path_cost<Cost> cost) {
      const node_number from = index.number_of(first);
      const node_number to = index.number_of(second);
      BFSPATH_DETAIL_PREFETCH(&out.starts[from + 1]);
      BFSPATH_DETAIL_PREFETCH(&in.starts[to + 1]);
      batch[count++] = {from, to, cost};
      if (count == batch.size()) flush();
    });
    flush();
  }

  /// Calls `visit(from, to, cost, label...)`, with a cost of 1 if the edge has none.
  BFSPATH_DETAIL_INLINE static bool visit_edge(const auto& edge, auto visit) {
    if constexpr (has_costs) {
      return detail::visit_parts<has_labels ? 4 : 3>(edge, visit);
    } else {
      return detail::visit_parts<has_labels ? 3 : 2>(
          edge, [&](const auto& from, const auto& to, const auto&... label) {
            visit(from, to, 1, label...);
          });
    }
  }

  template <class Given>
  static bool is_cost(const Given& cost) {
    if constexpr (check_step<path_cost<Cost>, Given>()) {
      path_cost<Cost> kept{};
      return detail::add_step(path_cost<Cost>{0}, cost, kept);
    } else {
      return false;
    }
  }

  static void make_room(costed_rows<Cost>& rows) {
    std::uint32_t total = 0;
    for (std::uint32_t& start : rows.starts) total += std::exchange(start, total);
    rows.ends.resize(total);
    if constexpr (has_costs) rows.costs.resize(total);
    if constexpr (has_labels) rows.positions.resize(total);
  }

  Edges& edges_;
  std::size_t size_ = 0;
};

}  // namespace bfspath::detail
