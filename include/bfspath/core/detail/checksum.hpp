#pragma once

// The checksum and the byte order of everything that is stored. Files depend on both, so neither
// may ever change, and they share nothing with the default hash, which may.
//
// The bytes are padded with zeros to a multiple of 32 and read as little-endian words. The words go
// round-robin to four lanes, which a processor works on in parallel, and at the end the lanes are
// folded into the byte count. Every step is invertible, so a change within one word is always
// detected. It guards against accidents, not against forgery.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace bfspath::detail {

inline constexpr std::size_t word_bytes = 8;

/// Reads a little-endian word at any address. Spelled out, so that compilers make it one load.
inline std::uint64_t load_word(const void* from) {
  const auto* bytes = static_cast<const unsigned char*>(from);
  return std::uint64_t{bytes[0]} | std::uint64_t{bytes[1]} << 8U | std::uint64_t{bytes[2]} << 16U |
         std::uint64_t{bytes[3]} << 24U | std::uint64_t{bytes[4]} << 32U |
         std::uint64_t{bytes[5]} << 40U | std::uint64_t{bytes[6]} << 48U |
         std::uint64_t{bytes[7]} << 56U;
}

/// Writes a little-endian word at any address.
inline void store_word(void* to, std::uint64_t word) {
  const auto byte = [word](unsigned at) { return static_cast<unsigned char>(word >> 8U * at); };
  const std::array bytes{byte(0), byte(1), byte(2), byte(3), byte(4), byte(5), byte(6), byte(7)};
  std::memcpy(to, bytes.data(), word_bytes);
}

/// The value depends only on the bytes, not on the pieces in which they were added.
class checksum {
 public:
  void add(const void* data, std::size_t size) {
    const auto* bytes = static_cast<const unsigned char*>(data);
    while (size > 0) {
      const std::size_t held = size_ % block_bytes;
      std::size_t taken = size - size % block_bytes;
      if (held == 0 && taken > 0) {
        add_blocks(bytes, taken);
      } else {
        taken = std::min<std::size_t>(size, block_bytes - held);
        std::memcpy(&tail_[held], bytes, taken);
        if (held + taken == block_bytes) add_blocks(tail_.data(), block_bytes);
      }
      bytes += taken;
      size -= taken;
      size_ += taken;
    }
  }

  /// The checksum of the bytes so far. More may be added afterwards.
  [[nodiscard]] std::uint64_t value() const {
    constexpr std::array<unsigned char, block_bytes> zeros{};
    checksum padded = *this;
    padded.add(zeros.data(), (block_bytes - size_ % block_bytes) % block_bytes);
    std::uint64_t sum = size_;
    for (const std::uint64_t lane : padded.lanes_) sum = fold(sum, lane);
    return sum;
  }

 private:
  static constexpr std::size_t block_bytes = 4 * word_bytes;

  /// After one round alone, a flipped top bit could be undone by two flips in the next word.
  static constexpr std::uint64_t fold(std::uint64_t sum, std::uint64_t word) {
    return stir(stir(sum ^ word));
  }
  static constexpr std::uint64_t stir(std::uint64_t word) {
    word *= 0x9E3779B97F4A7C15U;
    return word ^ (word >> 32U);
  }

  void add_blocks(const unsigned char* bytes, std::size_t size) {
    auto [a, b, c, d] = lanes_;  // Copies stay in registers, whatever `bytes` may point to.
    for (const unsigned char* end = bytes + size; bytes != end; bytes += block_bytes) {
      a = fold(a, load_word(bytes));
      b = fold(b, load_word(bytes + word_bytes));
      c = fold(c, load_word(bytes + 2 * word_bytes));
      d = fold(d, load_word(bytes + 3 * word_bytes));
    }
    lanes_ = {a, b, c, d};
  }

  std::array<std::uint64_t, 4> lanes_{1, 2, 3, 4};
  std::array<unsigned char, block_bytes> tail_{};  // The start of a block that is not yet whole.
  std::uint64_t size_ = 0;
};

inline std::uint64_t checksum_of(const void* data, std::size_t size) {
  checksum sum;
  sum.add(data, size);
  return sum.value();
}

}  // namespace bfspath::detail
