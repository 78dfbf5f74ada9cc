#pragma once

// A maze as the tool holds it, and the steps of `bfspath maze`, each of which has a file.

#include <bfspath/grid/field.hpp>
#include <bfspath/grid/grid_moves.hpp>
#include <bfspath/grid/map.hpp>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "border.hpp"
#include "commands.hpp"

namespace cli {

struct maze {
  /// Rooms lie on the odd rows and columns, with their walls and posts between them.
  grid_map grid;
  frame bounds;                ///< What lies outside is a picture's margin.
  std::vector<cell> starts{};  ///< Sorted.
  std::vector<cell> goals{};   ///< Sorted.
  std::string_view format{};   ///< Empty for a picture.
  std::optional<grid_map> before_inflating{};
  /// Row by row. Empty unless some cost is one that `grid` cannot hold.
  std::vector<double> real_costs{};
  /// How to read a picture again, where its threshold was not given.
  std::vector<std::pair<int, std::function<maze()>>> at_lower_thresholds{};

  [[nodiscard]] bool has_rooms() const { return format == "rooms"; }
  [[nodiscard]] bool has_costs() const { return format == "costs"; }

  [[nodiscard]] double cost(cell at) const {
    if (real_costs.empty()) return grid.cost(at);
    const int index = at.row * grid.cols() + at.col;
    return real_costs[static_cast<std::size_t>(index)];
  }

  /// The margin is closed to the search, but is not shown as wall.
  [[nodiscard]] bool shows_wall(cell at) const { return bounds.contains(at) && !grid.is_open(at); }

  /// The place by which the user knows a cell.
  [[nodiscard]] cell place_of(cell at) const {
    return has_rooms() ? cell(at.row / 2, at.col / 2) : at;
  }
};

struct maze_answer {
  std::vector<cell> path{};  ///< Of cells, not places. Empty if there is none.
  double cost = 0;
};

/// Text, a picture or a robot's map, with the ends that the file itself gives.
maze load_maze(std::istream& in, const maze_options& options);

/// The ends of a text that has no mark for them.
void add_unmarked_ends(maze& text);

/// Puts `--from` and `--to` in place of the file's ends. False if an end is still missing.
bool choose_ends(maze& given, const maze_options& options);

/// Says on standard error which ends lie on walls.
void report_walled_ends(const maze& given, const maze_options& options);

/// The least cost of coming to each cell from any start.
bfspath::grid_field costs_from_starts(const maze& given, bfspath::grid_moves moves,
                                      const bfspath::cost_limits& limit = {});

void print_answer(const maze& given, const maze_answer& found, const maze_options& options);

/// The bytes of a PNG of the walls, the cells up to the goal shaded by distance, the path and its
/// ends.
std::string draw_picture(const maze& given, const maze_answer& found, bfspath::grid_moves moves);

}  // namespace cli
