// The maze in a picture: its walls, its margin, and its ends, which are gaps or coloured marks.

#include <algorithm>
#include <array>
#include <bfspath/grid/clearance.hpp>
#include <bfspath/grid/regions.hpp>
#include <cmath>
#include <utility>
#include <vector>

#include "colour.hpp"
#include "picture.hpp"

namespace cli {
namespace {

template <class IsWall>
grid_map walls_where(const picture& pixels, IsWall is_wall) {
  grid_map grid(pixels.size.rows, pixels.size.cols);
  for_each_cell(all_of(grid), [&](cell at) { grid.set_wall(at, is_wall(at)); });
  return grid;
}

/// The least frame round the walls that `count`, if its border is mostly wall and it holds the
/// given ends.
frame without_margin(const grid_map& grid, const picture_rules& rules, auto count) {
  const frame whole = all_of(grid);
  if (!rules.crop) return whole;
  frame walls{whole.last, whole.first};
  for_each_cell(whole, [&](cell at) {
    if (grid.is_open(at) || !count(at)) return;
    walls.first = {std::min(walls.first.row, at.row), std::min(walls.first.col, at.col)};
    walls.last = {std::max(walls.last.row, at.row), std::max(walls.last.col, at.col)};
  });
  const std::vector<cell> ring = walls.border();
  const auto gaps = std::ranges::count_if(ring, [&](cell at) { return grid.is_open(at); });
  const bool holds_ends =
      std::ranges::all_of(rules.given_ends, [&](cell end) { return walls.contains(end); });
  return 2 * gaps < std::ssize(ring) && holds_ends ? walls : whole;
}

std::vector<cell> gaps_in_row(const grid_map& grid, const frame& bounds, int row) {
  std::vector<cell> line;
  for (int col = bounds.first.col; col <= bounds.last.col; ++col) line.emplace_back(row, col);
  if (std::ranges::all_of(line, [&](cell at) { return grid.is_open(at); })) return {};
  line.emplace_back(-1, -1);  // Keeps the two ends of the row apart.
  return gaps_along(line, grid);
}

/// A round corner or a rough edge leaves notches in a cropped border, which lead to no other gap.
void drop_notches(std::vector<cell>& gaps, grid_map grid, const frame& bounds) {
  close_outside(grid, bounds);
  const bfspath::grid_regions regions(grid, bfspath::diagonal::never);
  std::vector<std::size_t> gaps_of(regions.count());
  for (const cell gap : gaps) ++gaps_of[regions.region(gap).value_or(0)];
  std::erase_if(gaps, [&](cell gap) { return gaps_of[regions.region(gap).value_or(0)] == 1; });
}

std::vector<cell> ends_on_border(const grid_map& grid, const frame& bounds) {
  const std::vector<cell> top = gaps_in_row(grid, bounds, bounds.first.row);
  const std::vector<cell> bottom = gaps_in_row(grid, bounds, bounds.last.row);
  if (top.size() == 1 && bottom.size() == 1 && top != bottom) return {top[0], bottom[0]};
  std::vector<cell> gaps = gaps_along(bounds.border(), grid);
  if (gaps.size() > 2 && bounds != all_of(grid)) drop_notches(gaps, grid, bounds);
  if (gaps.size() != 2) gaps.clear();
  return gaps;
}

/// JPEG leaves pale specks in the margin, so the second try is round the dark walls alone.
pictured_maze maze_where(const picture& pixels, const picture_rules& rules, auto is_wall) {
  grid_map grid = walls_where(pixels, is_wall);
  frame bounds = without_margin(grid, rules, [](cell /*at*/) { return true; });
  const auto is_dark = [&](cell at) { return 7 * grey_of(pixels[at]) < 4 * rules.threshold; };
  const auto is_open = [&](cell at) { return grid.is_open(at); };
  const std::vector<cell> ring = bounds.border();
  if (bounds == all_of(grid) && 2 * std::ranges::count_if(ring, is_open) > std::ssize(ring))
    bounds = without_margin(grid, rules, is_dark);
  std::vector<cell> ends = ends_on_border(grid, bounds);
  return {std::move(grid), bounds, std::move(ends)};
}

/// Otherwise the walls themselves are coloured, or there is no colour.
bool has_colour_among_grey_walls(const picture& pixels, const grid_map& dark) {
  if (pixels.channels == 1) return false;
  bool any_colour = false;
  std::int64_t lead_of_grey = 0;
  for_each_cell(all_of(dark), [&](cell at) {
    const bool coloured = is_coloured(pixels[at]);
    any_colour = any_colour || coloured;
    if (!dark.is_open(at)) lead_of_grey += coloured ? -1 : 1;
  });
  return any_colour && lead_of_grey > 0;
}

/// Of some cells, the one nearest to their middle.
cell middle_of(const std::vector<cell>& cells) {
  double row = 0;
  double col = 0;
  for (const cell at : cells) {
    row += at.row;
    col += at.col;
  }
  const auto count = static_cast<double>(cells.size());
  return std::ranges::min(
      cells, {}, [&](cell at) { return std::hypot(at.row - row / count, at.col - col / count); });
}

/// Green starts, or else red.
int claim_to_start(rgb pixel) {
  const auto [red, green, blue] = pixel;
  const auto stands_out = [](int one, int second, int third) {
    return one - std::max(second, third) > std::abs(second - third) / 2;
  };
  if (stands_out(green, red, blue)) return 2;
  return stands_out(red, green, blue) ? 1 : 0;
}

/// A cell of each mark, inside `bounds` where it can be, and the start first. Empty unless there
/// are two.
std::vector<cell> two_marks(const picture& pixels, const frame& bounds) {
  const grid_map colour = walls_where(pixels, [&](cell at) { return !is_coloured(pixels[at]); });
  const bfspath::grid_regions regions(colour, bfspath::diagonal::always);
  if (regions.count() != 2) return {};
  std::array<std::vector<cell>, 2> marks;
  for_each_cell(all_of(colour), [&](cell at) {
    if (const auto mark = regions.region(at)) marks[*mark].push_back(at);
  });
  std::vector<cell> ends;
  for (std::vector<cell>& mark : marks) {
    const auto is_outside = [&](cell at) { return !bounds.contains(at); };
    if (!std::ranges::all_of(mark, is_outside)) std::erase_if(mark, is_outside);
    ends.push_back(middle_of(mark));
  }
  if (claim_to_start(pixels[ends[1]]) > claim_to_start(pixels[ends[0]]))
    std::swap(ends[0], ends[1]);
  return ends;
}

/// A mark in the margin stands for the gap beside it, or the path would go round the outside.
void take_marks(pictured_maze& found, std::vector<cell> marks) {
  for (cell& mark : marks) {
    if (found.bounds.contains(mark)) continue;
    const std::vector<cell> gaps =
        found.ends.empty() ? gaps_along(found.bounds.border(), found.grid) : found.ends;
    if (gaps.empty()) {
      found.bounds = all_of(found.grid);
    } else {
      mark = std::ranges::min(
          gaps, {}, [&](cell gap) { return std::hypot(gap.row - mark.row, gap.col - mark.col); });
    }
  }
  found.ends = std::move(marks);
}

/// Light colour, and the tinted fringe in which any colour fades into the ground.
auto light_colour_in(const picture& pixels) {
  constexpr double widest_fringe = 3;
  const grid_map colour = walls_where(pixels, [&](cell at) { return is_coloured(pixels[at]); });
  return [&pixels, near = bfspath::inflate_walls(colour, widest_fringe)](cell at) {
    return !near.is_open(at) && is_light_tint(pixels[at]);
  };
}

}  // namespace

pictured_maze find_maze(const picture& pixels, const picture_rules& rules) {
  const auto is_dark = [&](cell at) { return grey_of(pixels[at]) < rules.threshold; };
  pictured_maze found = maze_where(pixels, rules, is_dark);
  if (!has_colour_among_grey_walls(pixels, found.grid)) return found;

  const auto is_light_colour = light_colour_in(pixels);
  const auto is_dark_mark_or_wall = [&](cell at) { return is_dark(at) && !is_light_colour(at); };
  const auto is_wall = [&](cell at) {
    return is_dark_mark_or_wall(at) && !is_coloured(pixels[at]);
  };
  pictured_maze marked = maze_where(pixels, rules, is_wall);
  std::vector<cell> marks = two_marks(pixels, marked.bounds);
  if (!marks.empty() && rules.given_ends.size() < 2)
    found = maze_where(pixels, rules, is_dark_mark_or_wall);
  const bool lacks_ends = found.ends.empty() && rules.given_ends.size() < 2;
  const bool given_on_colour = std::ranges::any_of(rules.given_ends, [&](cell end) {
    return found.grid.contains(end) && is_coloured(pixels[end]);
  });
  // A dark mark in the margin would widen the border, and pass part of the margin off as gaps.
  const bool colour_in_margin =
      marked.bounds != found.bounds && marked.bounds != all_of(marked.grid);
  if (!lacks_ends && !given_on_colour && !colour_in_margin) return found;
  if (!marks.empty()) take_marks(marked, std::move(marks));
  return marked;
}

}  // namespace cli
