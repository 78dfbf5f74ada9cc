#pragma once

// The folder of a search on disk. A file that the manifest names is never changed. A layer is
// committed by renaming a new manifest over the old, and only then are the old one's files removed,
// so a search that is killed at any moment leaves a complete layer behind. Each step is synced to
// disk before the next, so the same holds after a power cut.

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/manifest.hpp"
#include "bfspath/scale/detail/disk/operating_system.hpp"

namespace bfspath::detail {

class work_folder {
 public:
  static constexpr std::string_view states_kind = ".states";
  static constexpr std::string_view spill_kind = ".spill";

  /// Makes the folder if need be, and locks it.
  explicit work_folder(std::filesystem::path path)
      : path_(made(std::move(path))), lock_(path_ / "bfspath.lock") {
    std::error_code fault;
    if (std::filesystem::exists(manifest_path(), fault) || !numbered_files(states_kind).empty()) {
      saved_ = read_manifest(manifest_path());
      named_ = saved_->numbers();
    }
    check_disk(fault, "read", manifest_path());
  }
  work_folder(const work_folder&) = delete;
  work_folder& operator=(const work_folder&) = delete;
  ~work_folder() {
    try {
      if (may_tidy_) tidy();
    } catch (...) {  // NOLINT(bugprone-empty-catch): the next search tidies what is left.
    }
  }

  [[nodiscard]] const std::optional<manifest>& saved() const { return saved_; }

  /// Nothing but the lock is written before this. Returns the saved search, or else `fresh`.
  manifest adopt(const manifest& fresh) {
    if (saved_) {
      sync_file_name(manifest_path());  // The last run may have been killed just after a rename.
    } else {
      save(fresh);
    }
    first_new_ = named_.empty() ? 0 : named_.back() + 1;
    new_files_ = 0;
    may_tidy_ = true;
    tidy();
    return saved_.value_or(fresh);
  }

  /// Any thread may call it. It must be called before saving a manifest that names the file.
  void sync_if_new(const state_file& file) const {
    if (is_new(file)) sync_file(path_of(file.number, states_kind));
  }

  void save(manifest search) {
    write_manifest(draft_path(), search);
    sync_file(draft_path());
    // Otherwise the rename might reach the disk before the names of the new files do.
    const auto is_it_new = [this](const state_file& file) { return is_new(file); };
    if (std::ranges::any_of(search.last, is_it_new)) sync_file_name(draft_path());
    const auto replace = [this] {
      std::error_code fault;
      std::filesystem::rename(draft_path(), manifest_path(), fault);
      return fault;
    };
    check_disk(retry_while_busy(replace), "replace", manifest_path());
    may_tidy_ = false;
    sync_file_name(manifest_path());
    saved_ = std::move(search);
    // No other files can exist, so this avoids listing the folder, which is slow with many layers.
    std::vector<std::uint64_t> before = std::exchange(named_, saved_->numbers());
    may_tidy_ = true;
    for (; new_files_ > 0; --new_files_) before.push_back(first_new_++);
    remove_unnamed(before, states_kind);
  }

  /// Any thread may call it.
  std::uint64_t new_number() { return first_new_ + new_files_++; }

  [[nodiscard]] std::filesystem::path path_of(std::uint64_t number, std::string_view kind) const {
    return path_ / std::string(prefix).append(std::to_string(number)).append(kind);
  }

 private:
  static constexpr std::string_view prefix = "bfspath.";

  static std::filesystem::path made(std::filesystem::path path) {
    std::error_code fault;
    std::vector<std::filesystem::path> missing;
    for (std::filesystem::path folder = std::filesystem::absolute(path, fault);
         folder.has_relative_path() && !std::filesystem::exists(folder, fault);
         folder = folder.parent_path()) {
      if (folder.has_filename()) missing.push_back(folder);
    }
    std::filesystem::create_directories(path, fault);
    check_disk(fault, "make the folder", path);
    for (const std::filesystem::path& folder : missing) sync_file_name(folder);
    return path;
  }

  [[nodiscard]] std::filesystem::path manifest_path() const { return path_ / "bfspath.manifest"; }
  [[nodiscard]] std::filesystem::path draft_path() const { return path_ / "bfspath.draft"; }

  /// The numbers of the files whose names are exactly what `path_of` gives.
  [[nodiscard]] std::vector<std::uint64_t> numbered_files(std::string_view kind) const {
    std::vector<std::uint64_t> numbers;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(path_, fault), end; !fault && entry != end;
         entry.increment(fault)) {
      const std::filesystem::path name = entry->path().filename();
      std::uint64_t number = 0;
      for (const auto letter : name.native()) {
        if (letter >= '0' && letter <= '9') {
          number = 10 * number + static_cast<std::uint64_t>(letter - '0');
        }
      }
      if (name == path_of(number, kind).filename()) numbers.push_back(number);
    }
    check_disk(fault, "list", path_);
    return numbers;
  }

  [[nodiscard]] bool is_new(const state_file& file) const {
    return file.states > 0 && file.number >= first_new_;
  }

  /// Failure is ignored, as a file that stays only takes up room.
  void remove_unnamed(const std::vector<std::uint64_t>& numbers, std::string_view kind) const {
    std::error_code ignored;
    for (const std::uint64_t number : numbers) {
      if (kind == states_kind && std::ranges::binary_search(named_, number)) continue;
      std::filesystem::remove(path_of(number, kind), ignored);
    }
  }

  /// Removes what an unfinished layer has left.
  void tidy() const {
    for (const auto kind : {states_kind, spill_kind}) remove_unnamed(numbered_files(kind), kind);
    std::error_code ignored;
    std::filesystem::remove(draft_path(), ignored);
  }

  std::filesystem::path path_;
  folder_lock lock_;
  std::optional<manifest> saved_;
  std::vector<std::uint64_t> named_;  // The files that the saved manifest names.
  std::uint64_t first_new_ = 0;       // Files from this number on were made since it was saved.
  std::atomic<std::size_t> new_files_{0};
  bool may_tidy_ = false;  // The folder is this search's, and its manifest is synced to disk.
};

}  // namespace bfspath::detail
