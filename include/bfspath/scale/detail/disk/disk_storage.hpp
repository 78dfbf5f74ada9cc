#pragma once

// A shard's storage on disk, by hash-based delayed duplicate detection (Korf, 2004). A layer's
// successors are spilled into buckets, each for a range of hashes. Then one bucket after another is
// read into a table, the states that are known are struck out, and the rest are the next layer.
// Layers are written in the order of their hashes, so the known states are read once a layer.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/spill.hpp"
#include "bfspath/scale/detail/disk/state_stream.hpp"

namespace bfspath::detail {

template <class State>
class disk_storage {
 public:
  /// Open files: the layer, the spill, four for the sieve, and one that is being written out.
  static constexpr std::size_t most_open_files = 7;

  /// Of the memory that is left when the streams have theirs, the spill and the table take three
  /// eighths each. The mailboxes grow to eight posts at most, which is the rest.
  disk_storage(work_folder& folder, std::size_t bytes, bool is_reversible)
      : folder_(&folder),
        is_reversible_(is_reversible),
        eighth_((bytes - std::min<std::size_t>(bytes / 2, stream_bytes)) / 8),
        spill_(folder, 3 * eighth_),
        table_(3 * eighth_) {}

  [[nodiscard]] search_stats stats() const { return stats_; }
  [[nodiscard]] const state_file& earlier() const { return known_.earlier; }
  [[nodiscard]] const state_file& last() const { return known_.last; }
  [[nodiscard]] std::size_t full_post() const {
    return std::clamp<std::size_t>(eighth_ / 4 / sizeof(hashed<State>), 8, largest_post);
  }

  void open_layer() {
    known_ = settled_;
    begin({known_.last}, true);
  }

  /// Sets saved states in place of the layer: any shard's, in any order. The count of states goes
  /// on from `passed`.
  void reload(std::vector<state_file> files, std::size_t passed) {
    known_ = settled_;
    stats_ = {passed, passed};
    begin(std::move(files), false);
  }

  [[nodiscard]] std::size_t left_in_layer() const { return layer_.left(); }
  BFSPATH_DETAIL_INLINE State next() { return layer_.front(); }
  BFSPATH_DETAIL_INLINE void advance() {
    layer_.pop();
    stats_.expanded += is_expanding_ ? 1 : 0;
  }

  stop_reason admit(std::span<hashed<State>> messages, no_goal /*goal*/, std::size_t /*room*/) {
    open_spill();
    for (const hashed<State>& message : messages) spill_.put(message.hash, message.state);
    admitted_ += messages.size();
    is_settled_ = false;
    return {};
  }

  [[nodiscard]] std::size_t unsettled() const { return is_settled_ ? 0 : admitted_ + known() + 1; }

  /// Does one bucket.
  void settle() {
    if (is_settled_) return;
    if (!sieve_) {
      open_spill();
      spill_.close();
      sieve_ = std::make_unique<sieve>(*folder_, known_);
    }
    const auto bucket = spill_.take();
    if (!fill_table(bucket)) return split(bucket);
    strike_known(bucket.range.last());
    const std::size_t before = sieve_->fresh.size();
    table_.for_each([&](const State& state) { sieve_->fresh.put(state); });
    stats_.discovered += sieve_->fresh.size() - before;
    if (spill_.has_buckets()) return;
    settled_ = {is_merging() ? sieve_->merged.finish() : known_.last, sieve_->fresh.finish()};
    sieve_.reset();
    spill_.rewind();
    is_settled_ = true;
  }

 private:
  /// Both in the order of their keys. `earlier` is one layer if the moves are reversible, and
  /// otherwise all before the last.
  struct known_files {
    state_file earlier;
    state_file last;
  };

  /// What is open while a layer settles.
  struct sieve {
    sieve(work_folder& folder, const known_files& known)
        : earlier(folder, {known.earlier}),
          last(folder, {known.last}),
          merged(folder),
          fresh(folder) {}

    state_reader<State> earlier;
    state_reader<State> last;
    state_writer<State> merged;
    state_writer<State> fresh;
  };

