#include "bfspath/core/detail/checksum.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <set>
#include <string>

#include "support/catch.hpp"

using bfspath::detail::checksum_of;

TEST_CASE("stored words are little-endian, at any address") {
  std::array<unsigned char, 9> bytes{};
  bfspath::detail::store_word(&bytes[1], 0xF807'0605'0403'0201);
  CHECK(bytes == std::array<unsigned char, 9>{0, 1, 2, 3, 4, 5, 6, 7, 0xF8});
  CHECK(bfspath::detail::load_word(&bytes[1]) == 0xF807'0605'0403'0201);
}

TEST_CASE("the checksum has the values that stored files depend on") {
  CHECK(checksum_of(nullptr, 0) == 0xBF01C2B85006490AU);
  CHECK(checksum_of("bfspath", 7) == 0x95ECB88A195D8754U);
  CHECK(checksum_of(std::string(100, '\xFF').data(), 100) == 0x49B82623AF9A9AF9U);
}

TEST_CASE("the checksum does not depend on the pieces in which the bytes come") {
  std::mt19937 random(1);
  std::string bytes;
  bfspath::detail::checksum sum;
  for (int piece = 0; piece < 200; ++piece) {
    const std::size_t before = bytes.size();
    for (std::size_t left = random() % 100; left > 0; --left) bytes += static_cast<char>(random());
    sum.add(bytes.data() + before, bytes.size() - before);
    REQUIRE(sum.value() == checksum_of(bytes.data(), bytes.size()));
  }
}

TEST_CASE("the checksum tells apart runs of zeros, and all changes of one or two bits") {
  std::array<unsigned char, 44> bytes{};
  const auto flip = [&](std::size_t bit) {
    bytes[bit / 8] ^= static_cast<unsigned char>(1U << bit % 8);
  };
  std::set<std::uint64_t> sums;
  for (std::size_t size = 0; size <= bytes.size(); ++size)
    sums.insert(checksum_of(bytes.data(), size));
  constexpr std::size_t bits = 8 * bytes.size();
  for (std::size_t first = 0; first < bits; ++first) {
    flip(first);
    sums.insert(checksum_of(bytes.data(), bytes.size()));
    for (std::size_t second = 0; second < first; ++second) {
      flip(second);
      sums.insert(checksum_of(bytes.data(), bytes.size()));
      flip(second);
    }
    flip(first);
  }
  CHECK(sums.size() == bytes.size() + 1 + bits * (bits + 1) / 2);
}
