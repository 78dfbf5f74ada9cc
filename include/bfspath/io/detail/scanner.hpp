#pragma once

// The one source of text for every reader. It hides a byte-order mark, turns every kind of line
// end into '\n', supplies a missing last one, and holds only a window on the stream.

#include <algorithm>
#include <cstddef>
#include <istream>
#include <string>
#include <string_view>

#include "bfspath/io/parse_error.hpp"

namespace bfspath::detail {

struct text_place {
  std::size_t line = 1;
  std::size_t column = 1;
};

[[noreturn]] inline void fail(text_place at, const std::string& cause) {
  throw parse_error(at.line, at.column, cause);
}

inline constexpr std::size_t longest_character = 4;

/// The bytes of the UTF-8 character that `text`, which is not empty, starts with.
constexpr std::string_view first_character(std::string_view text) {
  const auto top_bits = [&](std::size_t at) { return static_cast<unsigned char>(text[at]) >> 6U; };
  std::size_t size = 1;
  if (top_bits(0) == 3) {
    while (size < longest_character && size < text.size() && top_bits(size) == 2) ++size;
  }
  return text.substr(0, size);
}

class scanner {
 public:
  static constexpr std::size_t window_size = 16384;

  explicit scanner(std::istream& in) : in_(&in) {
    if (!in) fail({}, "the input cannot be read");
    if (window().starts_with("\xEF\xBB\xBF")) next_ += 3;
    if (window().starts_with("\xFF\xFE") || window().starts_with("\xFE\xFF")) {
      fail({}, "this was saved as UTF-16; save it as UTF-8");
    }
    if (window().find('\0') != std::string_view::npos) fail({}, "this is a binary file, not text");
  }

  /// The text ahead: all of it, or at least `window_size` bytes. Valid until the scanner moves.
  std::string_view window() {
    while (!drained_ && buffer_.size() - next_ < window_size) refill();
    return std::string_view(buffer_).substr(next_);
  }

  bool at_end() { return window().empty(); }
  [[nodiscard]] text_place place() const { return place_; }

  /// Moves on by `count` bytes of the window.
  void skip(std::size_t count) {
    for (; count > 0; --count) {
      ++place_.column;
      if (buffer_[next_++] == '\n') place_ = {place_.line + 1, 1};
    }
  }

  /// The same, for bytes among which no line ends.
  void skip_in_line(std::size_t count) {
    next_ += count;
    place_.column += count;
  }

  /// Passes each character of the rest of the line, however long, to `take(character, place)`.
  template <class Take>
  void read_characters(Take take) {
    for (std::string_view ahead = window(); !ahead.empty(); ahead = window()) {
      // Stopping short of the window's end keeps a character in one piece.
      const std::size_t end = ahead.substr(0, window_size - longest_character).find('\n');
      const std::size_t length =
          end == std::string_view::npos ? window_size - longest_character : end;
      text_place at = place_;
      while (at.column - place_.column < length) {
        const std::string_view character = first_character(ahead);
        take(character, at);
        ahead.remove_prefix(character.size());
        at.column += character.size();
      }
      skip_in_line(at.column - place_.column);
      if (end != std::string_view::npos) {
        skip(1);
        return;
      }
    }
  }

  /// For formats whose lines are short.
  std::string read_line() {
    const std::size_t length = window().find('\n');
    if (at_end()) return {};
    if (length >= window_size) fail(place_, "this line is too long");
    std::string line(window().substr(0, length));
    skip(length + 1);
    return line;
  }

  void skip_line() {
    read_characters([](std::string_view /*character*/, text_place /*at*/) {});
  }

  /// From here on, the text ends at `fence`, and only blank lines may follow that.
  void end_at(std::string_view fence) {
    fence_ = fence;
    cut_at_fence();
  }

 private:
  void cut_at_fence() {
    const std::size_t at = buffer_.find(fence_, next_);
    if (at == std::string::npos || (!drained_ && buffer_.size() - at < window_size)) return;
    if (!drained_ || buffer_.find_first_not_of(fence_ + " \t\n", at) != std::string::npos) {
      skip(at - next_);
      fail(place_, "more text follows this code fence; give one maze alone");
    }
    buffer_.resize(at);
    if (!buffer_.empty() && buffer_.back() != '\n') buffer_ += '\n';
  }

  void refill() {
    buffer_.erase(0, next_);
    next_ = 0;
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + 4 * window_size);
    try {
      in_->read(&buffer_[kept], static_cast<std::streamsize>(4 * window_size));
    } catch (const std::ios_base::failure&) {  // NOLINT(bugprone-empty-catch)
      // A stream may be set to throw at its end. Its state distinguishes that from an error.
    }
    if (in_->bad()) fail(place_, "the input cannot be read");
    buffer_.resize(kept + static_cast<std::size_t>(in_->gcount()));
    unify_line_ends(kept);
    drained_ = !in_->good();
    if (drained_ && !buffer_.empty() && buffer_.back() != '\n') buffer_ += '\n';
    if (!fence_.empty()) cut_at_fence();
  }

  void unify_line_ends(std::size_t from) {
    if (!after_return_ && buffer_.find('\r', from) == std::string::npos) return;
    std::size_t written = from;
    for (std::size_t at = from; at < buffer_.size(); ++at) {
      const char symbol = buffer_[at];
      if (symbol != '\n' || !after_return_) buffer_[written++] = symbol == '\r' ? '\n' : symbol;
      after_return_ = symbol == '\r';
    }
    buffer_.resize(written);
  }

  std::istream* in_;
  std::string buffer_;
  std::string fence_;
  std::size_t next_ = 0;
  text_place place_;
  bool after_return_ = false;
  bool drained_ = false;
};

}  // namespace bfspath::detail
