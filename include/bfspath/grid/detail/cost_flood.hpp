#pragma once

// Fills a `cost_map` from seeds, cheapest first, in buckets one unit wide. No step is shorter than
// that, so no cell can improve another of its own bucket, and a bucket needs no order.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/grid/detail/bucket_ring.hpp"
#include "bfspath/grid/detail/cost_map.hpp"
#include "bfspath/search/detail/radix_queue.hpp"

namespace bfspath::detail {

class cost_flood {
 public:
  explicit cost_flood(const grid_shape& shape) : costs_(shape) {}

  [[nodiscard]] const cost_map& costs() const { return costs_; }
  [[nodiscard]] search_stats stats() const { return {settled_, settled_}; }

  /// Costs above this are not final, or are past `max_cost`.
  [[nodiscard]] bool is_reached(std::size_t index) const {
    return cost_map::cost_in(bits_of(costs_.get(index))) - 1 < highest_;
  }

  void reset(const grid_moves& moves, double dearest) {
    costs_.reset(moves, dearest);
    seeds_.clear();
    ring_.clear();
    settled_ = highest_ = 0;
  }

  /// For an open cell.
  void sow(cell at, double value) {
    const std::uint64_t cost = costs_.to_fixed(value);
    seeds_.push({cost >> costs_.unit_shift(), cost, costs_.shape().index_of(at)});
  }

  template <heading Heading, class Grid>
  search_status run(const Grid& grid, std::uint64_t cap, budget& allowed) {
    return costs_.rule() == diagonal::never ? flood<false, Heading>(grid, cap, allowed)
                                            : flood<true, Heading>(grid, cap, allowed);
  }

 private:
  static constexpr std::uint64_t never_due = UINT64_MAX;

  struct seed {
    std::uint64_t key;  ///< Its bucket.
    std::uint64_t cost;
    std::uint32_t index;
  };

  template <bool Diagonals, heading Heading, class Grid>
  search_status flood(const Grid& grid, std::uint64_t cap, budget& allowed) {
    const cost_map::relaxer step = costs_.begin_relaxing();
    const unsigned shift = costs_.unit_shift();
    next_seed_ = take_seed();
    std::size_t pause_at = 0;
    bool has_left_out = false;
    for (std::uint64_t bucket = 0; !ring_.empty() || next_seed_.key != never_due;) {
      bucket = ring_.empty() ? next_seed_.key : (std::min)(ring_.next_from(bucket), next_seed_.key);
      if (bucket == next_seed_.key) plant_seeds(grid, bucket);
      while (ring_.has(bucket)) {
        std::size_t from = ring_.pop(bucket);
        const std::uint64_t word = bits_of(step.words[from]);
        if (word >> shift != bucket) continue;
        if (cost_map::cost_in(word) > cap || cost_map::terrain_in(word) == 0 ||
            settled_ == pause_at) [[unlikely]] {
          has_left_out |= cost_map::cost_in(word) > cap;
          if (cost_map::cost_in(word) > cap) continue;
          if (const stop_reason end = pause(word, allowed, pause_at)) {
            highest_ = *end == search_status::invalid_input ? 0 : (bucket << shift) - 1;
            return *end;
          }
        }
        ++settled_;
        if (!costs_.is_covered(from)) costs_.cover(grid, from, settled_);
        if (ring_.empty() && next_seed_.key == never_due && !has_left_out)
          from = follow_corridor<Diagonals, Heading>(step, from, cap, pause_at, bucket);
        step.relax<Diagonals, Heading>(from,
                                       [&](std::size_t /*step*/, std::size_t to, std::uint64_t cost,
                                           std::uint64_t before) BFSPATH_DETAIL_INLINE_LAMBDA {
                                         if ((cost ^ before) >> shift != 0)
                                           ring_.push(cost >> shift, to);
                                       });
      }
      if (has_left_out) break;
      ring_.close(bucket);
    }
    highest_ = cap;
    return has_left_out ? search_status::limit_reached : search_status::found;
  }

  /// While the only cell in the search has just one way on, takes that without the ring. Returns
  /// the cell at which that ended, which is settled, and moves `bucket` on to it.
  template <bool Diagonals, heading Heading>
  BFSPATH_DETAIL_NOINLINE std::size_t follow_corridor(cost_map::relaxer step, std::size_t from,
                                                      std::uint64_t cap, std::size_t pause_at,
                                                      std::uint64_t& bucket) {
    ring_.close(bucket);
    const std::size_t steps = step.follow<Diagonals, Heading>(
        costs_.covered(), from, pause_at - settled_,
        [cap](std::size_t, std::uint64_t cost) { return cost <= cap; });
    settled_ += steps;
    bucket = bits_of(step.words[from]) >> costs_.unit_shift();
    return from;
  }

  BFSPATH_DETAIL_NOINLINE stop_reason pause(std::uint64_t word, budget& allowed,
                                            std::size_t& pause_at) const {
    if (cost_map::terrain_in(word) == 0) return search_status::invalid_input;
    if (settled_ >= allowed.capacity(0)) return search_status::limit_reached;
    const stop_reason end = allowed.poll(stats());
    pause_at = (std::min)(allowed.capacity(0), settled_ + allowed.expansions_until_poll(stats()));
    return end;
  }

  seed take_seed() { return seeds_.size() == 0 ? seed{never_due, 0, 0} : seeds_.pop(); }

  template <class Grid>
  BFSPATH_DETAIL_NOINLINE void plant_seeds(const Grid& grid, std::uint64_t bucket) {
    for (; next_seed_.key == bucket; next_seed_ = take_seed()) {
      const std::size_t index = next_seed_.index;
      if (!costs_.is_covered(index)) costs_.cover(grid, index, settled_);
      const std::uint64_t word = bits_of(costs_.data()[index]);
      if (next_seed_.cost >= cost_map::cost_in(word)) continue;
      costs_.data()[index] = cost_word{next_seed_.cost | cost_map::terrain_in(word)};
      if (word >> costs_.unit_shift() != bucket) ring_.push(bucket, index);
    }
  }

  cost_map costs_;
  radix_queue<seed> seeds_;  // They may lie further apart than the ring reaches.
  seed next_seed_{};
  bucket_ring<512> ring_;  // The dearest step is 510.
  std::size_t settled_ = 0;
  std::uint64_t highest_ = 0;
};

}  // namespace bfspath::detail
