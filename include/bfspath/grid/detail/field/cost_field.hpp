#pragma once

// Dial's algorithm: fills a `cost_map` from seeds, cheapest first, in buckets one unit wide. No
// step is shorter than that, so no cell can improve another of its own bucket, and a bucket needs
// no order.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/grid/detail/field/bucket_ring.hpp"
#include "bfspath/grid/detail/field/cost_map.hpp"
#include "bfspath/grid/map.hpp"
#include "bfspath/search/detail/best_first/open_list.hpp"

namespace bfspath::detail {

/// The minimum integer cost of an open cell, or 256 if no cost is high enough.
template <class Grid>
std::uint64_t least_terrain(const grid_moves& moves) {
  if constexpr (std::same_as<Grid, grid_map>) return 1;
  const double least = std::clamp(moves.least_cost.value_or(1), 1.0, 256.0);
  const auto whole = static_cast<std::uint64_t>(least);
  return static_cast<double>(whole) < least ? whole + 1 : whole;
}

template <class Lazy = void>
class cost_field {
 public:
  explicit cost_field(const grid_shape& shape) : costs_(shape) {}

  [[nodiscard]] const grid_shape& shape() const { return costs_.shape(); }
  [[nodiscard]] const auto& touched_blocks() const { return costs_.touched_blocks(); }
  [[nodiscard]] search_stats stats() const { return {settled_, settled_}; }

  /// Costs above this are not final, or are past `max_cost`.
  [[nodiscard]] bool is_reached(std::size_t index) const {
    return cost_map::cost_in(bits_of(costs_.get(index))) - 1 < highest_;
  }

  [[nodiscard]] double cost_at(std::size_t index) const {
    return lowest_ + costs_.to_double(cost_map::cost_in(bits_of(costs_.get(index))));
  }
  [[nodiscard]] bool is_wall(std::size_t index) const {
    return costs_.get(index) == cost_word::wall;
  }
  [[nodiscard]] double terrain_at(std::size_t index) const {
    return static_cast<double>(cost_map::terrain_in(bits_of(costs_.get(index))));
  }
  [[nodiscard]] bool leads_back(std::size_t index, std::size_t step) const {
    return costs_.leads_back(index, step, heading_);
  }

  /// Fills the field from seeds on open cells, each of which starts at its own value.
  template <heading Heading, class Grid>
  stop_reason run(const Grid& grid, const grid_moves& moves, const std::vector<cell>& cells,
                  const deferred<std::vector<double>, Lazy>& values, const cost_limits& limit) {
    const auto [low, high] = std::minmax_element(values.begin(), values.end());
    // A whole number, so that whole costs stay exact.
    lowest_ = values.empty()
                  ? 0
                  : static_cast<double>(static_cast<std::int64_t>(*low) - std::int64_t{*low < 0});
    const double spread = values.empty() ? 0 : *high - lowest_;
    const double most = finite_max_cost(limit) - lowest_;
    reset(moves, spread + (std::min)(cost_map::highest_path_cost(grid), most > 0 ? most : 0));
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const std::uint64_t cost = costs_.to_fixed(values[at] - lowest_);
      seeds_.push({cost >> costs_.unit_shift(), cost, costs_.shape().index_of(cells[at])});
    }
    cap_ = costs_.cap_for(most);
    least_ = least_terrain<Grid>(moves);
    heading_ = Heading;
    budget allowed(limit);
    return costs_.rule() == diagonal::never ? fill<false, Heading>(grid, allowed)
                                            : fill<true, Heading>(grid, allowed);
  }

 private:
  static constexpr std::uint64_t never_due = UINT64_MAX;

  struct seed {
    std::uint64_t key;  ///< Its bucket.
    std::uint64_t cost;
    std::uint32_t index;
  };

  void reset(const grid_moves& moves, double highest) {
    costs_.reset(moves, highest);
    seeds_.clear();
    ring_.clear();
    settled_ = pause_at_ = 0;
    bucket_ = highest_ = 0;
    has_left_out_ = false;
  }

