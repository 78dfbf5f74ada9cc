#pragma once

// The tool's readers extend the library's. This lists every private library name that they use.

#include <bfspath/io/moving_ai.hpp>
#include <bfspath/io/read_grid.hpp>

namespace cli {

using bfspath::detail::alphabet;
using bfspath::detail::binary_cells;
using bfspath::detail::characters_of;
using bfspath::detail::count_in;
using bfspath::detail::enter_code_fence;
using bfspath::detail::fail;
using bfspath::detail::first_character;
using bfspath::detail::for_each_query;
using bfspath::detail::goal_marks;
using bfspath::detail::grid_format;
using bfspath::detail::grid_formats;
using bfspath::detail::grid_input;
using bfspath::detail::is_digit;
using bfspath::detail::is_list;
using bfspath::detail::legend;
using bfspath::detail::legend_extension;
using bfspath::detail::lines_ahead;
using bfspath::detail::list_reader;
using bfspath::detail::matrix_reader;
using bfspath::detail::maze_file;
using bfspath::detail::meaning;
using bfspath::detail::moving_ai_cells;
using bfspath::detail::recognise_format;
using bfspath::detail::role;
using bfspath::detail::room_posts;
using bfspath::detail::scanner;
using bfspath::detail::shown;
using bfspath::detail::skip_title;
using bfspath::detail::split;
using bfspath::detail::start_marks;
using bfspath::detail::symbol_kind;
using bfspath::detail::text_place;
using bfspath::detail::token;
using bfspath::detail::trimmed;
using bfspath::detail::unknown_symbol;
using bfspath::detail::whole_part;

}  // namespace cli
