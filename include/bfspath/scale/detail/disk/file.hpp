#pragma once

// A file that throws on every error, with the path and the cause.

#include <array>
#include <bit>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// Reads a state at any address. It need not have a default constructor.
template <class State>
BFSPATH_DETAIL_INLINE State load_state(const char* from) {
  std::array<char, sizeof(State)> bytes;  // NOLINT(*member-init)
  std::memcpy(bytes.data(), from, sizeof(State));
  return std::bit_cast<State>(bytes);
}

inline void check_disk(std::error_code fault, const char* action,
                       const std::filesystem::path& path) {
  if (!fault) return;
  throw std::system_error(fault, std::string("bfspath: cannot ") + action + ' ' + path.string());
}

[[noreturn]] inline void refuse_file(const std::filesystem::path& path, const std::string& why) {
  throw std::runtime_error("bfspath: " + path.string() + ' ' + why);
}

inline std::uintmax_t size_of_file(const std::filesystem::path& path) {
  std::error_code fault;
  const std::uintmax_t size = std::filesystem::file_size(path, fault);
  if (fault == std::errc::no_such_file_or_directory) refuse_file(path, "is missing");
  check_disk(fault, "read", path);
  return size;
}

class disk_file {
 public:
  [[nodiscard]] bool is_open() const { return stream_.is_open(); }

  void open(std::filesystem::path path) {
    path_ = std::move(path);
    attempt("read", [&] { stream_.open(path_, std::ios::binary | std::ios::in); });
  }

  /// Removes any existing file first, so that nothing is written through a link.
  void create(std::filesystem::path path) {
    path_ = std::move(path);
    std::error_code fault;
    std::filesystem::remove(path_, fault);
    check_disk(fault, "create", path_);
    attempt("create", [&] {
      stream_.open(path_, std::ios::binary | std::ios::in | std::ios::out | std::ios::trunc);
    });
  }

  void seek(std::uint64_t offset) {
    attempt("seek in", [&] { stream_.seekg(static_cast<std::streamoff>(offset)); });
  }
  void read(char* to, std::size_t size) {
    attempt("read", [&] { stream_.read(to, static_cast<std::streamsize>(size)); });
  }
  void write(const char* from, std::size_t size) {
    attempt("write", [&] { stream_.write(from, static_cast<std::streamsize>(size)).flush(); });
  }
  /// A network drive may report a full disk only on closing.
  void close() {
    attempt("close", [&] { stream_.close(); });
  }

  /// Calls `operation(stream)`, and throws if that leaves the stream failed.
  void with_stream(const char* action, auto operation) {
    attempt(action, [&] { operation(stream_); });
  }

  void check_intact(bool is_intact) const {
    if (!is_intact) refuse_file(path_, "is damaged");
  }

 private:
  /// A stream does not record why it failed, but the underlying system call sets `errno`.
  void attempt(const char* action, auto operation) {
    errno = 0;
    operation();
    const int cause = errno;
    if (stream_) return;
    check_intact(!stream_.eof());
    check_disk({cause == 0 ? EIO : cause, std::generic_category()}, action, path_);
  }

  std::filesystem::path path_;
  std::fstream stream_;
};

}  // namespace bfspath::detail
