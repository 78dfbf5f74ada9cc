#pragma once

// The store of each side of `solve`. It marks a node with a bit where a `dense_store` keeps an id,
// so the marks of a million nodes stay in the cache. Only the node where the sides meet is ever
// looked up, and one pass finds that.

#include <cstddef>
#include <vector>

#include "bfspath/graph/detail/rows.hpp"
#include "bfspath/store/detail/bit_array.hpp"
#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

class marked_table {
 public:
  using state_type = node_number;

  explicit marked_table(std::size_t node_count) : marks_(node_count) {}

  void clear() {
    marks_.clear();
    nodes_.clear();
  }

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const node_number& state(state_id id) const { return nodes_[id]; }
  [[nodiscard]] bool contains(node_number node) const { return marks_.has(node); }

  BFSPATH_DETAIL_INLINE insertion insert(node_number node, state_id parent, std::size_t capacity) {
    if (marks_.has(node)) return {insert_outcome::known};
    if (size() >= capacity) return {insert_outcome::full};
    nodes_.push_back(node, parent);
    marks_.set(node);
    return {insert_outcome::added, size() - 1};
  }

  bool walk_back(node_number last, std::size_t /*depth*/, std::vector<node_number>& path) const {
    state_id id = size() - 1;
    while (state(id) != last) --id;
    for (; id != no_state; id = widen(nodes_.parent(id))) path.push_back(state(id));
    return true;
  }

  static bool is_in_range(node_number /*node*/) { return true; }
  static bool is_goal(node_number node, node_number goal) { return node == goal; }
  static bool is_same(node_number a, node_number b) { return a == b; }
  static void forget_before(state_id /*id*/) {}

 private:
  bit_array marks_;
  stable_list<node_number, short_id> nodes_;
};

struct marked_store : built_in_store<marked_store, node_number, marked_table> {
  explicit marked_store(std::size_t node_count) : built_in_store(marked_table(node_count)) {}
};

}  // namespace bfspath::detail
