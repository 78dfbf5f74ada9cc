#pragma once

// Reads a user's range of edges in place, and sorts it into rows.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>

#include "bfspath/graph/detail/node_index.hpp"
#include "bfspath/search/detail/best_first/costed_moves.hpp"

namespace bfspath::detail {

/// What braces make of an edge.
template <class Node, class Cost>
struct braced_edge {
  Node from, to;
  Cost cost;

  braced_edge(Node first, Node second, Cost price)
      : from(std::move(first)), to(std::move(second)), cost(price) {}
};

template <class Node>
struct braced_edge<Node, void> {
  Node from, to;

  braced_edge(Node first, Node second) : from(std::move(first)), to(std::move(second)) {}
};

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
    static_assert(std::tuple_size_v<Edge> == Count,
                  "bfspath: csr_graph<Node> takes edges of {from, to}, and csr_graph<Node, Cost> "
                  "takes {from, to, cost}");
  }
  if constexpr (listed_edge<Edge>) {
    if (std::size(edge) != Count) return false;
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      visit(edge[I]...);
    }(std::make_index_sequence<Count>());
  } else if constexpr (Count == 2) {
    const auto& [from, to] = edge;
    visit(from, to);
  } else {
    const auto& [from, to, cost] = edge;
    visit(from, to, cost);
  }
  return true;
}

template <class Node, class Cost, class Edges>
class edge_list {
  static constexpr std::size_t parts = std::is_void_v<Cost> ? 2 : 3;

 public:
  explicit edge_list(Edges& edges) : edges_(edges) {}

  /// Why no graph can be made of them, or null. Comes first, and counts them.
  const char* find_fault() {
    constexpr const char* too_many = "bfspath: a graph has at most 2^31 - 1 edges";
    if constexpr (requires { std::ranges::size(edges_); }) {
      if (static_cast<std::uint64_t>(std::ranges::size(edges_)) > largest_graph) return too_many;
    }
    const char* fault = nullptr;
    const auto check = [&](const auto& from, const auto& to, const auto&... cost) {
      if (!detail::keeps_value<Node>(from) || !detail::keeps_value<Node>(to))
        fault = "bfspath: an edge names a node that the graph's type of node cannot hold";
      if (!(is_cost(cost) && ...))
        fault = "bfspath: an edge's cost is negative, not finite, or too large for its type";
    };
    for (const auto& edge : edges_) {
      if (!detail::visit_parts<parts>(edge, check))
        return "bfspath: an edge has too many parts, or too few";
      if (++size_ > largest_graph) return too_many;
      if (fault != nullptr) break;
    }
    return fault;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls `visit(from, to)`, or `visit(from, to, cost)`.
  void for_each(auto visit) const {
    for (const auto& edge : edges_) {
      detail::visit_parts<parts>(edge, [&](const auto& from, const auto& to, const auto&... cost) {
        visit(detail::as_state<Node>(from), detail::as_state<Node>(to), static_cast<Cost>(cost)...);
      });
    }
  }

  /// A counting sort, which keeps the order of the list within each row. For an undirected graph,
  /// `out` and `in` are one object.
  void sort_into(costed_rows<Cost>& out, costed_rows<Cost>& in,
                 const node_index<Node>& index) const {
    const auto for_each_end = [&](auto visit) {
      for_each([&](const Node& first, const Node& second, auto... cost) {
        const node_number from = index.number_of(first);
        const node_number to = index.number_of(second);
        visit(out, from, to, cost...);
        if (&out != &in || from != to) visit(in, to, from, cost...);
      });
    };
    // The entry after a row's own is its count, then its next free place, and at last its end.
    out.starts.assign(index.nodes().size() + 1, 0);
    in.starts = out.starts;
    for_each_end([](auto& rows, std::size_t from, auto... /*rest*/) { ++rows.starts[from + 1]; });
    make_room(out);
    if (&out != &in) make_room(in);
    for_each_end([](auto& rows, std::size_t from, node_number to, auto... cost) {
      const std::size_t place = rows.starts[from + 1]++;
      rows.ends[place] = to;
      ((rows.costs[place] = cost), ...);
    });
  }

 private:
  template <class Given>
  static bool is_cost(const Given& cost) {
    if constexpr (check_step<Cost, Given>()) {
      Cost kept{};
      return detail::add_step(Cost{0}, cost, kept);
    } else {
      return false;
    }
  }

  static void make_room(costed_rows<Cost>& rows) {
    std::uint32_t total = 0;
    for (std::uint32_t& start : rows.starts) total += std::exchange(start, total);
    rows.ends.resize(total);
    if constexpr (!std::is_void_v<Cost>) rows.costs.resize(total);
  }

  Edges& edges_;
  std::size_t size_ = 0;
};

}  // namespace bfspath::detail
