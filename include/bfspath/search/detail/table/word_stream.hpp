#pragma once

// Little-endian words on a standard stream, with a running checksum. The stream's type is a
// parameter only so that <istream> and <ostream> are left for the user to include.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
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

  /// Of all that has passed so far.
  [[nodiscard]] std::uint64_t sum() const { return sum_.value(); }

  /// Writes `word_at(0)` and so on.
  template <class WordAt>
  void write(std::size_t count, WordAt word_at) {
    for (std::size_t done = 0; done < count && stream_->good();) {
      const std::size_t size = piece_bytes(count - done);
      for (std::size_t at = 0; at < size; at += word_bytes)
        store_word(&piece_[at], word_at(done++));
      sum_.add(piece_.data(), size);
      stream_->write(piece_.data(), static_cast<std::ptrdiff_t>(size));
    }
  }
  void write(std::uint64_t word) {
    write(1, [word](std::size_t /*place*/) { return word; });
  }

  /// Calls `take(place, word)` for each word, once it has arrived. False if the stream fails first.
  template <class Take>
  bool read(std::size_t count, Take take) {
    for (std::size_t done = 0; done < count;) {
      const std::size_t size = piece_bytes(count - done);
      if (!stream_->read(piece_.data(), static_cast<std::ptrdiff_t>(size))) return false;
      sum_.add(piece_.data(), size);
      for (std::size_t at = 0; at < size; at += word_bytes) take(done++, load_word(&piece_[at]));
    }
    return true;
  }
  bool read(std::uint64_t& word) {
    return read(1, [&](std::size_t /*place*/, std::uint64_t value) { word = value; });
  }

  /// Negative if the stream cannot tell, which some say by failing.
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

  static std::size_t piece_bytes(std::size_t words_left) {
    return word_bytes * std::min<std::size_t>(words_left, piece_words);
  }

  Stream* stream_;
  typename Stream::iostate throws_on_;
  checksum sum_;
  std::array<char, piece_words * word_bytes> piece_{};
};

}  // namespace bfspath::detail
