#pragma once

// Fills a whole field of depths a span at a time, which on a roomy map is many times faster than a
// cell at a time. A span is a part of a row whose depths have just decreased. It relaxes the
// adjacent open cells of the next row, and those relax the rest of their runs, to the left and
// right. So a run is either wholly unseen, or its depths differ by at most one from cell to cell.
//
// Spans are taken roughly in the order of their least depth, so most cells are written just once.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bfspath/grid/detail/field/bucket_ring.hpp"
#include "bfspath/grid/detail/padded/cell_words.hpp"

namespace bfspath::detail {

/// Calls `step` with each number below `count`. No step may touch an element that another writes.
/// At -O2, GCC vectorises a loop only if it sees that no steps are left over, and that none
/// overlap.
template <class Step>
BFSPATH_DETAIL_INLINE void repeat_in_bulk(std::size_t count, Step step) {
  const std::size_t whole = count & ~std::size_t{3};
  BFSPATH_DETAIL_INDEPENDENT_STEPS
  for (std::size_t done = 0; done < whole; ++done) step(done);
  for (std::size_t done = whole; done < count; ++done) step(done);
}

/// The depth plus one.
enum class depth_word : std::uint32_t { unseen, start, wall = 1U << 31U };

constexpr depth_word word_after(depth_word from, std::size_t /*step*/) {
  return depth_word{bits_of(from) + 1};
}

/// Finds the runs of open cells in the rows of a padded grid, 64 cells at a time. A block is read
/// from the grid when the search first comes to it, which also initialises that block's depths.
template <class Grid>
class open_runs {
  static_assert(cells_a_block == 64);

 public:
  /// `bits` has a bit for each cell. Only those in the touched blocks of `depths` are valid.
  open_runs(const Grid& grid, cell_words<depth_word>& depths, raw_array<std::uint64_t>& bits)
      : grid_(grid), depths_(depths), bits_(bits) {
    bits.reserve(depths.size() / 64);
  }

  /// The first open cell, or the first wall, from `from`. It is `end` if none comes before that.
  std::size_t next_open(std::size_t from, std::size_t end) { return next<true>(from, end); }
  std::size_t next_wall(std::size_t from, std::size_t end = SIZE_MAX) {
    return next<false>(from, end);
  }

  /// The first cell of the run in which `index` lies.
  BFSPATH_DETAIL_INLINE std::size_t run_start(std::size_t index) {
    for (--index;; index = (index & ~std::size_t{63}) - 1) {
      if (const std::uint64_t walls = ~block_at(index) << (63 - index % 64); walls != 0)
        return index + 1 - static_cast<std::size_t>(std::countl_zero(walls));
    }
  }

  BFSPATH_DETAIL_INLINE std::uint64_t block_at(std::size_t index) {
    if (!depths_.is_touched(index)) load(index / 64);
    return bits_[index / 64];
  }

 private:
  template <bool Open>
  BFSPATH_DETAIL_INLINE std::size_t next(std::size_t from, std::size_t end) {
    for (; from < end; from = (from | 63U) + 1) {
      const std::uint64_t open = block_at(from);
      if (const std::uint64_t hits = (Open ? open : ~open) >> (from % 64); hits != 0)
        return (std::min)(end, from + static_cast<std::size_t>(std::countr_zero(hits)));
    }
    return end;
  }

  BFSPATH_DETAIL_NOINLINE void load(std::size_t block) {
    depths_.touch(block * 64);
    bits_[block] = open_bits(grid_, depths_.shape(), block * 64);
  }

  const Grid& grid_;
  cell_words<depth_word>& depths_;
  raw_array<std::uint64_t>& bits_;
};

/// The indices from `first` to before `end`, and the offset to the row that they relax.
struct row_span {
  std::uint32_t first;
  std::uint32_t end;
  std::int32_t ahead;
};

/// What a `span_fill` keeps from one fill to the next.
struct span_memory {
  static constexpr std::size_t buckets = 512;

