#pragma once

// Numbers the nodes of a graph. Integers are numbered in ascending order. Where they lie close, a
// bit for each value says whether it is a node, and a node's number is the count of the bits before
// its own. All other nodes are hashed, in a table that is fuller than a search's, since it is kept.

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "bfspath/core/detail/states/hash.hpp"
#include "bfspath/graph/detail/rows.hpp"

namespace bfspath::detail {

template <class Node>
class node_index {
  static constexpr bool is_integer = std::integral<Node> && sizeof(Node) <= 8;

 public:
  /// `for_each_node(visit)` names every node at least once, and is called a few times.
  void assign(auto for_each_node) {
    if constexpr (is_integer) {
      if (!rank_close_integers(for_each_node)) {
        hash_all(for_each_node);
        std::sort(nodes_.begin(), nodes_.end());
      }
    } else {
      hash_all(for_each_node);
    }
    nodes_.shrink_to_fit();
    if (ranks_.empty()) fill_slots(std::bit_ceil(nodes_.size() + nodes_.size() / 3 + 1));
  }

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

  /// `no_node` if it is none.
  [[nodiscard]] BFSPATH_DETAIL_INLINE node_number number_of(const Node& node) const {
    if constexpr (is_integer) {
      if (!ranks_.empty()) return rank_of(static_cast<std::uint64_t>(node) - lowest_);
    }
    return slots_.empty() ? no_node : slots_[probe(node)];
  }

 private:
  static constexpr std::size_t block_size = 32;

  struct rank_block {
    std::uint32_t is_node = 0;
    node_number nodes_before = 0;
  };

  [[nodiscard]] BFSPATH_DETAIL_INLINE node_number rank_of(std::uint64_t offset) const {
    if (offset / block_size >= ranks_.size()) return no_node;
    const rank_block block = ranks_[static_cast<std::size_t>(offset / block_size)];
    const auto within = static_cast<node_number>(offset % block_size);
    if (block.is_node == UINT32_MAX) return block.nodes_before + within;
    const std::uint32_t bit = 1U << within;
    if ((block.is_node & bit) == 0) return no_node;
    return block.nodes_before + static_cast<node_number>(std::popcount(block.is_node & (bit - 1)));
  }

  /// False if that takes more blocks than there are nodes.
  bool rank_close_integers(auto& for_each_node) {
    Node least = (std::numeric_limits<Node>::max)();
    Node greatest = (std::numeric_limits<Node>::min)();
    std::uint64_t mentions = 0;
    for_each_node([&](Node node) {
      least = (std::min)(least, node);
      greatest = (std::max)(greatest, node);
      ++mentions;
    });
    lowest_ = static_cast<std::uint64_t>(least);
    const std::uint64_t blocks = (static_cast<std::uint64_t>(greatest) - lowest_) / block_size + 1;
    // The nodes are not counted yet, so even the attempt must take little memory.
    if (mentions == 0 || blocks > mentions / 4 + 1) return false;
    ranks_.resize(static_cast<std::size_t>(blocks));
    for_each_node([&](Node node) {
      const std::uint64_t offset = static_cast<std::uint64_t>(node) - lowest_;
      ranks_[static_cast<std::size_t>(offset / block_size)].is_node |= 1U << offset % block_size;
    });
    list_ranked();
    if (ranks_.size() <= nodes_.size()) return true;
    *this = node_index();
    return false;
  }

  void list_ranked() {
    std::uint64_t first = lowest_;
    for (rank_block& block : ranks_) {
      block.nodes_before = static_cast<node_number>(nodes_.size());
      for_each_bit(block.is_node,
                   [&](unsigned bit) { nodes_.push_back(static_cast<Node>(first + bit)); });
      first += block_size;
    }
  }

  void hash_all(auto& for_each_node) {
    fill_slots(2);
    for_each_node([&](const Node& node) {
      node_number& slot = slots_[probe(node)];
      if (slot != no_node || nodes_.size() > largest_graph) return;
      slot = static_cast<node_number>(nodes_.size());
      nodes_.push_back(node);
      if (2 * nodes_.size() >= slots_.size()) fill_slots(2 * slots_.size());
    });
  }

  void fill_slots(std::size_t count) {
    slots_ = std::vector<node_number>(count, no_node);
    for (node_number number = 0; number < nodes_.size(); ++number)
      slots_[probe(nodes_[number])] = number;
  }

  /// The slot that holds its number, or the free one where that belongs.
  [[nodiscard]] std::size_t probe(const Node& node) const {
    const std::uint64_t hash = mix(static_cast<std::uint64_t>(default_hash<Node>()(node)));
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = static_cast<std::size_t>(hash >> 32U) & mask;
    while (slots_[slot] != no_node && !equality_for<Node>()(nodes_[slots_[slot]], node))
      slot = (slot + 1) & mask;
    return slot;
  }

  std::vector<Node> nodes_;
  std::vector<rank_block> ranks_;   // By a value's distance from the lowest.
  std::vector<node_number> slots_;  // A power of two of them, where there are no ranks.
  std::uint64_t lowest_ = 0;
};

}  // namespace bfspath::detail
