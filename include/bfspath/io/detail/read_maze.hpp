#pragma once

// The table of grid formats. Unless one is asked for by name, the first that recognises the text
// reads it.

#include <algorithm>
#include <array>
#include <istream>
#include <string_view>

#include "bfspath/io/detail/formats/characters.hpp"
#include "bfspath/io/detail/formats/list.hpp"
#include "bfspath/io/detail/formats/matrix.hpp"
#include "bfspath/io/detail/formats/moving_ai_map.hpp"
#include "bfspath/io/detail/formats/pbm.hpp"
#include "bfspath/io/detail/formats/rooms.hpp"

namespace bfspath::detail {

struct grid_format {
  std::string_view name;
  bool (*recognises)(grid_input&);
  maze_file (*read)(grid_input&);
  bool announces_itself = false;  ///< Its first line may look like a title, and is none.
};

inline constexpr std::array<grid_format, 8> grid_formats{{
    {"list", is_list, read_list, true},
    {"moving-ai", is_moving_ai, read_moving_ai, true},
    {"pbm", is_pbm, read_pbm, true},
    {"rooms", is_rooms, read_rooms, true},
    {"matrix", is_matrix, read_matrix},
    {"spaced", is_spaced, read_spaced},
    {"characters", [](grid_input& /*in*/) { return true; }, read_characters},
    {"costs", [](grid_input& /*in*/) { return false; }, read_costs},
}};

inline maze_file read_maze(std::istream& stream, const reading_options& options = {}) {
  grid_input in(stream, options);
  while (in.source.window().starts_with('\n')) in.source.skip(1);
  const bool is_announced = std::ranges::any_of(grid_formats, [&](const grid_format& format) {
    return format.announces_itself && format.recognises(in);
  });
  if (!is_announced && starts_with_title(in)) read_tokens(in.source);
  for (const grid_format& format : grid_formats) {
    if (options.format.empty() ? !format.recognises(in) : format.name != options.format) continue;
    maze_file maze = format.read(in);
    maze.format = format.name;
    return maze;
  }
  fail({}, "there is no format called " + shown(options.format));
}

}  // namespace bfspath::detail