  bucket_ring<buckets, row_span> queue;
  raw_array<std::uint64_t> open;
};

/// With `Diagonals`, the rule is `no_corner`. The depths of walls stay `unseen`, which is 0.
template <class Grid, bool Diagonals>
class span_fill {
 public:
  span_fill(const Grid& grid, cell_words<depth_word>& depths, span_memory& memory)
      : shape_(depths.shape()),
        words_(depths.data()),
        runs_(grid, depths, memory.open),
        queue_(memory.queue),
        head_start_(std::min<std::size_t>(depths.size() / 256, 4096)) {
    queue_.clear();
  }

  /// Returns the number of cells reached, or nothing if it gave up because the map is cluttered.
  std::optional<std::size_t> run(const std::vector<cell>& starts) {
    for (const cell start : starts) {
      plant(shape_.index_of(start));
      if (!is_worthwhile()) return std::nullopt;
    }
    for (; !queue_.empty(); queue_.close(bucket_)) {
      for (bucket_ = queue_.next_from(bucket_); queue_.has(bucket_);) {
        lower_row_beside(queue_.pop(bucket_));
        if (!is_worthwhile()) return std::nullopt;
      }
    }
    return reached_;
  }

 private:
  using depth = std::int32_t;  // Signed, because more processors take a signed minimum in bulk.
  static constexpr depth depths_a_bucket = 16;

  /// Work is measured in cells written. These are the approximate prices of one BFS step, and of
  /// finding and queueing one span.
  static constexpr std::size_t bfs_step_price = 14;
  static constexpr std::size_t span_price = 32;

  /// Open cells of one row that all lie beside open cells of the row `behind`.
  struct piece {
    const depth_word* behind;
    std::size_t first;
    std::size_t end;

    /// The candidate depth of a cell, from its neighbours in the row behind that adjoin the piece.
    [[nodiscard]] depth candidate(std::size_t at) const {
      return offer_between(at > first ? at - 1 : at, at, at + 1 < end ? at + 1 : at);
    }
    [[nodiscard]] depth offer_between(std::size_t left, std::size_t at, std::size_t right) const {
      const auto held = [&](std::size_t index) { return static_cast<depth>(behind[index]); };
      return 1 + (Diagonals ? (std::min)((std::min)(held(left), held(right)), held(at)) : held(at));
    }
  };

  [[nodiscard]] bool is_worthwhile() const {
    return work_ <= bfs_step_price * (reached_ + head_start_);
  }

  [[nodiscard]] depth depth_at(std::size_t index) const {
    return static_cast<depth>(words_[index]);
  }
  void set(std::size_t index, depth value) { words_[index] = static_cast<depth_word>(value); }

  void plant(std::size_t index) {
    runs_.block_at(index);  // Initialises its depth.
    const bool is_new = depth_at(index) == 0;
    reached_ += is_new ? 1U : 0U;
    set(index, 1);
    const std::size_t first = lower_leftwards(index, is_new);
    const std::size_t end = lower_rightwards(index + 1, is_new);
    work_ += end - first;
    const auto down = static_cast<std::int32_t>(shape_.stride());
    queue(first, end, down, 1);
    queue(first, end, -down, 1);
  }

  void lower_row_beside(row_span span) {
    std::size_t first = span.first;
    std::size_t end = span.end;
    if constexpr (Diagonals) {
      first -= depth_at(first - 1) != 0 ? 1U : 0U;
      end += depth_at(end) != 0 ? 1U : 0U;
    }
    first += static_cast<std::size_t>(span.ahead);
    end += static_cast<std::size_t>(span.ahead);
    work_ += span_price;
    while ((first = runs_.next_open(first, end)) < end) {
      const std::size_t wall = runs_.next_wall(first, end);
      lower_piece(first, wall, span.ahead);
      first = wall;
    }
  }