  /// Five blocks, the chunk that is read, and the buffers of the files.
  static constexpr std::size_t stream_bytes = 5 * block_bytes<State> + (128U << 10U);
  /// The table for so many states stays in a core's own cache.
  static constexpr std::size_t cached_bucket = (128U << 10U) / sizeof(State) + 1;
  /// Writing to more places than this in turn misses the caches more than a larger table does.
  static constexpr std::size_t cached_buckets = 1024;

  [[nodiscard]] std::size_t known() const { return known_.earlier.states + known_.last.states; }
  [[nodiscard]] bool is_merging() const { return !is_reversible_ && known_.earlier.states > 0; }

  /// A state is expected to have as many successors as those of the layer before had.
  void begin(std::vector<state_file> files, bool is_expanding) {
    const std::size_t branching = admitted_ / std::max<std::size_t>(1, layer_size_) + 1;
    layer_ = state_reader<State>(*folder_, std::move(files));
    layer_size_ = layer_.left();
    expected_ = layer_size_ * std::min<std::size_t>(branching, 64);
    admitted_ = 0;
    is_expanding_ = is_expanding;
    is_settled_ = false;
  }

  /// The known states count too, so that no bucket takes long, and limits are heeded.
  void open_spill() {
    if (spill_.is_open()) return;
    const std::size_t for_speed = std::max<std::size_t>(expected_, known()) / cached_bucket;
    spill_.open({}, std::max<std::size_t>(std::min<std::size_t>(for_speed, cached_buckets),
                                          expected_ / table_.capacity() + 1));
  }

  /// False if the distinct states are too many.
  bool fill_table(const typename spill<State>::bucket& bucket) {
    constexpr std::size_t look_ahead = 16 * sizeof(State);
    table_.reset(bucket.range, bucket.states);
    return spill_.read(bucket, [&](std::span<const char> bytes) {
      for (std::size_t at = 0; at < bytes.size(); at += sizeof(State)) {
        if (at + look_ahead < bytes.size()) {
          table_.prefetch(load_state<State>(&bytes[at + look_ahead]));
        }
        if (!table_.insert(load_state<State>(&bytes[at]))) return false;
      }
      return true;
    });
  }

  void split(const typename spill<State>::bucket& bucket) {
    if (bucket.range.bits == hash_range::most_bits) {
      throw std::runtime_error("bfspath: more states share one hash than fit in memory_bytes");
    }
    spill_.split(bucket, bucket.states / table_.capacity() + 2);
  }

  /// Takes the states with keys up to `bound`.
  BFSPATH_DETAIL_INLINE static void take_from(state_reader<State>& known, std::uint64_t bound,
                                              auto visit) {
    for (; known.left() > 0; known.pop()) {
      const State state = known.front();
      const std::uint64_t key = detail::order_key(state);
      if (key > bound) return;
      visit(key, state);
    }
  }

  void strike_known(std::uint64_t bound) {
    const auto strike = [&](std::uint64_t key, const State& state) { table_.strike(key, state); };
    if (!is_merging()) {
      take_from(sieve_->earlier, bound, strike);
      take_from(sieve_->last, bound, strike);
      return;
    }
    const auto keep = [&](std::uint64_t key, const State& state) {
      strike(key, state);
      sieve_->merged.put(state);
    };
    take_from(sieve_->earlier, bound, [&](std::uint64_t key, const State& state) {
      take_from(sieve_->last, key, keep);
      keep(key, state);
    });
    take_from(sieve_->last, bound, keep);
  }

  work_folder* folder_;
  bool is_reversible_;
  std::size_t eighth_;
  spill<State> spill_;
  ordered_table<State> table_;
  known_files known_;
  known_files settled_;  // What is known once the next layer is opened.
  state_reader<State> layer_;
  std::unique_ptr<sieve> sieve_;
  search_stats stats_;
  std::size_t layer_size_ = 0;
  std::size_t expected_ = 0;
  std::size_t admitted_ = 0;
  bool is_expanding_ = false;
  bool is_settled_ = false;
};

static_assert(bounded_storage<disk_storage<int>, int>);

}  // namespace bfspath::detail
