#pragma once

// Breadth-first search from 64 sources at once (Then and others, 2014). Each node has a word with a
// bit, or lane, for each source, so one pass along an edge serves all the searches that are there.
// As in `depth_search`, a small layer pushes its lanes down, and a large one is pulled from below.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/graph/detail/rows.hpp"
#include "bfspath/search/layers.hpp"

namespace bfspath::detail {

using lanes = std::uint64_t;
inline constexpr std::size_t lane_count = 64;

/// How many of the nodes have each lane. Eight lanes are summed at once, in the bytes of a word.
inline std::array<std::size_t, lane_count> count_lanes(std::span<const node_number> nodes,
                                                       const std::vector<lanes>& lanes_of) {
  std::array<std::size_t, lane_count> counts{};
  for (std::size_t first = 0; first < nodes.size(); first += UINT8_MAX) {
    std::array<std::uint64_t, 8> sums{};
    for (const node_number node :
         nodes.subspan(first, std::min<std::size_t>(UINT8_MAX, nodes.size() - first))) {
      for (std::size_t bit = 0; bit < 8; ++bit)
        sums[bit] += lanes_of[node] >> bit & 0x0101010101010101U;
    }
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      counts[lane] += static_cast<std::uint8_t>(sums[lane % 8] >> (lane - lane % 8));
  }
  return counts;
}

class many_source_search {
 public:
  many_source_search(const edge_rows& out, const edge_rows& in, const limits& limit)
      : out_(out),
        in_(in),
        allowed_(limit),
        seen_(out.node_count()),
        here_(out.node_count()),
        next_(out.node_count()) {}

  /// Writes a result for each source, of which there are at most 64.
  void run(std::span<const node_number> sources, std::span<layers_result> results) {
    forget();
    under_way_ = 0;
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      if (sources[lane] == no_node) {
        end_with(results[lane], unknown_node);
      } else {
        under_way_ |= lanes{1} << lane;
        reach(sources[lane], lanes{1} << lane);
      }
    }
    for (std::size_t depth = 0; under_way_ != 0 && !end_; ++depth) {
      record_layer(depth, results);
      begin_layer();
      if (const std::size_t capacity = allowed_.capacity(depth + 1); capacity < seen_.size() / 4) {
        push_within(capacity, results);
      } else {
        is_large_layer(layer_, out_) ? pull() : push([](lanes /*fresh*/) { return lanes{0}; });
      }
    }
    for_each_bit(under_way_, [&](unsigned lane) { end_with(results[lane], end_); });
    // `on_layer` cannot tell the sources apart unless it is called for one source after another.
    for (const layers_result& layers : results) {
      for (std::size_t depth = 0; allowed_.wants_layers() && depth < layers.sizes.size(); ++depth)
        allowed_.report_layer(depth, layers.sizes[depth]);
    }
  }

  [[nodiscard]] std::size_t touched_count() const { return touched_.size(); }
  [[nodiscard]] std::size_t pulled_layers() const { return pulled_layers_; }

 private:
  BFSPATH_DETAIL_INLINE void reach(node_number node, lanes fresh) {
    if (next_[node] == 0) found_.push_back(node);
    if (seen_[node] == 0) touched_.push_back(node);
    next_[node] |= fresh;
    seen_[node] |= fresh;
  }

  /// Ends the searches that have found nothing, or more than the limits allow.
  void record_layer(std::size_t depth, std::span<layers_result> results) {
    const std::array<std::size_t, lane_count> sizes = count_lanes(found_, next_);
    const std::size_t capacity = allowed_.capacity(depth);
    for_each_bit(under_way_, [&](unsigned lane) {
      layers_result& layers = results[lane];
      std::size_t& discovered = layers.stats.discovered;
      layers.stats.expanded = discovered;
      if (sizes[lane] > 0 && discovered + sizes[lane] <= capacity) {
        layers.sizes.push_back(sizes[lane]);
        discovered += sizes[lane];
        work_.discovered += sizes[lane];
        return;
      }
      if (sizes[lane] > 0) {
        end_with(layers, allowed_.why_full(depth, capacity));
        discovered = (std::max)(discovered, capacity);
      }
      under_way_ &= ~(lanes{1} << lane);
    });
  }

  void begin_layer() {
    for (const node_number node : layer_) here_[node] = 0;
    here_.swap(next_);
    layer_.swap(found_);
    found_.clear();
  }

  /// `count(fresh)` is called for each node that is reached, and returns the lanes that are to
  /// stop.
  void push(auto count) {
    lanes open = under_way_;
    for (const node_number node : layer_) {
      lanes going = here_[node] & open;
      if (going == 0) continue;
      if (must_stop()) return;
      for (const node_number next : out_[node]) {
        const lanes fresh = going & ~seen_[next];
        if (fresh == 0) continue;
        reach(next, fresh);
        open &= ~count(fresh);
        going &= open;
        if (going == 0) break;
      }
    }
  }

  /// A lane stops as soon as it has one node too many, so a small limit bounds the work.
  void push_within(std::size_t capacity, std::span<const layers_result> results) {
    std::array<std::size_t, lane_count> added{};
    push([&](lanes fresh) {
      lanes full = 0;
      for_each_bit(fresh, [&](unsigned lane) {
        if (results[lane].stats.discovered + ++added[lane] > capacity) full |= lanes{1} << lane;
      });
      return full;
    });
  }

  void pull() {
    ++pulled_layers_;
    for (node_number node = 0; node < seen_.size() && under_way_ != 0; ++node) {
      const lanes wanted = under_way_ & ~seen_[node];
      if (wanted == 0) continue;
      if (must_stop()) return;
      lanes missing = wanted;
      for (const node_number parent : in_[node]) {
        missing &= ~here_[parent];
        if (missing == 0) break;
      }
      if (missing != wanted) reach(node, wanted & ~missing);
    }
  }

  BFSPATH_DETAIL_INLINE bool must_stop() {
    if (!allowed_.is_watched()) return false;
    end_ = allowed_.poll(work_);
    ++work_.expanded;
    return static_cast<bool>(end_);
  }

  void forget() {
    for (const node_number node : touched_) seen_[node] = here_[node] = next_[node] = 0;
    touched_.clear();
    layer_.clear();
    found_.clear();
  }

  const edge_rows& out_;
  const edge_rows& in_;
  budget allowed_;
  std::vector<lanes> seen_, here_, next_;  // By node: ever, in this layer, and in the next.
  std::vector<node_number> touched_, layer_, found_;  // The nodes at which those are not 0.
  lanes under_way_ = 0;
  search_stats work_;  // Of all the searches.
  stop_reason end_;    // Once there is one, it holds for all that are left.
  std::size_t pulled_layers_ = 0;
};

}  // namespace bfspath::detail
