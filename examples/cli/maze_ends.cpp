// Where a maze starts and ends.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "files.hpp"
#include "maze.hpp"

namespace cli {
namespace {

void fill_in_ends(maze& text, cell start, cell goal) {
  if (text.starts.empty()) text.starts = {start};
  if (text.goals.empty()) text.goals = {goal};
}

/// The rooms inside the gaps, if there is one gap for each end that has no mark.
void add_ends_of_rooms(maze& rooms) {
  const cell last(rooms.bounds.last.row - 1, rooms.bounds.last.col - 1);
  std::vector<cell> gaps = gaps_along(rooms.bounds.border(), rooms.grid);
  for (cell& gap : gaps) gap = {std::clamp(gap.row, 1, last.row), std::clamp(gap.col, 1, last.col)};
  const std::size_t unmarked = (rooms.starts.empty() ? 1U : 0U) + (rooms.goals.empty() ? 1U : 0U);
  if (gaps.empty()) {
    fill_in_ends(rooms, {1, 1}, last);
  } else if (gaps.size() == unmarked) {
    fill_in_ends(rooms, gaps.front(), gaps.back());
  }
}

cell given_end(const maze& given, const std::string& flag, int_pair place, int origin) {
  const int pitch = given.has_rooms() ? 2 : 1;
  const cell size(given.grid.rows() / pitch, given.grid.cols() / pitch);
  const cell end(place.first - origin, place.second - origin);
  if (!frame{{0, 0}, {size.row - 1, size.col - 1}}.contains(end)) {
    throw failure(flag + ' ' + std::to_string(place.first) + ',' + std::to_string(place.second) +
                  " is outside the " + size_text(size.row, size.col) +
                  " grid, whose rows and columns count from " + std::to_string(origin));
  }
  return {end.row * pitch + pitch - 1, end.col * pitch + pitch - 1};
}

/// One line for all of `ends` that are walls.
void report_walls(const maze& given, std::vector<cell> ends, const std::string& name,
                  const maze_options& options) {
  std::erase_if(ends, [&](cell end) { return given.grid.is_open(end); });
  if (ends.empty()) return;
  const cell place = given.place_of(ends[0]);
  const bool was_open = given.before_inflating && given.before_inflating->is_open(ends[0]);
  std::cerr << "bfspath: the " << name << " at " << place.row + options.origin() << ','
            << place.col + options.origin()
            << (was_open ? " is in a wall that --inflate made" : " is on a wall");
  if (ends.size() > 1) std::cerr << ", like " << ends.size() - 1 << " more";
  std::cerr << '\n';
}

}  // namespace

void add_unmarked_ends(maze& text) {
  if (text.has_rooms()) {
    add_ends_of_rooms(text);
    return;
  }
  const auto [first, last] = text.bounds;
  const bool is_drawn =
      text.format == "characters" || text.format == "spaced" || text.format == "pbm";
  const bool has_border = last.row > 0 && last.col > 0;
  const bool lacks_start = text.starts.empty();
  const bool lacks_goal = text.goals.empty();
  const std::size_t unmarked = (lacks_start ? 1U : 0U) + (lacks_goal ? 1U : 0U);
  const bool corner_serves =
      (lacks_start && text.grid.is_open(first)) || (lacks_goal && text.grid.is_open(last));
  if (has_border && !corner_serves && (unmarked == 1 || (unmarked == 2 && is_drawn))) {
    const std::vector<cell> gaps =
        gaps_along(text.bounds.border(), text.grid, lacks_start ? text.goals : text.starts);
    if (gaps.size() == unmarked) fill_in_ends(text, gaps.front(), gaps.back());
  }
  fill_in_ends(text, first, last);
}

bool choose_ends(maze& given, const maze_options& options) {
  if (options.from) given.starts = {given_end(given, "--from", *options.from, options.origin())};
  if (options.to) given.goals = {given_end(given, "--to", *options.to, options.origin())};
  return !given.starts.empty() && !given.goals.empty();
}

void report_walled_ends(const maze& given, const maze_options& options) {
  report_walls(given, given.starts, "start", options);
  report_walls(given, given.goals, "goal", options);
}

}  // namespace cli
