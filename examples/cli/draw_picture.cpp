#include <algorithm>
#include <array>
#include <bfspath/grid/field.hpp>
#include <bfspath/grid/waypoints.hpp>
#include <cmath>
#include <optional>

#include "canvas.hpp"
#include "maze.hpp"

namespace cli {
namespace {

/// Places in the palette. The rest of it is for open ground.
namespace ink {
enum : png_byte { wall, inflated, path, start, goal, ground };
}  // namespace ink

png_color blend(png_color from, png_color to, double share) {
  const auto mix = [&](png_byte a, png_byte b) {
    return static_cast<png_byte>(std::lround(a + (b - a) * share));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

/// Open ground has a hue for its distance, or none if it is not reached, and is darker if costly.
class ground_inks {
 public:
  ground_inks(int highest, double farthest)
      : highest_cost_(highest),
        farthest_(farthest),
        tones_(std::min(highest, 5)),
        hues_((256 - ink::ground) / tones_) {}

  [[nodiscard]] png_byte of(int cost, double distance) const {
    const int tone = cost == 1 ? 0 : 1 + (cost - 2) * (tones_ - 1) / (highest_cost_ - 1);
    const int hue =
        std::isinf(distance) ? 0 : 1 + static_cast<int>(distance * (hues_ - 1) / (farthest_ + 1));
    return static_cast<png_byte>(ink::ground + tone * hues_ + hue);
  }

  [[nodiscard]] palette colours() const {
    palette all{{{36, 41, 54}, {150, 154, 164}, {214, 40, 57}, {20, 140, 60}, {110, 40, 170}}};
    std::size_t next = ink::ground;
    for (int tone = 0; tone < tones_; ++tone) {
      for (int hue = 0; hue < hues_; ++hue) {
        all[next++] = blend(colour_of(hue), {90, 60, 30}, 0.7 * tone / tones_);
      }
    }
    return all;
  }

 private:
  [[nodiscard]] png_color colour_of(int hue) const {
    constexpr std::array<png_color, 3> stops{{{255, 236, 160}, {140, 215, 190}, {110, 160, 225}}};
    if (hue == 0) return {252, 252, 250};
    const double along = 2.0 * (hue - 1) / hues_;
    return along < 1 ? blend(stops[0], stops[1], along) : blend(stops[1], stops[2], along - 1);
  }

  int highest_cost_;
  double farthest_;
  int tones_;
  int hues_;
};

}  // namespace

std::string draw_picture(const maze& given, const maze_answer& found, bfspath::grid_moves moves) {
  const grid_map& grid = given.grid;
  canvas sheet(grid.rows(), grid.cols(), given.has_rooms());
  bfspath::cost_limits as_far;
  if (!found.path.empty()) as_far.max_cost = found.cost;
  const bfspath::grid_field distances = costs_from_starts(given, moves, as_far);

  double cheapest = HUGE_VAL;
  double highest = 0;
  double farthest = 0;
  for_each_cell(given.bounds, [&](cell at) {
    cheapest = std::min(cheapest, given.cost(at));
    highest = std::max(highest, given.cost(at));
  });
  for (const cell at : distances.reached()) farthest = std::max(farthest, distances.cost(at));
  // Costs that a map cannot hold may be of any size, so they are scaled to those that it can.
  const bool is_scaled = !given.real_costs.empty();
  const auto level = [&](double cost) {
    if (!is_scaled) return static_cast<int>(cost);
    return cost > cheapest ? 1 + static_cast<int>(254 * (cost - cheapest) / (highest - cheapest))
                           : 1;
  };
  const double unit = is_scaled && farthest > 0 ? farthest / 255 : 1;
  const ground_inks ground(level(highest), farthest / unit);
  for_each_cell(all_of(grid), [&](cell at) {
    if (!given.shows_wall(at)) {
      sheet.fill(at, ground.of(level(given.cost(at)), distances.cost(at) / unit));
    } else {
      const bool was_open = given.before_inflating && given.before_inflating->is_open(at);
      sheet.fill(at, was_open ? ink::inflated : ink::wall);
    }
  });

  constexpr std::size_t most_marks = 64;  // More would hide a large maze.
  const auto draw_ends = [&](const std::vector<cell>& ends, png_byte colour) {
    for (const cell at : ends) {
      ends.size() <= most_marks ? sheet.mark(at, colour) : sheet.fill(at, colour);
    }
  };
  draw_ends(given.goals, ink::goal);
  sheet.line(bfspath::path_waypoints(found.path), ink::path);
  draw_ends(given.starts, ink::start);
  if (!found.path.empty()) sheet.mark(found.path.front(), ink::start);
  if (!found.path.empty()) sheet.mark(found.path.back(), ink::goal);
  return sheet.encode(ground.colours());
}

}  // namespace cli
