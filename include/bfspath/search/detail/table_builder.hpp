#pragma once

// Fills a table of depth codes a layer at a time, with no queue of states. The frontier is found by
// scanning for states that have the layer's code and, by a third bit, are not yet expanded. Only
// the blocks in which the last layer wrote are scanned, and workers take them in turn.
//
// Every move adds a hash of its two ends to a balance, or subtracts it, by its direction. The
// balance ends at 0 if each move has its reverse; if not, the moves are checked one by one, since a
// repeated move upsets it too.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/core/detail/worker_pool.hpp"
#include "bfspath/search/detail/numbered_space.hpp"
#include "bfspath/search/layers.hpp"
#include "bfspath/store/detail/depth_codes.hpp"

namespace bfspath::detail {

template <class Space>
class table_builder {
 public:
  table_builder(const Space& space, depth_codes& codes, const limits& limit)
      : space_(&space),
        codes_(&codes),
        allowed_(limit),
        expanded_bits_(codes.words() / 2 + 1),
        is_listed_(codes.words() / block_words + 1),
        next_blocks_(is_listed_.size()) {}

  template <worker_pool Pool>
  layers_result build(const std::vector<std::size_t>& goals, Pool& pool) {
    worker first(*this, true);
    for (const std::size_t goal : goals) first.admit(goal);
    first.report();
    layers_result layers;
    for (depth_ = 1; !stopped() && discovered_ > expanded_; ++depth_) {
      layers.sizes.push_back(discovered_ - expanded_);
      open_layer();
      const auto job = [this](std::size_t number) { work(number == 0); };
      shared_ = pool.size() > 1 && layers.sizes.back() >= states_worth_sharing;
      shared_ ? pool.run(job) : job(0);
    }
    if (!stopped() && balance_ != 0) check_each_move();
    layers.status = stopped() ? *end_.load() : search_status::found;
    layers.stats = {discovered_, expanded_};
    return layers;
  }

 private:
  static constexpr std::size_t block_words = 64;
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

    void expand_block(std::size_t block) {
      const std::uint64_t code = depth_codes::code_before(next_code_);
      const std::size_t end = std::min<std::size_t>((block + 1) * block_words, codes_->words());
      for (std::size_t word = block * block_words; word < end; ++word) {
        // Two words of codes share one of these, which has a bit for each state.
        std::uint64_t& expanded = table_->expanded_bits_[word / 2];
        std::uint64_t due = codes_->matches(word, code) & ~(expanded >> (word % 2));
        if (due == 0) continue;
        if (!may_go_on()) return;
        expanded |= due << (word % 2);
        for (; due != 0; due &= due - 1) {
          expand(word * depth_codes::per_word +
                 static_cast<std::size_t>(std::countr_zero(due)) / 2);
        }
      }
    }

    BFSPATH_DETAIL_INLINE void admit(std::size_t index) {
      if (index == nowhere) return table_->stop(search_status::invalid_input);
      if ((*codes_)[index] != 0) return;
      if (counted_ && table_->counted_ >= capacity_) [[unlikely]] {
        // It may have been the last state that another worker found room for.
        if ((*codes_)[index] == 0) table_->stop(search_status::limit_reached);
        return;
      }
      if (!codes_->claim(index, next_code_, shared_)) return;
      table_->list_block(index / (block_words * depth_codes::per_word));
      if (counted_ && table_->counted_++ >= capacity_) {
        return table_->stop(search_status::limit_reached);
      }
      ++done_.discovered;
    }

    void report() {
      admit_batch();
      table_->discovered_ += done_.discovered;
      table_->expanded_ += done_.expanded;
      table_->balance_ += balance_;
      done_ = {};
      balance_ = 0;
    }

   private:
    bool may_go_on() {
      if (done_.expanded >= expansions_a_report) report();
      if (polls_) table_->poll(done_);
      return !table_->stopped();
    }

    BFSPATH_DETAIL_INLINE void expand(std::size_t from) {
      const auto state = table_->space_->state_at(from);
      if (table_->space_->number(state) != from) return table_->stop(search_status::invalid_input);
      ++done_.expanded;
      table_->space_->for_each_target(state, [&](std::size_t to) {
        const std::uint64_t weight = mix(absorb(0, from + to) + (from ^ to));
        balance_ += from < to ? weight : to < from ? 0 - weight : 0;
        codes_->prefetch(to == nowhere ? from : to);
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
        kept += static_cast<std::size_t>(index == nowhere || (*codes_)[index] == 0);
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
    search_stats done_;  // Not yet reported, like the balance.
    std::uint64_t balance_ = 0;
  };

  [[nodiscard]] bool stopped() const { return static_cast<bool>(end_.load()); }
  void stop(search_status why) {
    stop_reason none;
    end_.compare_exchange_strong(none, why);
  }

  /// Only ever on the calling thread.
  void poll(const search_stats& unreported) {
    if (const stop_reason end = allowed_.poll(sum({discovered_, expanded_}, unreported)))
      stop(*end);
  }

  BFSPATH_DETAIL_INLINE void list_block(std::size_t block) {
    if (!is_listed_[block].load() && !is_listed_[block].exchange(true)) {
      next_blocks_[listed_++] = block;
    }
  }

  void open_layer() {
    blocks_.assign(next_blocks_.data(), next_blocks_.data() + listed_.exchange(0));
    std::sort(blocks_.begin(), blocks_.end());
    for (const std::size_t block : blocks_) is_listed_[block] = false;
    taken_ = 0;
  }

  void work(bool polls) {
    // Should a user's function throw, the other workers are to stop too.
    struct alarm {
      table_builder* table;
      ~alarm() {
        if (table != nullptr) table->stop(search_status::cancelled);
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
      if (space_->find_target(from, is_one_way) != nowhere) stop(search_status::invalid_input);
      ++expanded_;
      poll({});
    }
  }

  const Space* space_;
  depth_codes* codes_;
  budget allowed_;
  std::size_t depth_ = 0;  // Of the states that are being discovered.
  bool shared_ = false;
  std::vector<std::uint64_t> expanded_bits_;
  std::vector<std::atomic<bool>> is_listed_;
  std::vector<std::size_t> blocks_;
  std::vector<std::size_t> next_blocks_;
  std::atomic<stop_reason> end_{};
  // On a cache line of their own, as they are written while all else is read.
  alignas(64) std::atomic<std::size_t> listed_{0}, taken_{0}, counted_{0},
      discovered_{0}, expanded_{0};
  std::atomic<std::uint64_t> balance_{0};
};

}  // namespace bfspath::detail
