#pragma once

// Reads a maze from text. To what `bfspath::read_grid` reads, it adds rooms, costs, water, several
// ends, and the flags that choose a format or give symbols a meaning.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "library_readers.hpp"
#include "rooms.hpp"
#include "symbols.hpp"

namespace cli {

struct text_maze : maze_file {
  std::string_view format{};
  /// Water is passable only from water, so it is a wall of `grid`, and open in a map of its own.
  std::optional<bfspath::grid_map> water{};
  /// Row by row. Empty unless some cost is one that `grid` cannot hold.
  std::vector<double> real_costs{};
  /// A wall symbol that occurs only once among others, and so may be meant as a goal.
  std::string lone_wall{};
};

/// Any text of costs could be a matrix, so it is read only when asked for by name.
inline constexpr std::string_view costs_format = "costs";

/// `1,5;2,5` would be read as four costs, so commas may not share a row with another separator.
inline void refuse_decimal_commas(grid_input& in) {
  const std::string_view ahead = in.source.window();
  bool has_comma = false;
  bool has_other = false;
  for (std::size_t at = 1; at + 1 < ahead.size(); ++at) {
    if (ahead[at] == '\n') has_comma = has_other = false;
    const bool is_between_digits = is_digit(ahead[at - 1]) && is_digit(ahead[at + 1]);
    has_comma |= is_between_digits && ahead[at] == ',';
    has_other |= is_between_digits && (ahead[at] == ';' || ahead[at] == '\t' || ahead[at] == ' ');
    has_other |= ahead.substr(at, 3) == "\",\"";
    if (!has_comma || !has_other) continue;
    in.source.skip(at);
    fail(in.source.place(), "a comma may be inside a number here; write costs as 2.5 or 2600");
  }
}

inline text_maze read_format(grid_input& in, std::string_view name) {
  if (name == costs_format) {
    if (is_list(in)) return {list_reader(in, cost_cells).read(), costs_format};
    refuse_decimal_commas(in);
    return {matrix_reader(in, cost_cells).read_with_any_header(), costs_format};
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

/// Whether the first line has only numbers and cells, though `inf` and `nan` look like a title's
/// words.
inline bool starts_with_costs(grid_input& in) {
  const legend costs = in.legend_of(cost_cells, symbol_kind::values);
  const std::vector<token> words = split(lines_ahead(in.source, 1)[0]);
  return std::ranges::all_of(
      words, [&](const token& word) { return costs.knows(word.text) || to_value(word.text); });
}

inline void add_costs(const grid_input& in, const std::vector<double>& real_costs,
                      text_maze& read) {
  const auto cols = static_cast<std::size_t>(read.grid.cols());
  std::size_t tagged = 0;
  if (!real_costs.empty()) {
    in.cells.for_each_tag(
        [&](bfspath::cell /*at*/, std::uint8_t tag) { tagged += tag == real_cost_tag ? 1 : 0; });
  }
  if (tagged > 0) read.real_costs.assign(static_cast<std::size_t>(read.grid.rows()) * cols, 1);
  std::size_t next = real_costs.size() - tagged;  // Any before these turned out to be a header.
  in.cells.for_each_tag([&](bfspath::cell at, std::uint8_t tag) {
    if (tagged == 0) {
      read.grid.set_cost(at, tag);
      return;
    }
    read.real_costs[static_cast<std::size_t>(at.row) * cols + static_cast<std::size_t>(at.col)] =
        tag == real_cost_tag ? real_costs[next++] : tag;
  });
}

inline void add_water(const grid_input& in, text_maze& read) {
  in.cells.for_each_tag([&](bfspath::cell at, std::uint8_t /*tag*/) {
    if (!read.water) read.water = all_walls(read.grid);
    read.water->set_wall(at, false);
  });
}

inline text_maze read_maze(std::istream& stream, const text_flags& flags = {}) {
  text_symbols symbols(flags);
  grid_input in(stream, /*several_ends=*/true);
  in.amend_legend = [&](legend& amended, const alphabet& cells, symbol_kind kind) {
    symbols.amend(amended, cells, kind);
  };
  const bool has_costs = flags.format == costs_format;
  if (has_costs) in.numbers = &cost_cells;
  enter_code_fence(in);
  if (!has_costs || !starts_with_costs(in)) skip_title(in);
  text_maze read = read_format(in, flags.format.empty() ? recognise_format(in).name : flags.format);
  if (has_costs || read.format == "matrix" || read.format == "list") symbols.refuse_stray_words();
  has_costs ? add_costs(in, symbols.real_costs(), read) : add_water(in, read);
  read.lone_wall = symbols.lone_wall();
  return read;
}

}  // namespace cli
