// This file has no using-directive, since the operators must be found without one.

#include <bfspath/grid/cell.hpp>
#include <climits>
#include <cstdint>
#include <random>

#include "support/catch.hpp"

namespace {

constexpr bfspath::cell own_answer{7, 7};

namespace own_by_value {
constexpr bfspath::cell operator+(bfspath::cell /*a*/, bfspath::cell /*b*/) { return own_answer; }
static_assert(bfspath::cell{} + bfspath::cell{0, 1} == own_answer);
static_assert(bfspath::cell{} - bfspath::cell{0, 1} == bfspath::cell{0, -1});
}  // namespace own_by_value

namespace own_by_reference {
constexpr bfspath::cell operator-(const bfspath::cell& /*a*/, const bfspath::cell& /*b*/) {
  return own_answer;
}
static_assert(bfspath::cell{} - bfspath::cell{0, 1} == own_answer);
}  // namespace own_by_reference

namespace own_template {
template <class Point>
constexpr Point operator+(Point /*a*/, Point /*b*/) {
  return own_answer;
}
static_assert(bfspath::cell{} + bfspath::cell{0, 1} == own_answer);
}  // namespace own_template

}  // namespace

TEST_CASE("cells add and subtract by coordinate, and clamp") {
  static_assert(bfspath::cell{INT_MAX, INT_MIN} + bfspath::cell{1, -1} ==
                bfspath::cell{INT_MAX, INT_MIN});
  static_assert(bfspath::cell{0, -2} - bfspath::cell{INT_MIN, INT_MAX} ==
                bfspath::cell{INT_MAX, INT_MIN});
  std::mt19937 dice(90);
  std::uniform_int_distribution<std::int64_t> any(INT_MIN, INT_MAX);
  for (int round = 0; round < 200; ++round) {
    const std::int64_t a = any(dice);
    const std::int64_t b = any(dice);
    REQUIRE((bfspath::cell{a, 1} + bfspath::cell{b, 2} == bfspath::cell{a + b, 3} &&
             bfspath::cell{1, a} - bfspath::cell{2, b} == bfspath::cell{-1, a - b}));
  }
}