  template <bool Diagonals, heading Heading, class Grid>
  stop_reason fill(const Grid& grid, budget& allowed) {
    next_seed_ = take_seed();
    while (!has_left_out_ && (!ring_.empty() || next_seed_.key != never_due)) {
      bucket_ =
          ring_.empty() ? next_seed_.key : (std::min)(ring_.next_from(bucket_), next_seed_.key);
      if (bucket_ == next_seed_.key) plant_seeds(grid, bucket_);
      if (const stop_reason end = empty_bucket<Diagonals, Heading>(grid, allowed)) {
        highest_ = end == search_status::invalid_input ? 0 : (bucket_ << costs_.unit_shift()) - 1;
        return end;
      }
      ring_.close(bucket_);
    }
    highest_ = cap_;
    return has_left_out_ ? past_max_cost : succeeded;
  }

  template <bool Diagonals, heading Heading, class Grid>
  BFSPATH_DETAIL_INLINE stop_reason empty_bucket(const Grid& grid, budget& allowed) {
    const cost_map::relaxer step = costs_.begin_relaxing();
    const unsigned shift = costs_.unit_shift();
    const auto queue = [&](std::size_t /*step*/, std::size_t to, std::uint64_t cost,
                           std::uint64_t before) BFSPATH_DETAIL_INLINE_LAMBDA {
      if ((cost ^ before) >> shift != 0) ring_.push(cost >> shift, static_cast<std::uint32_t>(to));
    };
    while (ring_.has(bucket_)) {
      const std::size_t from = ring_.pop(bucket_);
      const std::uint64_t word = bits_of(step.words[from]);
      if (word >> shift != bucket_) continue;
      if (cost_map::cost_in(word) > cap_) [[unlikely]] {
        has_left_out_ = true;
        continue;
      }
      if (cost_map::terrain_in(word) < least_) return invalid(bad_cell_cost);
      if (const stop_reason end = settled_ == pause_at_ ? pause(allowed) : stop_reason())
        return end;
      ++settled_;
      if (!costs_.is_covered(from)) costs_.cover(grid, from, settled_);
      step.relax<Diagonals, Heading>(from, queue);
    }
    return {};
  }

  BFSPATH_DETAIL_NOINLINE stop_reason pause(budget& allowed) {
    if (settled_ >= allowed.capacity(0)) return past_max_states;
    const stop_reason end = allowed.poll(stats());
    pause_at_ = (std::min)(allowed.capacity(0), settled_ + allowed.expansions_until_poll(stats()));
    return end;
  }

  seed take_seed() { return seeds_.empty() ? seed{never_due, 0, 0} : seeds_.pop(); }

  template <class Grid>
  BFSPATH_DETAIL_NOINLINE void plant_seeds(const Grid& grid, std::uint64_t bucket) {
    for (; next_seed_.key == bucket; next_seed_ = take_seed()) {
      const std::size_t index = next_seed_.index;
      if (!costs_.is_covered(index)) costs_.cover(grid, index, settled_);
      const std::uint64_t word = bits_of(costs_.data()[index]);
      if (next_seed_.cost >= cost_map::cost_in(word)) continue;
      costs_.data()[index] = cost_word{next_seed_.cost | cost_map::terrain_in(word)};
      if (word >> costs_.unit_shift() != bucket) ring_.push(bucket, next_seed_.index);
    }
  }

  deferred<cost_map, Lazy> costs_;
  open_list<seed> seeds_;  // They may lie further apart than the ring reaches.
  seed next_seed_{};
  bucket_ring<512, deferred<std::uint32_t, Lazy>> ring_;  // The highest step is 510.
  std::size_t settled_ = 0;
  std::size_t pause_at_ = 0;
  std::uint64_t bucket_ = 0;
  std::uint64_t cap_ = 0;
  std::uint64_t highest_ = 0;
  std::uint64_t least_ = 1;  // A cell cost below this is invalid.
  double lowest_ = 0;        // What a cost of 0 stands for.
  heading heading_ = heading::forwards;
  bool has_left_out_ = false;
};

}  // namespace bfspath::detail
