// Built with -O2 -ffast-math, under which the grid must treat infinity and NaN as it does without.
// Prints the line of each wrong answer.

#include <bfspath/grid.hpp>
#include <bit>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <utility>
#include <vector>

namespace {

using namespace bfspath;
using enum search_status;

constexpr std::uint64_t infinite = 0x7FF0'0000'0000'0000;
constexpr std::uint64_t minus_infinite = 0xFFF0'0000'0000'0000;
constexpr std::uint64_t not_a_number = 0x7FF8'0000'0000'0000;
constexpr std::uint64_t minus_not_a_number = 0xFFF8'0000'0000'0000;
constexpr std::uint64_t greatest = infinite - 1;

/// As if it were read from a file: the compiler cannot know it.
double number(std::uint64_t bits) {
  const volatile std::uint64_t hidden = bits;
  return std::bit_cast<double>(std::uint64_t{hidden});
}

bool is_infinity(double value) {
  const volatile auto bits = std::bit_cast<std::uint64_t>(value);
  return bits == infinite;
}

int wrong = 0;

void expect(bool right, int line) {
  if (right) return;
  std::cout << "wrong at line " << line << '\n';
  ++wrong;
}
#define EXPECT(condition) expect(condition, __LINE__)

void unreached_cells(const grid_map& grid, diagonal rule) {
  grid_field field;
  EXPECT(field.fill_to(grid, {0, 0}, rule) == found && field.cost({0, 2}) == 2);
  EXPECT(is_infinity(field.cost({0, 4})) && is_infinity(field.cost({9, 9})));
  EXPECT(is_infinity(field.path({0, 4}).cost));
  EXPECT(is_infinity(solve_cheapest(grid, {0, 0}, {0, 4}, rule).cost));
  EXPECT(is_infinity(octile_router(grid).route({0, 0}, {0, 4}).cost));
}

void seed_values(const grid_map& grid, diagonal rule) {
  grid_field field;
  const auto fill = [&](std::uint64_t bits) {
    return field.fill_to(grid, std::vector{std::pair{cell(0, 0), 1.0}, {cell(0, 4), number(bits)}},
                         rule);
  };
  EXPECT(fill(infinite) == found && field.cost({0, 2}) == 3 && !field.path({0, 4}));
  for (const std::uint64_t bits : {minus_infinite, not_a_number, minus_not_a_number, greatest})
    EXPECT(fill(bits) == invalid_input);
}

void max_costs(const grid_map& grid, diagonal rule) {
  for (const std::uint64_t bits :
       {infinite, greatest, minus_infinite, not_a_number, minus_not_a_number}) {
    const cost_limits limit{.max_cost = number(bits)};
    const search_status right = bits == infinite || bits == greatest ? found : limit_reached;
    grid_field field;
    EXPECT(field.fill_from(grid, {0, 0}, rule, limit) == right);
    EXPECT(field.path({0, 0}).status == right && field.path({1, 2}).status == right);
    EXPECT(solve_cheapest(grid, {0, 0}, {1, 2}, rule, limit).status == right);
    EXPECT(octile_router(grid).route({0, 0}, {1, 2}, limit).status == right);
  }
}

bool refuses_radius(const grid_map& grid, double radius) {
  try {
    (void)inflate_walls(grid, radius);
  } catch (const std::invalid_argument&) {
    return true;
  }
  return false;
}

void diagonals_and_radii(const grid_map& grid) {
  for (const std::uint64_t bits :
       {infinite, greatest, minus_infinite, not_a_number, minus_not_a_number}) {
    const grid_moves moves{diagonal::always, number(bits)};
    EXPECT(solve_cheapest(grid, {0, 0}, {1, 2}, moves).status == invalid_input);
    EXPECT(grid_field().fill_to(grid, {0, 0}, moves) == invalid_input);
    if (bits == infinite || bits == greatest) {
      EXPECT(grid_regions(inflate_walls(grid, number(bits))).count() == 0);
    } else {
      EXPECT(refuses_radius(grid, number(bits)));
    }
  }
}

}  // namespace

int main() try {
  grid_map grid(2, 5);
  grid.set_wall({0, 3}, true);
  grid.set_wall({1, 3}, true);
  for (const diagonal rule : {diagonal::never, diagonal::no_corner}) {
    unreached_cells(grid, rule);
    seed_values(grid, rule);
    max_costs(grid, rule);
  }
  diagonals_and_radii(grid);
  return wrong == 0 ? 0 : 1;
} catch (...) {
  return 2;
}
