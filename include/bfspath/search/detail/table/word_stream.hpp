#pragma once

// Reads and writes what saved tables and disk manifests are made of: a magic string, little-endian
// words, and checksums of all that came before. The stream's type is a parameter only so that
// <istream> and <ostream> are left for the user to include.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <type_traits>

#include "bfspath/core/detail/checksum.hpp"

namespace bfspath::detail {

template <class Stream, class Base>
concept stream_of = std::convertible_to<std::remove_reference_t<Stream>*, Base*>;

/// While this lives, the stream reports a failure by its state alone, whatever its `exceptions()`.
template <class Stream>
class word_stream {
 public:
  explicit word_stream(Stream& stream) : stream_(&stream), throws_on_(stream.exceptions()) {
    stream.exceptions(Stream::goodbit);
  }
  word_stream(const word_stream&) = delete;
  word_stream& operator=(const word_stream&) = delete;
  ~word_stream() {
#if defined(__cpp_exceptions)
    try {
      stream_->exceptions(throws_on_);
    } catch (...) {  // NOLINT(bugprone-empty-catch): the mask is set, and the failure reported.
    }
#else
    stream_->exceptions(throws_on_);
#endif
  }

  void write_bytes(std::string_view bytes) {
    sum_.add(bytes.data(), bytes.size());
    stream_->write(bytes.data(), static_cast<std::ptrdiff_t>(bytes.size()));
  }

  /// Writes `word_at(0)` and so on.
  template <class WordAt>
  void write(std::size_t count, WordAt word_at) {
    for (std::size_t done = 0; done < count && stream_->good();) {
      const std::size_t size = piece_bytes(count - done);
      for (std::size_t at = 0; at < size; at += word_bytes)
        store_word(&piece_[at], word_at(done++));
      write_bytes({piece_.data(), size});
    }
  }
  void write(std::uint64_t word) {
    write(1, [word](std::size_t /*index*/) { return word; });
  }
  void write_checksum() { write(sum_.value()); }

  /// Like every read, false if the stream fails first.
  bool read_bytes(char* to, std::size_t size) {
    if (!stream_->read(to, static_cast<std::ptrdiff_t>(size))) return false;
    sum_.add(to, size);
    return true;
  }

  /// Calls `take(index, word)` for each word, once it has arrived.
  template <class Take>
  bool read(std::size_t count, Take take) {
    for (std::size_t done = 0; done < count;) {
      const std::size_t size = piece_bytes(count - done);
      if (!read_bytes(piece_.data(), size)) return false;
      for (std::size_t at = 0; at < size; at += word_bytes) take(done++, load_word(&piece_[at]));
    }
    return true;
  }
  bool read(std::uint64_t& word) {
    return read(1, [&](std::size_t /*index*/, std::uint64_t value) { word = value; });
  }

  /// Whether the next words spell `magic`. Stops at the first that does not.
  bool read_magic(std::string_view magic) {
    for (std::size_t at = 0; at < magic.size(); at += word_bytes) {
      if (!read_expected(load_word(&magic[at]))) return false;
    }
    return true;
  }

  /// Whether the next word is the checksum of all that came before it.
  bool read_checksum() { return read_expected(sum_.value()); }

  /// The read position, or a negative number if there is none. Leaves the stream's state as it was.
  std::streamoff place() {
    const auto state = stream_->rdstate();
    const std::streamoff at = stream_->tellg();
    stream_->clear(state);
    return at;
  }

  /// Goes back to a `place()` and starts the checksum afresh. If it cannot, nothing changes.
  bool restart_at(std::streamoff at) {
    if (!stream_->seekg(typename Stream::pos_type(at))) {
      stream_->clear();
      return false;
    }
    sum_ = {};
    return true;
  }

 private:
  /// Enough for a file to bypass its own buffer, and little enough for any thread's stack.
  static constexpr std::size_t piece_words = 2048;

  bool read_expected(std::uint64_t expected) {
    std::uint64_t word = 0;
    return read(word) && word == expected;
  }

  static std::size_t piece_bytes(std::size_t words_left) {
    return word_bytes * std::min<std::size_t>(words_left, piece_words);
  }

  Stream* stream_;
  typename Stream::iostate throws_on_;
  checksum sum_;
  std::array<char, piece_words * word_bytes> piece_{};
};

}  // namespace bfspath::detail
