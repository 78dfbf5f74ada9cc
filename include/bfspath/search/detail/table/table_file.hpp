#pragma once

// The stored form of a distance table, which docs/stored-formats.md specifies and every later
// release must read. It is all words: a header with a checksum of its own, then the goals, the
// layer sizes, the depth codes and a checksum of the whole.
//
// A stream that can seek is read twice, first only to check it, so a damaged file costs no memory.
// Any other is read once, and takes memory only in proportion to the bytes that have arrived.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/search/detail/table/depth_codes.hpp"
#include "bfspath/search/detail/table/word_stream.hpp"
#include "bfspath/search/layers.hpp"

namespace bfspath::detail {

/// A transfer that drops the top bit, or a stream in text mode, spoils these two words.
inline constexpr std::string_view table_magic = "\211bfspath-table\r\n";
inline constexpr std::uint64_t table_version = 1;

/// What a table knows beyond its `layers_result`.
struct table_contents {
  std::vector<std::size_t> goals;  ///< Ascending.
  depth_codes codes;
};

constexpr std::size_t code_words(std::size_t count) {
  return count / depth_codes::per_word + (count % depth_codes::per_word == 0 ? 0 : 1);
}

/// Whether these could be the parts of a complete table. Whether all the codes are true to the
/// moves would take as long to check as to build, so a walk over them trusts nothing.
inline bool parts_agree(std::size_t count, const std::vector<std::size_t>& sizes,
                        const table_contents& table) {
  const auto& [goals, codes] = table;
  if (codes.words() <= count / depth_codes::per_word) return false;  // It was moved from.
  if (goals.size() != (sizes.empty() ? 0 : sizes.front())) return false;
  std::size_t least = 0;
  for (const std::size_t goal : goals) {
    if (goal < least || goal >= count || codes[goal] != depth_codes::code_for(0)) return false;
    least = goal + 1;
  }
  std::size_t room = count;
  for (const std::size_t size : sizes) {
    if (size == 0 || size > room) return false;
    room -= size;
  }
  return codes.word(count / depth_codes::per_word) >> 2 * (count % depth_codes::per_word) == 0;
}

template <class Out>
bool write_table(Out& out, std::size_t count, const layers_result& layers,
                 const table_contents& table) {
  if (!layers.complete() || !parts_agree(count, layers.sizes, table)) return false;
  word_stream words(out);
  words.write_bytes(table_magic);
  words.write(table_version);
  words.write(count);
  words.write(table.goals.size());
  words.write(layers.sizes.size());
  words.write(layers.stats.expanded);
  words.write_checksum();
  words.write(table.goals.size(), [&](std::size_t at) { return table.goals[at]; });
  words.write(layers.sizes.size(), [&](std::size_t at) { return layers.sizes[at]; });
  words.write(code_words(count), [&](std::size_t at) { return table.codes.word(at); });
  words.write_checksum();
  return out.good() && out.flush().good();
}

template <class In>
class table_reader {
 public:
  table_reader(In& in, std::size_t count) : in_(&in), words_(in), count_(count) {}

  /// Throws the cause of a refusal. Without exceptions, it makes the status `invalid_input`.
  /// `fits_moves(table)` is asked last, when `layers` has its sizes.
  table_contents read(layers_result& layers, auto fits_moves) {
    table_contents table{{}, depth_codes(0)};
    const std::streamoff start = words_.place();
    if (read_header() && check_ahead(start) && read_body(layers.sizes, table) &&
        (fits_moves(table) || refuse(other_moves))) {
      layers.stats.expanded = as_size(expanded_);
      for (const std::size_t size : layers.sizes) layers.stats.discovered += size;
      return table;
    }
    layers = ended<layers_result>(invalid("the saved table could not be loaded"));
    return {{}, depth_codes(0)};
  }

 private:
  /// Comes before any checksum, as another version may keep those elsewhere.
  bool read_format() {
    if (in_->fail()) return refuse("cannot be read: the stream is not open, or has failed");
    if (!words_.read_magic(table_magic)) {
      return refuse_mismatch(
          "lacks its magic string: it is something else, or a stream was not binary");
    }
    std::uint64_t word = 0;
    if (!words_.read(word)) return refuse_ending();
    if (word == table_version) return true;
    return refuse("has format version " + std::to_string(word) +
                  ": it is newer than this library, or damaged");
  }

