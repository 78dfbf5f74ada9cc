#pragma once

// A shard's storage on disk, by hash-based delayed duplicate detection (Korf, 2004). A layer's
// successors are spilled into buckets, each for a range of hashes. Each bucket is then read into a
// table, the known states are removed, and the rest are written to the next layer. A layer is
// written once, in hash order, so the known states are read only once for each layer.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/sieve.hpp"
#include "bfspath/scale/detail/disk/spill.hpp"
#include "bfspath/scale/detail/disk/state_stream.hpp"

namespace bfspath::detail {

template <class State>
class disk_storage {
 public:
  /// Open files: the layer, the spill, the sieve's, the next layer, and that again to write it out.
  static constexpr std::size_t most_open_files = sieve<State>::readers + 4;

  /// After the streams' buffers, the spill and the table each get three eighths of the memory. The
  /// rest is for the mailboxes, which grow to at most eight batches.
  disk_storage(work_folder& folder, std::size_t bytes, bool is_reversible)
      : folder_(&folder),
        is_reversible_(is_reversible),
        eighth_((bytes - std::min<std::size_t>(bytes / 2, stream_bytes)) / 8),
        spill_(folder, 3 * eighth_),
        table_(3 * eighth_) {}

  [[nodiscard]] search_stats stats() const { return stats_; }
  [[nodiscard]] const std::vector<state_file>& earlier() const { return known_.earlier; }
  [[nodiscard]] const state_file& last() const { return known_.last; }
  [[nodiscard]] std::size_t batch_size() const {
    return std::clamp<std::size_t>(eighth_ / 4 / sizeof(hashed<State>), 8, largest_batch);
  }

  void open_layer() {
    known_ = settled_;
    begin({known_.last}, true);
  }

  /// Adopts a saved file of earlier states unchanged. They must all belong to this shard, and be in
  /// key order. Call before `reload`.
  void keep(const state_file& file) { settled_.earlier.push_back(file); }

  /// Replaces the layer with saved states, which may belong to any shard and be in any order. The
  /// count of states continues from `passed`.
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

  [[nodiscard]] std::size_t unsettled() const {
    return is_settled_ ? 0 : admitted_ + known_states_ + 1;
  }

  /// Removes the duplicates from one bucket, or does part of that if very many states are known.
  void settle() {
    if (is_settled_) return;
    if (!sifting_) {
      open_spill();
      spill_.close();
      sifting_ = std::make_unique<sifting>(*folder_, to_strike());
    }
    auto& [known, fresh, bound] = *sifting_;
    if (!bound) {
      const auto bucket = spill_.take();
      if (!fill_table(bucket)) return split(bucket);
      bound = bucket.range.last();
    }
    if (!known.strike(table_, *bound)) return;
    bound.reset();
    stats_.discovered += write_table(fresh);
    if (!spill_.has_buckets()) finish_layer(fresh.finish());
  }

 private:
  /// Each file is in key order. `earlier` is one layer if the moves are reversible, and otherwise
  /// all layers before the last.
  struct known_files {
    std::vector<state_file> earlier;
    state_file last;
  };

  /// The files that are open while a layer's duplicates are removed.
  struct sifting {
    sifting(work_folder& folder, const std::vector<state_file>& files)
        : known(folder, files), fresh(folder) {}

    sieve<State> known;
    state_writer<State> fresh;
    std::optional<std::uint64_t> bound;  // The last key of the bucket that is in the table.
  };

  /// Five blocks, the chunk that is read, and the buffers of the files.
  static constexpr std::size_t stream_bytes = 5 * block_bytes<State> + (128U << 10U);
  /// The table for this many states stays in a core's own cache.
  static constexpr std::size_t cached_bucket = (128U << 10U) / sizeof(State) + 1;
  /// Writing to more buckets than this causes more cache misses than a larger table does.
  static constexpr std::size_t cached_buckets = 1024;
  /// Files of less than a block cost more to open than to read, so this many are joined into one.
  static constexpr std::size_t files_per_merge = 32;

  [[nodiscard]] std::vector<state_file> known_so_far() const {
    std::vector<state_file> files = known_.earlier;
    if (known_.last.states > 0) files.push_back(known_.last);
    return files;
  }

  /// The files to check for duplicates. Reloaded states are distinct, so they need no check.
  [[nodiscard]] std::vector<state_file> to_strike() const {
    return is_expanding_ ? known_so_far() : std::vector<state_file>();
  }

  /// A state is expected to have as many successors as those of the layer before had.
  void begin(std::vector<state_file> files, bool is_expanding) {
    const std::size_t branching = admitted_ / std::max<std::size_t>(1, layer_size_) + 1;
    layer_ = state_reader<State>(*folder_, std::move(files));
    layer_size_ = layer_.left();
    expected_ = layer_size_ * std::min<std::size_t>(branching, 64);
    known_states_ = states_in(known_.earlier) + known_.last.states;
    admitted_ = 0;
    is_expanding_ = is_expanding;
    is_settled_ = false;
  }

  void open_spill() {
    if (spill_.is_open()) return;
    const auto for_speed = std::min<std::size_t>(
        {expected_ / cached_bucket, cached_buckets, sieve<State>::most_buckets(to_strike())});
    spill_.open({}, std::max<std::size_t>(for_speed, expected_ / table_.capacity() + 1));
  }

  /// Returns false if the bucket has too many distinct states for the table.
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

  /// Returns the number of states written.
  std::size_t write_table(state_writer<State>& to) {
    const std::size_t before = to.size();
    table_.for_each([&](const State& state) { to.put(state); });
    return to.size() - before;
  }

  void finish_layer(state_file layer) {
    sifting_.reset();
    spill_.rewind();
    settled_ = {known_so_far(), layer};
    if (is_reversible_ && is_expanding_) {
      std::erase_if(settled_.earlier, [&](const state_file& file) {
        return known_.last.states == 0 || file.number != known_.last.number;
      });
    }
    merge_small_files(settled_.earlier);
    is_settled_ = true;
  }

  /// Sorts the merged states in the table, which is idle between layers.
  void merge_small_files(std::vector<state_file>& files) {
    const auto most =
        std::min<std::size_t>(block_states<State>, table_.capacity() / files_per_merge);
    std::vector<state_file> small_files;
    std::vector<state_file> rest;
    for (const state_file& file : files) {
      (file.states < most && small_files.size() < files_per_merge ? small_files : rest)
          .push_back(file);
    }
    if (small_files.size() < files_per_merge) return;
    table_.reset({}, states_in(small_files));
    for (state_reader<State> reader(*folder_, small_files); reader.left() > 0; reader.pop()) {
      if (!table_.insert(reader.front())) return;
    }
    state_writer<State> joined(*folder_);
    write_table(joined);
    rest.push_back(joined.finish());
    files = std::move(rest);
  }

  work_folder* folder_;
  bool is_reversible_;
  std::size_t eighth_;
  spill<State> spill_;
  ordered_table<State> table_;
  known_files known_;
  known_files settled_;  // What is known once the next layer is opened.
  state_reader<State> layer_;
  std::unique_ptr<sifting> sifting_;
  search_stats stats_;
  std::size_t known_states_ = 0;
  std::size_t layer_size_ = 0;
  std::size_t expected_ = 0;
  std::size_t admitted_ = 0;
  bool is_expanding_ = false;
  bool is_settled_ = false;
};

static_assert(bounded_storage<disk_storage<int>, int>);

}  // namespace bfspath::detail
