// Two bytes give the size. Each further five are an order and two cells: fill the rectangle between
// them with a pattern, or find a route between them.

#include <algorithm>
#include <bfspath/grid.hpp>

#include "fuzz.hpp"
#include "support/terrain.hpp"

using bfspath::cell;

namespace {

bool is_wall_in(int pattern, cell at) {
  if (pattern == 2) return at.row % 2 == 1 && at.col % 13 != at.row % 13;
  if (pattern == 3) return at.col % 2 == 1 && at.row % 11 != at.col % 11;
  if (pattern == 4) return hash_value(at) % 3 == 0;
  return pattern == 0;
}

}  // namespace

void fuzz::run(const std::string& bytes) {
  if (bytes.size() < 2) return;
  const auto byte = [&](std::size_t at) { return int{static_cast<unsigned char>(bytes[at])}; };
  bfspath::grid_router router(bfspath::grid_map(1 + byte(0) % 70, 1 + byte(1) % 140));
  const bfspath::grid_map& grid = router.map();
  bfspath::octile_router eight_way(grid);
  for (std::size_t at = 2; at + 5 <= std::min<std::size_t>(bytes.size(), 200); at += 5) {
    const cell from(byte(at + 1) % grid.rows(), byte(at + 2) % grid.cols());
    const cell to(byte(at + 3) % grid.rows(), byte(at + 4) % grid.cols());
    if (const int pattern = byte(at) % 8; pattern < 5) {
      for (cell place = from; place.row <= std::max(from.row, to.row); ++place.row) {
        for (place.col = from.col; place.col <= std::max(from.col, to.col); ++place.col) {
          router.set_wall(place, is_wall_in(pattern, place));
          eight_way.set_wall(place, is_wall_in(pattern, place));
        }
      }
      continue;
    }
    const auto routed = router.route(from, to);
    const auto expected = solve(grid, from, to);
    expect(routed.status == expected.status && routed.length() == expected.length());
    expect(!routed || support::is_walk(routed.path, from, to, grid));
    const bfspath::grid_moves octile{bfspath::diagonal::no_corner};
    const auto slanted = eight_way.route(from, to);
    expect(slanted.status == expected.status);
    expect(support::is_close(slanted.cost, solve_cheapest(grid, from, to, octile).cost));
    expect(support::is_close(slanted.cost, support::cost_along(grid, octile, slanted.path)));
  }
}
