#pragma once

// Fills a table of depth codes a layer at a time, with no queue of states. The frontier is found by
// scanning for states that have the layer's code and, by a third bit, are not yet expanded. Only
// the spans of 64 states in which the last layer wrote are scanned, so the work is in proportion to
// the states however thin the layers are. Workers take blocks of spans in turn.
//
// Every move adds a hash of its two ends to a balance, or subtracts it, by its direction. The
// balance ends at 0 if each move has its reverse; if not, the moves are checked one by one, since a
// repeated move upsets it too.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/search/detail/table/depth_codes.hpp"
#include "bfspath/search/detail/table/numbered_space.hpp"
#include "bfspath/search/layers.hpp"

namespace bfspath::detail {

/// Has `size()` workers, and `run(job)` returns when each has done `job(its number)`.
template <class Pool>
concept worker_pool = requires(Pool& pool, void (*job)(std::size_t)) {
  { pool.size() } -> std::same_as<std::size_t>;
  pool.run(job);
};

/// The calling thread alone.
struct lone_worker {
  static std::size_t size() { return 1; }
  static void run(auto job) { job(0); }
};

/// The spans in which a layer has written, listed by blocks. Any worker may add to it.
class written_spans {
 public:
  static constexpr std::size_t span_states = 2 * depth_codes::per_word;
  static constexpr std::size_t block_spans = std::numeric_limits<std::size_t>::digits;

  struct block {
    std::size_t first_span;
    std::size_t spans;  ///< A bit for each.
  };

  explicit written_spans(std::size_t spans)
      : masks_(spans / block_spans + 1), listed_(masks_.size()) {}

  BFSPATH_DETAIL_INLINE void add(std::size_t span, bool shared) {
    std::atomic<std::size_t>& mask = masks_[span / block_spans];
    const std::size_t bit = std::size_t{1} << (span % block_spans);
    std::size_t before = mask.load(std::memory_order_relaxed);
    if ((before & bit) != 0) return;
    if (shared) {
      before = mask.fetch_or(bit);
    } else {
      mask.store(before | bit, std::memory_order_relaxed);
    }
    if (before == 0) listed_[count_++] = span / block_spans;
  }

  /// Empties this into the vector `blocks`. Only while no worker runs.
  void move_to(auto& blocks) {
    const std::size_t count = count_.exchange(0);
    const bool sweep = count >= masks_.size() / sweep_ratio;
    blocks.clear();
    blocks.reserve(masks_.size());
    for (std::size_t at = 0; blocks.size() < count; ++at) {
      const std::size_t number = sweep ? at : listed_[at];
      const std::size_t spans = masks_[number].load(std::memory_order_relaxed);
      if (spans == 0) continue;
      masks_[number].store(0, std::memory_order_relaxed);
      blocks.push_back({number * block_spans, spans});
    }
  }

 private:
  /// If one block in this many is listed, all are swept instead. That gives them in the order of
  /// memory, which makes a wide layer faster, and needs no sort.
  static constexpr std::size_t sweep_ratio = 16;

  std::vector<std::atomic<std::size_t>> masks_;
  std::vector<std::size_t> listed_;
  // On a cache line of its own, as it is written while all else is read.
  alignas(64) std::atomic<std::size_t> count_{0};
};

template <class Space>
class table_builder {
 public:
  table_builder(const Space& space, depth_codes& codes, const limits& limit)
      : space_(&space),
        codes_(&codes),
        allowed_(limit),
        expanded_bits_(codes.words() / 2),
        written_(expanded_bits_.size()) {}

  template <worker_pool Pool>
  layers_result build(const std::vector<std::size_t>& goals, Pool& pool) {
    worker first(*this, true);
    for (const std::size_t goal : goals) first.admit(goal);
    first.report();
    layers_result layers;
    for (depth_ = 1; !stopped() && discovered_ > expanded_; ++depth_) {
      layers.sizes.push_back(discovered_ - expanded_);
      allowed_.report_layer(layers.sizes.size() - 1, layers.sizes.back());
      open_layer();
      const auto job = [this](std::size_t number) { work(number == 0); };
      shared_ = pool.size() > 1 && layers.sizes.back() >= states_worth_sharing;
      shared_ ? pool.run(job) : job(0);
    }
    if (!stopped() && balance_ != 0) check_each_move();
    layers.stats = {discovered_, expanded_};
    if (stopped()) end_with(layers, end_);
    return layers;
  }

  /// How many words of codes were read to find the frontiers. Tests check that it stays linear.
  [[nodiscard]] std::size_t words_scanned() const { return scanned_; }

 private:
  /// A smaller layer is done before the other workers have woken.
  static constexpr std::size_t states_worth_sharing = 256;
  /// Reports write to shared counters, so they are made seldom.
  static constexpr std::size_t expansions_a_report = 4096;

  class worker {
   public:
    worker(table_builder& table, bool polls)
        : table_(&table),
          codes_(table.codes_),
          next_code_(depth_codes::code_for(table.depth_)),
          capacity_(table.allowed_.capacity(table.depth_)),
          counted_(capacity_ != SIZE_MAX),
          shared_(table.shared_),
          polls_(polls) {}

    void expand_block(const written_spans::block& block) {
      for (std::size_t spans = block.spans; spans != 0; spans &= spans - 1) {
        const auto span = block.first_span + static_cast<std::size_t>(std::countr_zero(spans));
        std::uint64_t due = due_in(span);
        if (!may_go_on()) return;
        table_->expanded_bits_[span] |= due;
        for (; due != 0; due &= due - 1) {
          const auto bit = static_cast<std::size_t>(std::countr_zero(due));
          expand(span * written_spans::span_states + bit % 2 * depth_codes::per_word + bit / 2);
        }
      }
    }

