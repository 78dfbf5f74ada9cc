#pragma once

// The rows of a map, or its columns, as a jump point search scans them. For each direction along
// them there is a bit wherever a scan must stop: at a wall, and beside the end of one, where a path
// may have to turn. The bits are kept up to date, so a scan reads one word for 64 cells.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

class jump_lines {
 public:
  /// Every cell is a wall until `set_word` and `find_stops` are called. There is a line of walls
  /// before the first line and after the last, and one wall or more separates each line from the
  /// next.
  jump_lines(int lines, int length)
      : words_a_line_(static_cast<std::size_t>(length) / 64 + 1),
        words_((static_cast<std::size_t>(lines) + 2) * words_a_line_ + 2) {}

  [[nodiscard]] std::size_t bit_count() const { return words_.size() * 64; }
  [[nodiscard]] std::size_t pitch() const { return words_a_line_ * 64; }
  /// The index of a cell's bit.
  [[nodiscard]] std::size_t index_of(int line, int along) const {
    return 64 + static_cast<std::size_t>(line + 1) * pitch() + static_cast<std::size_t>(along);
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_wall(std::size_t index) const {
    return ((words_[index / 64].walls >> (index % 64)) & 1U) != 0;
  }

  void set_word(std::size_t index, std::uint64_t walls) { words_[index / 64].walls = walls; }
  void find_stops() {
    for (std::size_t at = 0; at < words_.size(); ++at) update_stops(at);
  }

  void set_wall(std::size_t index, bool wall) {
    const std::uint64_t bit = std::uint64_t{1} << (index % 64);
    const std::size_t home = index / 64;
    words_[home].walls = wall ? words_[home].walls | bit : words_[home].walls & ~bit;
    for (const std::size_t beside : {home - words_a_line_, home, home + words_a_line_}) {
      for (const std::size_t at : {beside - 1, beside, beside + 1}) update_stops(at);
    }
  }

  /// Makes scans stop at the goal, until `unmark`.
  void mark(std::size_t index) {
    for (std::uint64_t& stops : words_[index / 64].stops) stops |= std::uint64_t{1} << (index % 64);
  }
  void unmark(std::size_t index) { update_stops(index / 64); }

  /// The distance from `index` to the next stop, forwards (`Way` 1) or backwards (-1). A very long
  /// scan ends early, at an open cell, so that the time of a short query does not grow with the
  /// map.
  template <int Way>
  [[nodiscard]] BFSPATH_DETAIL_INLINE int scan(std::size_t index) const {
    const std::size_t first = index + static_cast<std::size_t>(Way);
    const word* at = &words_[first / 64];
    const auto passed = static_cast<int>(Way > 0 ? first % 64 : 63 - first % 64);
    const std::uint64_t stops = at->stops[Way > 0];
    if (const std::uint64_t ahead = Way > 0 ? stops >> passed : stops << passed; ahead != 0) {
      return 1 + zeros<Way>(ahead);
    }
    for (int distance = 65 - passed;; distance += 64) {
      at += Way;
      if (at->stops[Way > 0] != 0) return distance + zeros<Way>(at->stops[Way > 0]);
      if (distance > longest_scan) return distance;
    }
  }

 private:
  /// Ending a scan early adds an entry to the open list, which takes as long as scanning this far.
  static constexpr int longest_scan = 1024;

  struct word {
    std::uint64_t walls = ~std::uint64_t{0};
    std::array<std::uint64_t, 2> stops{walls, walls};  ///< Backwards, and forwards.
  };

  template <int Way>
  static int zeros(std::uint64_t bits) {
    return Way > 0 ? std::countr_zero(bits) : std::countl_zero(bits);
  }

  void update_stops(std::size_t at) {
    if (at <= words_a_line_ || at + words_a_line_ + 1 >= words_.size()) return;
    word& own = words_[at];
    own.stops = {own.walls, own.walls};
    for (const std::size_t beside : {at - words_a_line_, at + words_a_line_}) {
      const std::uint64_t walls = words_[beside].walls;
      own.stops[0] |= ~walls & (walls >> 1U | words_[beside + 1].walls << 63U);
      own.stops[1] |= ~walls & (walls << 1U | words_[beside - 1].walls >> 63U);
    }
  }

  std::size_t words_a_line_;
  std::vector<word> words_;
};

}  // namespace bfspath::detail
