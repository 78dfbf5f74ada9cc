#pragma once

// The one part of the search on disk that needs the operating system.

#include <fcntl.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#if defined(_WIN32)
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include "bfspath/scale/detail/disk/file.hpp"

namespace bfspath::detail {

/// Keeps out every other search, in this process or another, and ends with the process however
/// that does. The file is never removed, or two searches could each lock a file of that name.
class folder_lock {
 public:
  explicit folder_lock(const std::filesystem::path& file) : folder_lock() {
    if (take(file)) return;
    const int cause = errno;
    if (cause == taken) refuse_file(file.parent_path(), "is in use by another search");
    check_disk({cause, std::generic_category()}, "lock", file);
  }
  folder_lock(const folder_lock&) = delete;
  folder_lock& operator=(const folder_lock&) = delete;
  ~folder_lock() {
    if (descriptor_ >= 0) release();
  }

 private:
  // Delegated to, so that the destructor closes a file that cannot be locked.
  folder_lock() = default;

#if defined(_WIN32)
  static constexpr int taken = EACCES;

  bool take(const std::filesystem::path& file) {
    descriptor_ = ::_wsopen(file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
                            _S_IREAD | _S_IWRITE);
    return descriptor_ >= 0;
  }
  void release() const { ::_close(descriptor_); }
#else
  static constexpr int taken = EWOULDBLOCK;

  bool take(const std::filesystem::path& file) {
    descriptor_ = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    return descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
  }
  void release() const { ::close(descriptor_); }
#endif

  int descriptor_ = -1;
};

}  // namespace bfspath::detail
