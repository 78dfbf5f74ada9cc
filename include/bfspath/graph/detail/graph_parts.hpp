#pragma once

// The data of a `csr_graph`. It never changes, so all that refers to a graph shares it.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/starts.hpp"
#include "bfspath/graph/detail/node_index.hpp"

namespace bfspath::detail {

/// A `shared_ptr` that is copied where it would be moved, so that it is never left null.
template <class T>
class shared {  // NOLINT(*-special-member-functions)
 public:
  explicit shared(std::shared_ptr<const T> data) : data_(std::move(data)) {}
  shared(const shared&) = default;
  shared& operator=(const shared&) = default;

  template <std::derived_from<T> Derived>
  shared(const shared<Derived>& whole) : data_(whole.data_) {}  // NOLINT(*-explicit-*)
  /// A member of what `whole` holds.
  template <class Whole>
  shared(const shared<Whole>& whole, const T& part) : data_(whole.data_, &part) {}

  const T& operator*() const { return *data_; }
  BFSPATH_DETAIL_INLINE const T* operator->() const { return data_.get(); }

 private:
  template <class>
  friend class shared;

  std::shared_ptr<const T> data_;
};

/// A node, or a `from_any` of nodes.
template <class Source, class Node>
concept source_of = std::convertible_to<const state_of<Source>&, Node>;

inline bool are_nodes(const std::vector<node_number>& numbers) {
  return std::find(numbers.begin(), numbers.end(), no_node) == numbers.end();
}

/// What the searches read.
template <class Node, class Cost>
struct graph_parts {
  node_index<Node> index;
  costed_rows<Cost> out;
  costed_rows<Cost> reversed;  ///< Empty unless the graph is directed.
  parent_hints hints;
  std::size_t edge_count = 0;
  bool is_directed = false;

  [[nodiscard]] const costed_rows<Cost>& in() const { return is_directed ? reversed : out; }

  /// `no_node` if it is not in the graph.
  [[nodiscard]] node_number number_of(const auto& node) const {
    if (!detail::keeps_value<Node>(node)) return no_node;
    return index.number_of(detail::as_state<Node>(node));
  }

  [[nodiscard]] std::vector<node_number> numbers_of(auto&& nodes) const {
    std::vector<node_number> numbers;
    // NOLINTNEXTLINE(performance-inefficient-vector-operation): the range need have no size.
    for (const auto& node : nodes) numbers.push_back(number_of(node));
    return numbers;
  }

  template <source_of<Node> Source>
  [[nodiscard]] start_set<node_number> starts_of(const Source& source) const {
    if constexpr (std::same_as<Source, state_of<Source>>) {
      return {{number_of(source)}};
    } else {
      return {numbers_of(source.states)};
    }
  }

  /// The same answer, with nodes for their numbers.
  [[nodiscard]] result<Node> with_nodes(const result<node_number>& numbered) const {
    result<Node> answer{numbered.status, {}, numbered.stats, numbered.reason};
    answer.path.reserve(numbered.path.size());
    for (const node_number number : numbered.path) answer.path.push_back(index.nodes()[number]);
    return answer;
  }
};

template <class Node, class Cost, class Label>
struct labelled_parts : graph_parts<Node, Cost> {
  /// In the order of the list of edges.
  std::vector<std::conditional_t<std::is_void_v<Label>, char, Label>> labels;
};

/// What the searches see of a graph and its store, and users do not.
struct graph_access {
  static const auto& parts_of(const auto& graph) { return *graph.parts_; }
  static const auto& share(const auto& graph) { return graph.parts_; }
  static auto& pairs_of(auto& store) { return store.pairs_; }
};

}  // namespace bfspath::detail