  BFSPATH_DETAIL_INLINE void lower_piece(std::size_t first, std::size_t end, std::int32_t ahead) {
    const piece cells{words_ - ahead, first, end};
    const bool is_new = depth_at(first) == 0;
    work_ += span_price + (end - first);
    std::size_t low = first;  // The cells that change are from `low` to before `high`.
    std::size_t high = end;
    if (is_new) {
      reached_ += end - first;
    } else {
      while (low < high && cells.candidate(low) >= depth_at(low)) ++low;
      if (low == high) return;
      while (cells.candidate(high - 1) >= depth_at(high - 1)) --high;
    }
    const depth least =
        is_new ? take_offers<true>(cells, low, high) : take_offers<false>(cells, low, high);
    // The cells beyond the piece have not been relaxed from the row behind.
    if (low == first) low = lower_leftwards(first, is_new);
    if (high == end) high = lower_rightwards(end, is_new);
    if (low < first) queue(low, first, -ahead, depth_at(first));
    if (high > end) queue(end, high, -ahead, depth_at(end - 1));
    work_ += high - low;
    queue(low, high, ahead, least);
  }

  /// Returns the least candidate depth. Candidates come only from the row behind, so the iterations
  /// of the loop are independent.
  template <bool IsNew>
  BFSPATH_DETAIL_INLINE depth take_offers(piece cells, std::size_t low, std::size_t high) {
    depth least = INT32_MAX;
    const auto take = [&](std::size_t at, depth candidate) {
      least = (std::min)(least, candidate);
      set(at, IsNew ? candidate : (std::min)(candidate, depth_at(at)));
    };
    if constexpr (Diagonals) {
      take(low, cells.candidate(low));
      take(high - 1, cells.candidate(high - 1));
      ++low;
      high = (std::max)(low, high - 1);  // A single cell is both ends.
    }
    repeat_in_bulk(high - low, [&](std::size_t along) {
      const std::size_t at = low + along;
      take(at, cells.offer_between(at - 1, at, at + 1));
    });
    return least;
  }

  /// Relaxes the cells to the left of `from`, and returns the first cell that has changed.
  BFSPATH_DETAIL_INLINE std::size_t lower_leftwards(std::size_t from, bool is_new) {
    if (!is_new) {
      depth next = depth_at(from) + 1;
      while (depth_at(from - 1) > next) set(--from, next++);
      return from;
    }
    const std::size_t first = runs_.run_start(from);
    const depth at_first = depth_at(from) + static_cast<depth>(from - first);
    repeat_in_bulk(from - first, [&](std::size_t along) {
      set(first + along, at_first - static_cast<depth>(along));
    });
    reached_ += from - first;
    return first;
  }

  /// Relaxes the cells from `from` rightwards, and returns the end of the range that has changed.
  BFSPATH_DETAIL_INLINE std::size_t lower_rightwards(std::size_t from, bool is_new) {
    depth next = depth_at(from - 1) + 1;
    if (!is_new) {
      while (depth_at(from) > next) set(from++, next++);
      return from;
    }
    const std::size_t end = runs_.next_wall(from);
    repeat_in_bulk(end - from,
                   [&](std::size_t along) { set(from + along, next + static_cast<depth>(along)); });
    reached_ += end - from;
    return end;
  }

  BFSPATH_DETAIL_INLINE void queue(std::size_t first, std::size_t end, std::int32_t ahead,
                                   depth least) {
    const auto bucket = static_cast<std::uint64_t>(least / depths_a_bucket);
    queue_.push(std::clamp<std::uint64_t>(bucket, bucket_, bucket_ + span_memory::buckets - 1),
                {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end), ahead});
  }

  const grid_shape& shape_;
  depth_word* words_;
  open_runs<Grid> runs_;
  bucket_ring<span_memory::buckets, row_span>& queue_;
  std::size_t head_start_;  // In cells: clutter near the starts says little about the whole map.
  std::uint64_t bucket_ = 0;
  std::size_t reached_ = 0;
  std::size_t work_ = 0;
};

}  // namespace bfspath::detail
