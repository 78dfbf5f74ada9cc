#pragma once

// Direction-optimising breadth-first search (Beamer, Asanović and Patterson, 2012). A small layer
// is expanded from the top down, as usual. After a large one, each node that is left looks for one
// parent among the nodes seen, and stops at the first: any such parent is in the last layer.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/graph/detail/rows.hpp"
#include "bfspath/search/layers.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

class depth_search {
 public:
  static constexpr std::uint32_t unreached = UINT32_MAX;

  /// It refers to all three. To search backwards, exchange the rows, and make hints for that.
  depth_search(const edge_rows& out, const edge_rows& in, const parent_hints& hints)
      : out_(&out),
        in_(&in),
        hints_(&hints),
        seen_(out.node_count()),
        depths_(out.node_count(), unreached),
        parents_(out.node_count() + 1),
        order_(out.node_count() + 1) {}

  /// Clears the last run, in time proportional to its size.
  layers_result run(std::span<const node_number> sources, budget& allowed) {
    forget_from(0);
    bottom_up_layers_ = stats_.expanded = 0;
    for (const node_number source : sources) {
      if (seen_[source] == 0) seen_.set(reach(source, 0));
    }
    layers_result layers;
    stop_reason end = keep_within(allowed, 0, 0);
    for (std::size_t first = 0; !end && first < stats_.discovered;) {
      const std::span<const node_number> layer = reached().subspan(first);
      first = stats_.discovered;
      allowed.report_layer(layers.sizes.size(), layer.size());
      layers.sizes.push_back(layer.size());
      const auto depth = static_cast<std::uint32_t>(layers.sizes.size());
      end = is_large_layer(layer, *out_) ? bottom_up(depth, allowed)
                                         : top_down(layer, depth, allowed);
      if (const stop_reason refused = keep_within(allowed, depth, first)) end = refused;
      if (!end) stats_.expanded = first;
    }
    if (end) end_with(layers, end);
    layers.stats = stats_;
    return layers;
  }

  /// Nearest first.
  [[nodiscard]] std::span<const node_number> reached() const {
    return {order_.data(), stats_.discovered};
  }
  [[nodiscard]] std::uint32_t depth_of(node_number node) const { return depths_[node]; }
  [[nodiscard]] std::size_t bottom_up_layers() const { return bottom_up_layers_; }

  /// From a source to a node that was reached.
  [[nodiscard]] std::vector<node_number> path_to(node_number node) const {
    std::vector<node_number> path(std::size_t{depths_[node]} + 1, node);
    for (std::uint32_t depth = depths_[node]; depth > 0; --depth)
      path[depth - 1] = parents_[path[depth]];
    return path;
  }

 private:
  static constexpr std::size_t rows_ahead = 8;
  static constexpr std::size_t words_between_polls = 64;

  BFSPATH_DETAIL_INLINE node_number reach(node_number node, std::uint32_t depth) {
    depths_[node] = depth;
    return order_[stats_.discovered++] = node;
  }

  void forget_from(std::size_t kept) {
    for (const node_number node : reached().subspan(kept)) {
      depths_[node] = unreached;
      seen_.words[node / 64] &= ~(std::uint64_t{1} << node % 64);
    }
    stats_.discovered = kept;
  }

  /// Drops what the limits do not allow of the layer at `depth`, which begins at `first`.
  stop_reason keep_within(const budget& allowed, std::size_t depth, std::size_t first) {
    const std::size_t capacity = (std::max)(first, allowed.capacity(depth));
    if (stats_.discovered <= capacity) return {};
    forget_from(capacity);
    return allowed.why_full(depth, capacity);
  }

  stop_reason top_down(std::span<const node_number> layer, std::uint32_t depth, budget& allowed) {
    const edge_rows& rows = *out_;
    for (std::size_t at = 0; at < layer.size(); ++at, ++stats_.expanded) {
      if (const stop_reason end = allowed.poll(stats_)) return end;
      if (at + rows_ahead < layer.size())
        BFSPATH_DETAIL_PREFETCH(rows[layer[at + rows_ahead]].data());
      for (const node_number next : rows[layer[at]]) {
        if (seen_[next] != 0) continue;
        seen_.set(reach(next, depth));
        parents_[next] = layer[at];
        BFSPATH_DETAIL_PREFETCH(&rows.starts[next]);
      }
    }
    return {};
  }

  /// What it finds counts as seen only afterwards, or it would be taken for a parent.
  stop_reason bottom_up(std::uint32_t depth, budget& allowed) {
    ++bottom_up_layers_;
    seen_next_ = seen_;
    stop_reason end;
    for (std::size_t word = 0; word < seen_.words.size() && !end; ++word) {
      const std::uint64_t left = hints_->has_any.words[word] & ~seen_.words[word];
      const std::uint64_t found = find_parents(64 * word, left);
      seen_next_.words[word] |= found;
      for_each_bit(found,
                   [&](unsigned bit) { reach(static_cast<node_number>(64 * word + bit), depth); });
      if (allowed.is_watched() && word % words_between_polls == 0) end = allowed.poll_now(stats_);
    }
    seen_.words.swap(seen_next_.words);
    return end;
  }

  /// Which of some nodes, given as bits from `first` on, have a parent that was seen. The likeliest
  /// parents are tried without a branch, and the rows of the other nodes are all asked for before
  /// any is read.
  std::uint64_t find_parents(std::size_t first, std::uint64_t nodes) {
    const edge_rows& rows = *in_;
    std::uint64_t found = 0;
    for_each_bit(nodes, [&](unsigned bit) {
      found |= seen_[parents_[first + bit] = hints_->likeliest[first + bit]] << bit;
    });
    const std::uint64_t rest = nodes & ~found;
    for_each_bit(rest, [&](unsigned bit) BFSPATH_DETAIL_INLINE_LAMBDA {
      BFSPATH_DETAIL_PREFETCH(rows[first + bit].data());
    });
    for_each_bit(rest, [&](unsigned bit) {
      for (const node_number parent : rows[first + bit]) {
        if (seen_[parent] == 0) continue;
        found |= std::uint64_t{1} << bit;
        parents_[first + bit] = parent;
        break;
      }
    });
    return found;
  }

  const edge_rows* out_;
  const edge_rows* in_;
  const parent_hints* hints_;
  node_bits seen_;
  node_bits seen_next_;
  std::vector<std::uint32_t> depths_;
  raw_array<node_number> parents_;
  raw_array<node_number> order_;
  search_stats stats_;
  std::size_t bottom_up_layers_ = 0;
};

}  // namespace bfspath::detail
