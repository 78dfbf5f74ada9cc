#include <algorithm>
#include <array>
#include <bfspath/core/permutation.hpp>
#include <numeric>
#include <vector>

#include "support/catch.hpp"

using namespace bfspath;

TEST_CASE("permutations are ranked in dictionary order") {
  for (std::size_t size = 0; size <= 6; ++size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> made(size);
    std::uint64_t rank = 0;
    do {
      REQUIRE(permutation_rank(order) == rank);
      REQUIRE(permutation_unrank(rank++, made));
      REQUIRE(made == order);
    } while (std::next_permutation(order.begin(), order.end()));
    CHECK_FALSE(permutation_unrank(rank, made));
  }
}

TEST_CASE("the longest permutation, and what is none") {
  constexpr std::uint64_t last = 2'432'902'008'176'639'999;
  std::array<unsigned char, 20> order{};
  REQUIRE(permutation_unrank(last, order));
  CHECK(std::ranges::is_sorted(order, std::greater()));
  CHECK(permutation_rank(order) == last);
  static_assert(permutation_rank(std::array{1, 0, 2}) == 2U);
  CHECK_FALSE(permutation_rank(std::array{0, 0}));
  CHECK_FALSE(permutation_rank(std::array{0, 2}));
  CHECK_FALSE(permutation_rank(std::array{0, -1}));
  CHECK_FALSE(permutation_unrank(0, std::vector<int>(21)));
}
