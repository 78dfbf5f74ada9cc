#pragma once

// A shard's successors, partitioned by hash into buckets. A bucket is a chain of chunks, each of
// which begins with the offset and checksum of the one before, so that memory holds only the end of
// each chain and one file holds them all. A chunk that never fills stays in memory. The file is
// temporary: a later run does not read it.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/ordered_table.hpp"
#include "bfspath/scale/detail/disk/work_folder.hpp"

namespace bfspath::detail {

template <class State>
class spill {
  struct link {
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
    std::uint64_t sum = 0;
  };

 public:
  struct bucket {
    hash_range range;
    std::size_t states = 0;
    link newest{};
    std::span<char> unwritten{};  ///< Its last chunk, which `states` counts too.
  };

  spill(work_folder& folder, std::size_t bytes) : folder_(&folder), bytes_(bytes) {}

  [[nodiscard]] bool is_open() const { return !filling_.empty(); }
  [[nodiscard]] bool has_buckets() const { return !pending_.empty(); }

  /// Starts at least `buckets` buckets that cover `range`, or as many as there is memory for.
  void open(hash_range range, std::size_t buckets) {
    const std::size_t most = std::max<std::size_t>(4, bytes_ / (smallest_chunk + sizeof(State)));
    const auto bits = std::min<unsigned>(
        static_cast<unsigned>(
            std::countr_zero(std::min<std::size_t>(std::bit_ceil(buckets), std::bit_floor(most)))),
        hash_range::most_bits - range.bits);
    const std::size_t count = std::size_t{1} << bits;
    const std::size_t room = std::min<std::size_t>(bytes_ / count, largest_chunk);
    chunk_bytes_ = sizeof(link) + std::max<std::size_t>(1, room / sizeof(State)) * sizeof(State);
    chunks_.reserve(count * chunk_bytes_);
    range_ = range;
    const std::uint64_t width = (UINT64_MAX >> (range.bits + bits)) + 1;
    for (std::size_t number = 0; number < count; ++number) {
      filling_.push_back({{range.first + number * width, range.bits + bits}});
      char* const chunk = &chunks_[number * chunk_bytes_];
      cursors_.push_back({chunk + sizeof(link), chunk + chunk_bytes_});
    }
  }

  BFSPATH_DETAIL_INLINE void put(std::uint64_t hash, const State& state) {
    const std::size_t number = range_.part_of(hash, cursors_.size());
    const auto [next, end] = cursors_[number];
    cursors_[number].next = next + sizeof(State);
    std::memcpy(next, std::addressof(state), sizeof(State));
    if (next + sizeof(State) == end) write_chunk(end_chunk(number));
  }

  void close() {
    for (; !filling_.empty(); filling_.pop_back(), cursors_.pop_back()) {
      end_chunk(filling_.size() - 1);
      pending_.push_back(filling_.back());
    }
  }

  /// The bucket of the lowest hashes.
  bucket take() {
    const bucket lowest = pending_.back();
    pending_.pop_back();
    return lowest;
  }

  /// Calls `visit(bytes of some states)` for each chunk. Stops with false if a call gives false.
  bool read(const bucket& from, auto visit) {
    if (!from.unwritten.empty() && !visit(from.unwritten.subspan(sizeof(link)))) return false;
    for (link at = from.newest; at.bytes > 0; at = load_state<link>(read_.data())) {
      const auto bytes = static_cast<std::size_t>(at.bytes);
      read_.reserve(bytes);
      file_.seek(at.offset);
      file_.read(read_.data(), bytes);
      file_.check_intact(checksum_of(read_.data(), bytes) == at.sum);
      if (!visit(std::span<const char>(read_.data(), bytes).subspan(sizeof(link)))) return false;
    }
    return true;
  }

  /// Splits a bucket that was taken into about `parts` buckets, and puts those back.
  void split(bucket whole, std::size_t parts) {
    write_chunk(whole);  // The parts need the memory of all the chunks.
    for (bucket& other : pending_) write_chunk(other);
    open(whole.range, parts);
    read(whole, [&](std::span<const char> bytes) {
      for (std::size_t at = 0; at < bytes.size(); at += sizeof(State)) {
        const auto state = load_state<State>(&bytes[at]);
        put(detail::mixed_hash(state), state);
      }
      return true;
    });
    close();
  }

  /// Reuses the file's space. Call once every bucket has been read.
  void rewind() { file_end_ = 0; }

 private:
  struct cursor {
    char* next;
    char* end;
  };

  /// A disk reads a page at least. Above the largest size, the cost of a call is negligible.
  static constexpr std::size_t smallest_chunk = 4096;
  static constexpr std::size_t largest_chunk = 65536;

  /// Hands a chunk to its bucket, which must be written before more is put there.
  BFSPATH_DETAIL_NOINLINE bucket& end_chunk(std::size_t number) {
    char* const chunk = &chunks_[number * chunk_bytes_];
    bucket& chain = filling_[number];
    chain.unwritten = {chunk, std::exchange(cursors_[number].next, chunk + sizeof(link))};
    chain.states += (chain.unwritten.size() - sizeof(link)) / sizeof(State);
    return chain;
  }

  BFSPATH_DETAIL_NOINLINE void write_chunk(bucket& chain) {
    const std::span<char> chunk = std::exchange(chain.unwritten, {});
    if (chunk.size() <= sizeof(link)) return;
    if (!file_.is_open()) {
      file_.create(folder_->path_of(folder_->new_number(), work_folder::spill_kind));
    }
    std::memcpy(chunk.data(), &chain.newest, sizeof(link));
    file_.seek(file_end_);
    file_.write(chunk.data(), chunk.size());
    chain.newest = {file_end_, chunk.size(), checksum_of(chunk.data(), chunk.size())};
    file_end_ += chunk.size();
  }

  work_folder* folder_;
  std::size_t bytes_;
  disk_file file_;
  std::uint64_t file_end_ = 0;
  hash_range range_;
  std::vector<bucket> filling_;
  std::vector<cursor> cursors_;  // One into the chunk of each bucket that is filling.
  raw_array<char> chunks_;
  std::size_t chunk_bytes_ = 0;
  std::vector<bucket> pending_;  // The lowest hashes last.
  raw_array<char> read_;
};

}  // namespace bfspath::detail
