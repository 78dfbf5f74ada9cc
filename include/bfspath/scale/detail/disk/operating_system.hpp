#pragma once

// What the search on disk needs and the standard library lacks: locking a folder, syncing files to
// disk, and counting the free file descriptors.

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <thread>

#if defined(_WIN32)
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include "bfspath/scale/detail/disk/file.hpp"

namespace bfspath::detail {

/// On Windows and its shares, a file is refused while a reader or a virus scanner has it open. So
/// `attempt`, which returns its fault, is repeated for about a second.
std::error_code retry_while_busy(auto attempt) {
  constexpr std::chrono::milliseconds longest_pause(512);
  for (std::chrono::milliseconds pause(1);; pause *= 2) {
    const std::error_code fault = attempt();
    const bool is_busy =
        fault == std::errc::permission_denied || fault == std::errc::device_or_resource_busy;
    if (!is_busy || pause > longest_pause) return fault;
    std::this_thread::sleep_for(pause);
  }
}

inline std::error_code fault_unless(bool has_worked) {
  return {has_worked ? 0 : errno, std::generic_category()};
}

#if defined(_WIN32)

class descriptor {
 public:
  descriptor() = default;
  descriptor(const descriptor&) = delete;
  descriptor& operator=(const descriptor&) = delete;
  ~descriptor() {
    if (number_ >= 0) ::_close(number_);
  }

  std::error_code open_file(const std::filesystem::path& path) {
    return open(path, _O_WRONLY, _SH_DENYNO);
  }
  [[nodiscard]] std::error_code sync() const { return fault_unless(::_commit(number_) == 0); }

  /// The fault is `operation_would_block` if another holds the lock.
  std::error_code open_locked(const std::filesystem::path& path) {
    constexpr unsigned long sharing_violation = 32;  // `errno` calls this and much else EACCES.
    _doserrno = 0;
    const std::error_code fault = open(path, _O_RDWR | _O_CREAT, _SH_DENYRW);
    if (!fault || _doserrno != sharing_violation) return fault;
    return std::make_error_code(std::errc::operation_would_block);
  }

 private:
  std::error_code open(const std::filesystem::path& path, int flags, int sharing) {
    return {
        ::_wsopen_s(&number_, path.c_str(), flags | _O_NOINHERIT, sharing, _S_IREAD | _S_IWRITE),
        std::generic_category()};
  }

  int number_ = -1;
};

/// The C library cannot open a folder. NTFS logs changes of names in order, and syncing a file
/// writes that log.
inline std::error_code sync_name(const std::filesystem::path& path) {
  std::error_code fault;
  if (std::filesystem::is_directory(path, fault)) return fault;
  descriptor file;
  fault = retry_while_busy([&] { return file.open_file(path); });
  return fault ? fault : file.sync();
}

inline std::size_t free_descriptors(std::size_t wanted) {
  return std::min<std::size_t>(wanted, static_cast<std::size_t>(::_getmaxstdio()));
}

#else

class descriptor {
 public:
  descriptor() = default;
  descriptor(const descriptor&) = delete;
  descriptor& operator=(const descriptor&) = delete;
  ~descriptor() {
    if (is_locked_) ::flock(number_, LOCK_UN);  // Or a forked child's copy would keep the lock.
    if (number_ >= 0) ::close(number_);
  }

  [[nodiscard]] int number() const { return number_; }

  std::error_code open_file(const std::filesystem::path& path) {
    return open(path, O_WRONLY | O_NOFOLLOW);
  }
  std::error_code open_folder(const std::filesystem::path& path) {
    return open(path, O_RDONLY | O_DIRECTORY);
  }

  /// A file system that does not support syncing is not an error.
  [[nodiscard]] std::error_code sync() const {
#if defined(F_FULLFSYNC)  // Apple's fsync stops at the device's cache.
    if (::fcntl(number_, F_FULLFSYNC) == 0) return {};
#endif
    while (::fsync(number_) != 0) {
      if (errno != EINTR) return fault_unless(errno == EINVAL || errno == ENOTSUP);
    }
    return {};
  }

  /// The fault is `operation_would_block` if another holds the lock.
  std::error_code open_locked(const std::filesystem::path& path) {
    if (const std::error_code fault = open(path, O_RDWR | O_CREAT | O_NOFOLLOW)) return fault;
    is_locked_ = ::flock(number_, LOCK_EX | LOCK_NB) == 0;
    return fault_unless(is_locked_);
  }

 private:
  std::error_code open(const std::filesystem::path& path, int flags) {
    number_ = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
    return fault_unless(number_ >= 0);
  }

  int number_ = -1;
  bool is_locked_ = false;
};

/// A folder without read permission cannot be synced, so that is not an error.
inline std::error_code sync_name(const std::filesystem::path& path) {
  descriptor folder;
  const std::error_code fault = folder.open_folder(path.parent_path());
  if (fault == std::errc::permission_denied) return {};
  return fault ? fault : folder.sync();
}

/// Counts no further than `wanted`.
inline std::size_t free_descriptors(std::size_t wanted) {
  ::rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return wanted;
  std::size_t unused = 0;
  for (::rlim_t number = 0; number < limit.rlim_cur && unused < wanted; ++number) {
    if (::fcntl(static_cast<int>(number), F_GETFD) < 0) ++unused;
  }
  return unused;
}

#endif

/// Syncs the file's contents to disk, so that they survive a power cut.
inline void sync_file(const std::filesystem::path& path) {
  descriptor file;
  check_disk(retry_while_busy([&] { return file.open_file(path); }), "sync", path);
  check_disk(file.sync(), "sync", path);
}

/// Syncs the file's directory entry, and all the others in its folder.
inline void sync_file_name(const std::filesystem::path& path) {
  check_disk(sync_name(path), "sync", path.parent_path());
}

/// A hint that lets the device work while the search does, so that `sync_file` has little to do.
inline void start_writeback([[maybe_unused]] const std::filesystem::path& path) {
#if defined(__linux__) && defined(SYNC_FILE_RANGE_WRITE)  // Emscripten has the flag, but no call.
  descriptor file;
  if (!file.open_file(path)) ::sync_file_range(file.number(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

/// Excludes every other search, in this process or another, and is released however the process
/// ends. The file is never removed, or two searches could each lock a file of that name.
class folder_lock {
 public:
  explicit folder_lock(const std::filesystem::path& file) {
    const std::error_code fault = file_.open_locked(file);
    if (fault == std::errc::operation_would_block) {
      refuse_file(file.parent_path(), "is in use by another search");
    }
    check_disk(fault, "lock", file);
  }

 private:
  descriptor file_;
};

}  // namespace bfspath::detail