  bool read_header() {
    if (!read_format()) return false;
    std::uint64_t count = 0;
    for (std::uint64_t* field : {&count, &goal_count_, &layer_count_, &expanded_}) {
      if (!words_.read(*field)) return refuse_ending();
    }
    if (!read_checksum("is damaged: the checksum of its header is wrong")) return false;
    if (count != count_) {
      return refuse("was made for n = " + std::to_string(count) + ", not " +
                    std::to_string(count_));
    }
    return (goal_count_ <= count && layer_count_ <= count) || refuse(contradiction);
  }

  /// Verifies the final checksum without storing anything, and returns to the end of the header.
  /// Skipped if the stream cannot seek: its position must have moved by the header's size, and
  /// seeking back must work.
  bool check_ahead(std::streamoff start) {
    if (start < 0 || words_.place() - header_bytes != start || !words_.restart_at(start))
      return true;
    if (!read_header()) return false;
    const auto drop = [](std::size_t /*at*/, std::uint64_t /*word*/) {};
    for (const std::size_t length :
         {as_size(goal_count_), as_size(layer_count_), code_words(count_)}) {
      if (!words_.read(length, drop)) return refuse_ending();
    }
    if (!read_checksum(wrong_sum)) return false;
    return words_.restart_at(start) ? read_header() : refuse("cannot be read: a seek has failed");
  }

  bool read_body(std::vector<std::size_t>& sizes, table_contents& table) {
    return read_list(goal_count_, table.goals) && read_list(layer_count_, sizes) &&
           read_codes(table.codes) && read_checksum(wrong_sum) &&
           (parts_agree(count_, sizes, table) || refuse(contradiction));
  }

  /// The codes get their room once a sixteenth of them has arrived. To grow it step by step would
  /// take half as much memory again as the table.
  bool read_codes(depth_codes& codes) {
    std::vector<std::uint64_t> early;
    const auto hold = [&](std::size_t /*at*/, std::uint64_t word) { early.push_back(word); };
    if (!words_.read(code_words(count_) / 16, hold)) return refuse_ending();
    codes = depth_codes(count_);
    std::size_t filled = 0;
    for (const std::uint64_t word : early) codes.set_word(filled++, word);
    const auto keep = [&](std::size_t at, std::uint64_t word) {
      codes.set_word(filled + at, word);
    };
    return words_.read(code_words(count_) - filled, keep) || refuse_ending();
  }

  bool read_list(std::uint64_t length, std::vector<std::size_t>& list) {
    const auto keep = [&](std::size_t /*at*/, std::uint64_t word) {
      list.push_back(as_size(word));
    };
    return words_.read(as_size(length), keep) || refuse_ending();
  }

  bool read_checksum(const char* complaint) {
    return words_.read_checksum() || refuse_mismatch(complaint);
  }

  /// Where sizes have 32 bits, a word that is too large stays too large.
  static std::size_t as_size(std::uint64_t word) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(word, SIZE_MAX));
  }

  bool refuse_ending() const {
    return refuse(in_->bad() ? "cannot be read: the stream has failed" : "is cut short");
  }

  /// For a word that was not the expected one, which may be because it never arrived.
  bool refuse_mismatch(const char* cause) const {
    return in_->fail() ? refuse_ending() : refuse(cause);
  }

  static bool refuse([[maybe_unused]] const std::string& cause) {
#if defined(__cpp_exceptions)
    throw std::runtime_error("bfspath: the saved table " + cause);
#else
    return false;
#endif
  }

  static constexpr std::streamoff header_bytes = 64;
  static constexpr const char* wrong_sum = "is damaged: its checksum is wrong";
  static constexpr const char* other_moves = "was made with other moves, or another numbering";
  static constexpr const char* contradiction = "is damaged: its parts contradict each other";

  In* in_;
  word_stream<In> words_;
  std::size_t count_;
  std::uint64_t goal_count_ = 0, layer_count_ = 0, expanded_ = 0;
};

}  // namespace bfspath::detail
