#pragma once

// Files of states, written and read in blocks. Each block ends with the checksum of all the states
// so far, so that no damaged state ever reaches a user's function. This is a stored format.

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <filesystem>
#include <memory>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/work_folder.hpp"

namespace bfspath::detail {

template <class State>
inline constexpr std::size_t block_states = std::max<std::size_t>(1, 16384 / sizeof(State));
template <class State>
inline constexpr std::size_t block_bytes = block_states<State> * sizeof(State);

template <class State>
class state_writer {
 public:
  explicit state_writer(work_folder& folder) : folder_(&folder) {}

  [[nodiscard]] std::size_t size() const { return written_.states + used_ / sizeof(State); }

  BFSPATH_DETAIL_INLINE void put(const State& state) {
    std::memcpy(&block_[used_], std::addressof(state), sizeof(State));
    used_ += sizeof(State);
    if (used_ == block_bytes<State>) write_block();
  }

  state_file finish() {
    if (used_ > 0) write_block();
    if (file_.is_open()) file_.close();
    return written_;
  }

 private:
  /// Writeback is started after every so many states, so that it overlaps with the search.
  static constexpr std::size_t stretch_states =
      ((1U << 20U) / block_bytes<State> + 1) * block_states<State>;

  [[nodiscard]] std::filesystem::path path() const {
    return folder_->path_of(written_.number, work_folder::states_kind);
  }

  BFSPATH_DETAIL_NOINLINE void write_block() {
    if (!file_.is_open()) {
      written_.number = folder_->new_number();
      file_.create(path());
    }
    sum_.add(block_.data(), used_);
    written_.sum = sum_.value();
    store_word(&block_[used_], written_.sum);
    file_.write(block_.data(), used_ + word_bytes);
    written_.states += std::exchange(used_, 0) / sizeof(State);
    if (written_.states % stretch_states == 0) start_writeback(path());
  }

  work_folder* folder_;
  disk_file file_;
  state_file written_;
  checksum sum_;
  std::vector<char> block_ = std::vector<char>(block_bytes<State> + word_bytes);
  std::size_t used_ = 0;
};

/// A position in a file of states, from which reading can resume after the file was closed.
struct bookmark {
  std::size_t passed = 0;  ///< The number of states already read.
  checksum sum{};          ///< The checksum of the blocks before the current one.
};

/// Reads some files, one after another.
template <class State>
class state_reader {
 public:
  state_reader() = default;
  state_reader(const work_folder& folder, std::vector<state_file> files)
      : folder_(&folder), files_(std::move(files)), left_(states_in(files_)) {}

  /// Resumes reading one file, which must have a state at that position.
  state_reader(const work_folder& folder, const state_file& file, const bookmark& place)
      : state_reader(folder, {file}) {
    const std::size_t blocks = place.passed / block_states<State>;
    open_next();
    if (blocks > 0) file_.seek(std::uint64_t{blocks} * (block_bytes<State> + word_bytes));
    unread_.states -= blocks * block_states<State>;
    sum_ = place.sum;
    read_block();
    at_ = place.passed % block_states<State> * sizeof(State);
    left_ -= place.passed;
  }

  [[nodiscard]] std::size_t left() const { return left_; }
  /// Only after `front`, in a reader of one file.
  [[nodiscard]] bookmark place_in(const state_file& file) const {
    return {file.states - left_, sum_before_block_};
  }

  BFSPATH_DETAIL_INLINE State front() {
    if (at_ == filled_) read_block();
    return load_state<State>(&block_[at_]);
  }
  /// Only after `front`.
  BFSPATH_DETAIL_INLINE void pop() {
    at_ += sizeof(State);
    --left_;
  }

 private:
  void open_next() {
    unread_ = files_.back();
    files_.pop_back();
    if (unread_.states == 0) return;
    const auto path = folder_->path_of(unread_.number, work_folder::states_kind);
    const std::size_t blocks = (unread_.states - 1) / block_states<State> + 1;
    const std::uintmax_t size = size_of_file(path);
    file_.open(path);
    file_.check_intact(size ==
                       std::uintmax_t{unread_.states} * sizeof(State) + blocks * word_bytes);
    sum_ = {};
  }

  BFSPATH_DETAIL_NOINLINE void read_block() {
    while (unread_.states == 0) open_next();
    const std::size_t states = std::min<std::size_t>(unread_.states, block_states<State>);
    unread_.states -= states;
    at_ = 0;
    filled_ = states * sizeof(State);
    block_.resize(filled_ + word_bytes);
    file_.read(block_.data(), block_.size());
    sum_before_block_ = sum_;
    sum_.add(block_.data(), filled_);
    file_.check_intact(sum_.value() == load_word(&block_[filled_]));
    if (unread_.states > 0) return;
    file_.check_intact(sum_.value() == unread_.sum);
    file_.close();
  }

  const work_folder* folder_ = nullptr;
  std::vector<state_file> files_;  // Not yet opened.
  std::size_t left_ = 0;
  disk_file file_;
  state_file unread_;  // What is left of the open file.
  checksum sum_;
  checksum sum_before_block_;
  std::vector<char> block_;
  std::size_t at_ = 0;
  std::size_t filled_ = 0;
};

}  // namespace bfspath::detail