    BFSPATH_DETAIL_INLINE void admit(std::size_t index) {
      if (index == no_state) return table_->stop(invalid("index_of gave a number out of range"));
      if ((*codes_)[index] != 0) return;
      if (counted_ && table_->counted_ >= capacity_) [[unlikely]] {
        // It may have been the last state that another worker found room for.
        if ((*codes_)[index] == 0) table_->stop_at_capacity();
        return;
      }
      if (!codes_->claim(index, next_code_, shared_)) return;
      table_->written_.add(index / written_spans::span_states, shared_);
      if (counted_ && table_->counted_++ >= capacity_) {
        return table_->stop_at_capacity();
      }
      ++done_.discovered;
    }

    void report() {
      admit_batch();
      table_->discovered_ += done_.discovered;
      table_->expanded_ += done_.expanded;
      table_->balance_ += balance_;
      table_->scanned_ += std::exchange(scanned_, 0);
      done_ = {};
      balance_ = 0;
    }

   private:
    /// A bit for each state to expand: the even bits for the span's first word, the odd for its
    /// second.
    std::uint64_t due_in(std::size_t span) {
      const std::uint64_t code = depth_codes::code_before(next_code_);
      scanned_ += 2;
      return (codes_->matches(2 * span, code) | codes_->matches(2 * span + 1, code) << 1U) &
             ~table_->expanded_bits_[span];
    }

    bool may_go_on() {
      if (done_.expanded >= expansions_a_report) report();
      if (polls_) table_->poll(done_);
      return !table_->stopped();
    }

    BFSPATH_DETAIL_INLINE void expand(std::size_t from) {
      const auto state = table_->space_->state_at(from);
      if (table_->space_->number(state) != from)
        return table_->stop(invalid("state_of is not the inverse of index_of"));
      ++done_.expanded;
      table_->space_->for_each_target(state, [&](std::size_t to) {
        const auto weight = static_cast<std::size_t>(mix(absorb(0, from + to) + (from ^ to)));
        balance_ += from < to ? weight : to < from ? 0 - weight : 0;
        codes_->prefetch(to == no_state ? from : to);
        batch_[batched_++] = to;
        if (batched_ == batch_.size()) admit_batch();
        return true;
      });
    }

    BFSPATH_DETAIL_NOINLINE void admit_batch() {
      // Most are known, with no pattern to it, so they are first sifted out without a branch.
      std::size_t kept = 0;
      for (std::size_t at = 0, count = std::exchange(batched_, 0); at < count; ++at) {
        const std::size_t index = batch_[kept] = batch_[at];
        kept += static_cast<std::size_t>(index == no_state || (*codes_)[index] == 0);
      }
      for (std::size_t at = 0; at < kept; ++at) admit(batch_[at]);
    }

    table_builder* table_;
    depth_codes* codes_;
    std::uint64_t next_code_;
    std::size_t capacity_;
    bool counted_, shared_, polls_;
    std::array<std::size_t, 64> batch_{};  // Successors, whose words are being loaded.
    std::size_t batched_ = 0;
    search_stats done_;  // Not yet reported, like the two below.
    std::size_t balance_ = 0;
    std::size_t scanned_ = 0;
  };

  [[nodiscard]] bool stopped() const { return is_stopped_.load(); }
  /// The first reason stands. It is read only once the workers have finished.
  void stop(stop_reason why) {
    if (!is_stopped_.exchange(true)) end_ = why;
  }
  void stop_at_capacity() { stop(allowed_.why_full(depth_, SIZE_MAX)); }

  /// Only ever on the calling thread.
  void poll(const search_stats& unreported) {
    if (const stop_reason end = allowed_.poll(sum({discovered_, expanded_}, unreported))) stop(end);
  }

  void open_layer() {
    written_.move_to(blocks_);
    taken_ = 0;
  }

  void work(bool polls) {
    // Should a user's function throw, the other workers are to stop too.
    struct stop_guard {
      table_builder* table;
      ~stop_guard() {
        if (table != nullptr) table->stop(asked_to_stop);
      }
    } unless_finished{this};
    worker self(*this, polls);
    const std::size_t share = blocks_.size() / 256 + 1;
    for (std::size_t first = 0; !stopped() && (first = taken_.fetch_add(share)) < blocks_.size();) {
      const std::size_t end = std::min<std::size_t>(first + share, blocks_.size());
      for (; first < end && !stopped(); ++first) self.expand_block(blocks_[first]);
    }
    self.report();
    unless_finished.table = nullptr;
  }

  void check_each_move() {
    for (std::size_t from = 0; from < space_->number.count() && !stopped(); ++from) {
      if ((*codes_)[from] == 0) continue;
      const auto is_one_way = [&](std::size_t to) { return !space_->has_move(to, from); };
      if (space_->find_target(from, is_one_way) != no_state)
        stop(invalid("a move cannot be reversed"));
      ++expanded_;
      poll({});
    }
  }

  const Space* space_;
  depth_codes* codes_;
  budget allowed_;
  std::size_t depth_ = 0;  // Of the states that are being discovered.
  bool shared_ = false;
  std::vector<std::uint64_t> expanded_bits_;  // A word for each span.
  std::vector<written_spans::block> blocks_;  // Of the layer that is being expanded.
  std::atomic<bool> is_stopped_{false};
  stop_reason end_;
  written_spans written_;
  // On a cache line of their own, as they are written while all else is read.
  alignas(64) std::atomic<std::size_t> taken_{0}, counted_{0},
      discovered_{0}, expanded_{0}, scanned_{0};
  std::atomic<std::size_t> balance_{0};
};

}  // namespace bfspath::detail
