#pragma once

// Reads a maze from text. To what `bfspath::read_grid` reads, it adds rooms, costs, water, several
// ends, and the flags that choose a format or give symbols a meaning.

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "library_readers.hpp"
#include "rooms.hpp"

namespace cli {

struct text_flags {
  std::string format{};  ///< Empty for whichever the text turns out to be.
  /// With only one of these two, all else but the marks is the other.
  std::optional<std::string> wall{};
  std::optional<std::string> open{};
  /// These take the place of the usual marks.
  std::optional<std::string> start{};
  std::optional<std::string> goal{};
};

struct text_maze : maze_file {
  std::string_view format{};
  /// Water is passable only from water, so it is a wall of `grid`, and open in a map of its own.
  std::optional<bfspath::grid_map> water{};
};

/// Any text of costs could be a matrix, so it is read only when asked for by name.
inline constexpr std::string_view costs_format = "costs";
inline constexpr alphabet cost_cells{"", "0", start_marks, goal_marks,
                                     "a cost from 1 to 255, or 0 for a wall"};

/// The tag of any other cell is its cost. A cost of 1 needs no tag.
inline constexpr std::uint8_t water_tag = 1;

inline void define_costs(legend& symbols) {
  symbols.define("1", {role::open});
  for (unsigned cost = 2; cost <= UINT8_MAX; ++cost) {
    symbols.define(std::to_string(cost), {role::open, static_cast<std::uint8_t>(cost)});
  }
}

/// A flag lists characters or, for a table, numbers parted by commas.
inline void define_flag(legend& symbols, symbol_kind kind, const std::optional<std::string>& flag,
                        role given) {
  if (!flag) return;
  if (kind == symbol_kind::characters || count_in(*flag, is_digit) == 0) {
    symbols.define_each(*flag, {given});
    return;
  }
  for (const token& value : split(*flag)) {
    const std::string_view number = whole_part(value.text);
    symbols.define(number.empty() ? std::string_view(value.text) : number, {given});
  }
}

inline void apply_flags(const text_flags& flags, legend& symbols, const alphabet& cells,
                        symbol_kind kind) {
  role unmarked = role::open;  // What a usual mark becomes when a flag names another.
  if (&cells == &moving_ai_cells) symbols.define_each("Ww", {role::wall, water_tag});
  if (&cells == &cost_cells) {
    define_costs(symbols);
  } else if (flags.wall.has_value() != flags.open.has_value()) {
    unmarked = flags.wall ? role::open : role::wall;
    symbols.define_all_else(unmarked);
    symbols.define_each(cells.open, {unmarked});
    symbols.define_each(cells.walls, {unmarked});
  }
  if (flags.start) symbols.define_each(cells.starts, {unmarked});
  if (flags.goal) symbols.define_each(cells.goals, {unmarked});
  define_flag(symbols, kind, flags.wall, role::wall);
  define_flag(symbols, kind, flags.open, role::open);
  define_flag(symbols, kind, flags.start, role::start);
  define_flag(symbols, kind, flags.goal, role::goal);
}

inline text_maze read_format(grid_input& in, std::string_view name) {
  if (name == costs_format) {
    return {is_list(in) ? list_reader(in, cost_cells).read()
                        : matrix_reader(in, cost_cells).read_with_any_header(),
            costs_format};
  }
  for (const grid_format& format : grid_formats) {
    if (format.name != name) continue;
    return {name == "rooms" ? room_reader(in).read() : format.read(in), format.name};
  }
  fail({}, "there is no format called " + shown(name));
}

inline bfspath::grid_map all_walls(bfspath::grid_map map) {
  for (bfspath::cell at; at.row < map.rows(); ++at.row) {
    for (at.col = 0; at.col < map.cols(); ++at.col) map.set_wall(at, true);
  }
  return map;
}

/// The values of `--format`.
inline std::vector<std::string> text_formats() {
  std::vector<std::string> names;
  names.reserve(grid_formats.size() + 1);
  for (const grid_format& format : grid_formats) names.emplace_back(format.name);
  names.emplace_back(costs_format);
  return names;
}

inline text_maze read_maze(std::istream& stream, const text_flags& flags = {}) {
  grid_input in(stream, /*several_ends=*/true);
  in.amend_legend = [&](legend& symbols, const alphabet& cells, symbol_kind kind) {
    apply_flags(flags, symbols, cells, kind);
  };
  if (flags.format == costs_format) in.numbers = &cost_cells;
  enter_code_fence(in);
  skip_title(in);
  text_maze read = read_format(in, flags.format.empty() ? recognise_format(in).name : flags.format);
  in.cells.for_each_tag([&](bfspath::cell at, std::uint8_t tag) {
    if (tag != water_tag) {
      read.grid.set_cost(at, tag);
      return;
    }
    if (!read.water) read.water = all_walls(read.grid);
    read.water->set_wall(at, false);
  });
  return read;
}

}  // namespace cli
